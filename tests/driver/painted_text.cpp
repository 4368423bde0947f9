#include "tests/driver/painted_text.h"

#include <QPaintEngine>
#include <QPainterPath>

namespace puzzlescope::test {
namespace {

/// A device, and its own engine, that keeps only the text that is drawn on it.
class TextRecorder final : public QPaintDevice, private QPaintEngine {
public:
    explicit TextRecorder(QSize size) : QPaintEngine(AllFeatures), m_size(size) {}

    QPaintEngine* paintEngine() const override { return &m_engine; }

    std::vector<PaintedText> texts;

private:
    int metric(PaintDeviceMetric metric) const override
    {
        return metric == PdmWidth                    ? m_size.width()
               : metric == PdmHeight                 ? m_size.height()
               : metric == PdmDevicePixelRatio       ? 1
               : metric == PdmDevicePixelRatioScaled ? static_cast<int>(devicePixelRatioFScale())
                                                     : 96;
    }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*area*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    void drawPath(const QPainterPath& path) override
    {
        if (!painter()->brush().isOpaque())
            return;
        const QPainterPath cover = painter()->combinedTransform().map(path);
        const QRectF bounds = cover.controlPointRect();
        std::erase_if(texts, [&](const PaintedText& text) {
            return bounds.contains(text.box) && cover.contains(text.box.center());
        });
    }

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override
    {
        const QString text = item.text();
        if (text.trimmed().isEmpty())
            return;
        const QRectF ink = QFontMetricsF(item.font()).tightBoundingRect(text).translated(baseline);
        const QTransform transform = painter()->combinedTransform();
        // The box is rounded out to whole pixels, and without hinting the baseline may lie between two.
        const QRectF core = ink.adjusted(1, 1.5, -1, -1).normalized();
        const bool isCutByClip = painter()->hasClipping() && !painter()->clipBoundingRect().contains(core);
        const bool isOffEdge = !QRectF({}, m_size).contains(transform.mapRect(core));
        texts.push_back({text, QFontInfo(item.font()).pixelSize() * transform.m11(), transform.mapRect(ink),
                         !core.isEmpty() && (isCutByClip || isOffEdge)});
    }

    QSize m_size;
    QPaintEngine& m_engine = *this;
};

} // namespace

std::vector<PaintedText> paintedTexts(QSize size, const ui::Painting& painting)
{
    TextRecorder recorder(size);
    QPainter painter(&recorder);
    painting(painter, QRectF({}, size));
    painter.end();
    return std::move(recorder.texts);
}

} // namespace puzzlescope::test
