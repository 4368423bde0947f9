#include "ui/state/view_turns.h"

namespace puzzlescope::ui {

ViewTurns::ViewTurns(const Playback& playback) : m_playback(playback)
{
    m_nextTurn.setInterval(16);
    connect(&m_nextTurn, &QTimer::timeout, this, &ViewTurns::giveTurn);
    connect(&playback, &Playback::stateChanged, this, [this] {
        while (!m_playback.isPlaying() && !m_queue.empty())
            giveTurn();
    });
}

void ViewTurns::ask(const QObject& view, std::function<void()> redraw)
{
    if (!m_playback.isPlaying() || &view == m_lead)
        return redraw();
    if (std::ranges::none_of(m_queue, [&](const Waiting& waiting) { return waiting.view == &view; }))
        m_queue.push_back({&view, std::move(redraw)});
    if (!m_nextTurn.isActive())
        m_nextTurn.start();
}

void ViewTurns::giveTurn()
{
    const Waiting first = std::move(m_queue.front());
    m_queue.pop_front();
    if (m_queue.empty())
        m_nextTurn.stop();
    if (first.view)
        first.redraw();
}

} // namespace puzzlescope::ui
