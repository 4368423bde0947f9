#include "ui/kit/wording.h"

#include "core/base/text.h"
#include "ui/kit/theme.h"

#include <QApplication>
#include <QCoreApplication>
#include <QFontInfo>
#include <QLabel>
#include <QLocale>
#include <QScreen>
#include <QStyle>

namespace puzzlescope::ui {

QString translated(const Message& fact)
{
    static const Message::Wording wording{
        [](const Message& part) {
            // Qt counts in an int. Every language's plural rule looks only at the last digits of a large
            // number.
            constexpr std::uint64_t million = 1'000'000;
            const auto count = part.count();
            const int n =
                !count ? -1 : static_cast<int>(*count < million ? *count : million + *count % million);
            return QCoreApplication::translate(part.context(), part.pattern().data(), nullptr, n)
                .toStdString();
        },
        [](std::uint64_t number) { return groupedDigits(number).toStdString(); }};
    return QString::fromStdString(fact.worded(wording));
}

QString groupedDigits(std::uint64_t number)
{
    // Qt 6.4's own grouping writes five million as 5000.000 in Spanish.
    const QString separator = QLocale().groupSeparator();
    QString digits = QString::number(number);
    for (qsizetype at = digits.size() - 3; at > 0; at -= 3)
        digits.insert(at, separator);
    return digits;
}

std::optional<std::uint64_t> parseGroupedDigits(const QString& text)
{
    const QString grouped = groupedDigits(1'000'000);
    QString digits = text.simplified().remove(u' ').remove(u'_');
    if (!grouped[1].isDigit())
        digits.remove(grouped[1]);
    return parseWhole(digits.toStdString());
}

QLabel* plainLabel(const QString& text, const char* role)
{
    auto* const label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setProperty("role", QLatin1String(role));
    return label;
}

void showAs(QLabel& label, const QString& text, const char* role)
{
    label.setText(text);
    if (label.property("role") == QLatin1String(role))
        return;
    label.setProperty("role", QLatin1String(role));
    label.style()->polish(&label);
}

QString plainTooltip(const QString& text)
{
    return QStringLiteral("<qt>%1</qt>").arg(text.toHtmlEscaped());
}

bool isOnTinyScreen(const QWidget& widget)
{
    return widget.screen()->size().height() < 560;
}

void scaleFont(QWidget& widget, double scale)
{
    widget.setProperty("textShare", scale);
    magnifyText(widget, 1);
}

void magnifyText(QWidget& root, double scale)
{
    const QVariant share = root.property("textShare");
    QFont font = root.font();
    font.setPointSizeF(QApplication::font().pointSizeF() * scale * (share.isValid() ? share.toDouble() : 1));
    root.setFont(font);
    // A style sheet keeps fonts from being inherited.
    for (QObject* child : root.children()) {
        if (auto* const widget = qobject_cast<QWidget*>(child))
            magnifyText(*widget, scale);
    }
}

double widgetTextScale()
{
    const double smallest = Theme::current().smallestText;
    const double usual = Theme::light().smallestText;
    // The desktop's own text may be smaller than the theme's, and is left so unless larger text is wanted.
    const double desktop = QFontInfo(QApplication::font()).pixelSize();
    return smallest / (smallest > usual ? std::min(usual, desktop) : usual);
}

} // namespace puzzlescope::ui
