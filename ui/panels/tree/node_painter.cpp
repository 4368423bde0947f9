#include "ui/panels/tree/node_painter.h"

#include "ui/kit/wording.h"
#include "ui/views/registry.h"

namespace puzzlescope::ui {

namespace {

bool hidesEstimates(const SearchTree& tree, const PanelView& view)
{
    const bool hasEstimates = tree.score == SearchTree::Score::H || tree.score == SearchTree::Score::GPlusH;
    return hasEstimates && view.choices.contains("hide-h");
}

} // namespace

QString scoreShown(const SearchTree& tree, std::uint32_t node, const PanelView& view)
{
    if (!hidesEstimates(tree, view))
        return QString::fromStdString(tree.scoreText(node));
    return tree.score == SearchTree::Score::H
               ? QStringLiteral("h = ?")
               : QStringLiteral("%1 + ? = ?").arg(tree.rootDepth + tree.facts[node].g);
}

void paintNodeFrame(QPainter& painter, const QRectF& frame, SearchTree::State state, double textSize,
                    const Theme& theme)
{
    using enum SearchTree::State;
    const double thin = std::max(1.0, textSize / 13);
    const QPen pen = state == Open         ? QPen(theme.primary, thin * 1.4, Qt::DashLine, Qt::FlatCap)
                     : state == OnPath     ? QPen(theme.accentInk, thin * 2.4)
                     : state == Solution   ? QPen(theme.success, thin * 1.3)
                     : state <= PassedOver ? QPen(theme.muted, thin, Qt::DotLine, Qt::FlatCap)
                                           : QPen(theme.muted, thin);
    const double gap = state == Solution ? thin * 2.6 : 0;
    const QRectF outer = frame.adjusted(-gap, -gap, gap, gap);
    // Filling a rectangle by itself is several times quicker than filling an outline.
    painter.fillRect(outer, theme.surface);
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    if (state == Solution)
        painter.drawRect(outer);
    painter.drawRect(frame);
}

void paintNodeSymbol(QPainter& painter, const QRectF& frame, SearchTree::State state, double textSize,
                     const Theme& theme)
{
    using enum SearchTree::State;
    const QPen stop(theme.danger, std::max(1.5, textSize / 6), Qt::SolidLine, Qt::RoundCap);
    const QPointF foot(frame.center().x(), frame.bottom());
    if (state == Duplicate) {
        painter.setPen(stop);
        painter.drawLine(frame.bottomLeft(), frame.topRight());
    } else if (state == CutOff) {
        painter.fillRect(QRectF(frame.bottomLeft() - QPointF(textSize * 0.2, 0),
                                QSizeF(frame.width() + textSize * 0.4, textSize * 0.28)),
                         theme.danger);
    } else if (state == DeadEnd) {
        fillCircle(painter, frame.bottomRight(), textSize * 0.55, theme.surface);
        drawCross(painter, frame.bottomRight(), textSize * 0.33, stop);
    } else if (state == Folded || state == Forgotten) {
        painter.setPen(state == Folded ? QPen(Qt::NoPen) : QPen(theme.danger, std::max(1.0, textSize / 10)));
        painter.setBrush(state == Folded ? theme.muted : theme.surface);
        painter.drawPolygon(QPolygonF{foot, foot + QPointF(textSize * 0.7, textSize * 0.45),
                                      foot + QPointF(-textSize * 0.7, textSize * 0.45)});
    }
}

void paintNodeDot(QPainter& painter, QPointF centre, double radius, SearchTree::State state,
                  const Theme& theme)
{
    using enum SearchTree::State;
    const bool smooth = painter.testRenderHint(QPainter::Antialiasing);
    const auto blob = [&](double size, const QColor& colour) {
        if (smooth)
            fillCircle(painter, centre, size, colour);
        else
            painter.fillRect(squareAround(centre, 2 * size).toRect(), colour);
    };
    const auto polygon = [&](const QPolygonF& corners, const QColor& colour) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawConvexPolygon(corners.translated(centre));
    };
    const double reach = radius * 1.3 + 0.5;
    switch (state) {
    case Duplicate:
    case DeadEnd:
        return drawCross(painter, centre, radius * 0.7,
                         QPen(state == DeadEnd ? theme.danger : theme.edge, std::max(1.0, radius / 4)));
    case PassedOver:
        return blob(radius * 0.5, theme.edge);
    case CutOff:
        return painter.fillRect(
            QRectF(centre - QPointF(radius, radius / 3), QSizeF(2 * radius, radius * 2 / 3)), theme.danger);
    case Folded:
    case Forgotten:
        return polygon({{0, -radius}, {reach, reach}, {-reach, reach}},
                       state == Folded ? theme.muted : theme.danger);
    case Closed:
        return blob(radius, mixed(theme.muted, theme.surface, 0.2));
    case Open:
        blob(radius, theme.primary);
        return blob(radius * 0.55, theme.surface);
    case OnPath:
    case Solution:
        return polygon({{-reach, 0}, {0, -reach}, {reach, 0}, {0, reach}},
                       state == Solution ? theme.success : theme.accentInk);
    }
}

void BoardPainter::paint(const TreePicture::Shown& shown, const QRectF& board, double textSize,
                         NodeCell::Form form)
{
    const std::uint32_t node = shown.node;
    const Theme& theme = m_view.theme;
    const SearchTree::State state = m_tree.nodes[node].state;
    const double margin = textSize * 0.16;
    const QRectF frame = board.adjusted(-margin, -margin, margin, margin);
    if (node == m_tree.current) {
        // Compact nodes are too close for an arrow between them.
        const bool isCompact = form == NodeCell::Form::Compact;
        const double halo = textSize * (isCompact ? 0.24 : 0.35);
        fillRounded(m_painter, frame.adjusted(-halo, -halo, halo, halo), halo,
                    mixed(theme.surface, theme.accent, 0.75));
        const QPointF tip(frame.left() - textSize * 0.15, frame.center().y());
        m_painter.setBrush(theme.text);
        if (!isCompact)
            m_painter.drawPolygon(
                QPolygonF{tip, tip - QPointF(0.75, 0.6) * textSize, tip - QPointF(0.75, -0.6) * textSize});
    }
    // Upright boxes look as well on whole pixels, and take a fraction of the time.
    const bool smooth = m_painter.testRenderHint(QPainter::Antialiasing);
    m_painter.setRenderHint(QPainter::Antialiasing, smooth && !isOnScreen(m_painter));
    paintNodeFrame(m_painter, frame, state, textSize, theme);
    m_painter.setOpacity(state <= SearchTree::State::PassedOver ? 0.6 : 1);
    findPuzzleUi(m_view.problem.puzzle())
        .paintThumbnail(m_painter, board, m_view.moment, m_positions[node], theme);
    m_painter.setOpacity(1);
    m_painter.setRenderHint(QPainter::Antialiasing, smooth);
    if (state != SearchTree::State::Folded)
        paintNodeSymbol(m_painter, frame, state, textSize, theme);
    if (shown.hidden > 0)
        paintNodeSymbol(m_painter, frame, SearchTree::State::Folded, textSize * 0.85, theme);
    if (form != NodeCell::Form::Compact)
        paintWords(shown, board, textSize, form == NodeCell::Form::WordsBeside);
    else if (hasTellingScore(m_tree))
        paintScoreColumn(node, board, textSize);
}

void BoardPainter::paintScoreColumn(std::uint32_t node, const QRectF& board, double textSize)
{
    setTextSize(m_painter, textSize);
    const QStringList lines = scoreLines(scoreShown(m_tree, node, m_view));
    double y = board.center().y() - textSize * 0.55 * static_cast<double>(lines.size() - 1);
    for (const QString& line : lines) {
        drawLabel(m_painter, {board.right() + textSize * 0.42 + labelWidth(m_painter, line) / 2, y}, line,
                  m_view.theme.text);
        y += textSize * 1.1;
    }
}

void BoardPainter::paintWords(const TreePicture::Shown& shown, const QRectF& board, double textSize,
                              bool areBeside)
{
    const Theme& theme = m_view.theme;
    setTextSize(m_painter, textSize);
    const auto tag = std::ranges::find(m_tree.tags, shown.node, &SearchTree::Tag::node);
    const bool hasTag = tag != m_tree.tags.end();
    const QString move = hasTag                      ? translated(tag->text)
                         : m_tree.isRoot(shown.node) ? QString()
                                                     : translated(m_positions.moveText(shown.node));
    const QString score = scoreShown(m_tree, shown.node, m_view);
    // The count of what is folded into a node takes the place of its order.
    const bool isFolded = shown.hidden > 0;
    const Step order = m_tree.facts[shown.node].order;
    const QString badge = isFolded    ? u'+' + groupedDigits(shown.hidden)
                          : order > 0 ? QString::number(order)
                                      : QString();
    const auto widthOf = [this](const QString& words) { return labelWidth(m_painter, words); };
    const double scoreWidth = widthOf(score);
    QRectF pill(0, 0, badge.isEmpty() ? 0 : std::max(textSize * 1.2, widthOf(badge) + textSize * 0.5),
                textSize * 1.15);

    QPointF moveAt(board.center().x(), board.top() - textSize);
    QPointF scoreAt;
    if (areBeside) {
        const QPointF middle(board.right() + textSize * 0.6, board.center().y());
        moveAt = middle + QPointF(widthOf(move) / 2, -textSize * 1.2);
        scoreAt = middle + QPointF(scoreWidth / 2, 0);
        pill.moveCenter(middle + QPointF(pill.width() / 2, score.isEmpty() ? 0 : textSize * 1.2));
    } else {
        const double gap = badge.isEmpty() || score.isEmpty() ? 0 : textSize * 0.3;
        const double left = board.center().x() - (pill.width() + gap + scoreWidth) / 2;
        pill.moveCenter({left + pill.width() / 2, board.bottom() + textSize * 1.12});
        scoreAt = {pill.right() + gap + scoreWidth / 2, pill.center().y()};
    }
    if (!move.isEmpty())
        drawLabel(m_painter, moveAt, move, hasTag ? theme.accentInk : theme.muted);
    if (!score.isEmpty())
        drawLabel(m_painter, scoreAt, score,
                  m_tree.nodes[shown.node].state == SearchTree::State::Forgotten ? theme.danger : theme.text);
    if (isFolded)
        m_painter.fillRect(pill, theme.wash);
    else if (order > 0)
        fillRounded(m_painter, pill, pill.height() / 2, theme.text);
    if (!badge.isEmpty())
        drawLabel(m_painter, pill.center(), badge, isFolded ? theme.text : theme.surface);
}

void BoardPainter::paintLabel(const TreePicture::Shown& shown, const QRectF& box, double textSize)
{
    const std::uint32_t node = shown.node;
    const Theme& theme = m_view.theme;
    const SearchTree::State state = m_tree.nodes[node].state;
    if (node == m_tree.current)
        fillRounded(m_painter, box.adjusted(-4, -4, 4, 4), 4, mixed(theme.surface, theme.accent, 0.75));
    paintNodeFrame(m_painter, box, state, textSize, theme);
    setTextSize(m_painter, textSize);
    const std::string label = m_tree.score == SearchTree::Score::None
                                  ? m_tree.positions->text(m_positions[node])
                              : hidesEstimates(m_tree, m_view) ? "?"
                                                               : m_tree.briefScoreText(node);
    drawLabel(m_painter, box.center(), QString::fromStdString(label), theme.text);
    paintNodeSymbol(m_painter, box, shown.hidden > 0 ? SearchTree::State::Folded : state, textSize * 0.8,
                    theme);
}

} // namespace puzzlescope::ui
