#include "ui/panels/controls/panel_deck.h"

#include "ui/kit/card.h"
#include "ui/kit/fields.h"
#include "ui/views/registry.h"

#include <QGridLayout>
#include <QMenu>
#include <QStackedLayout>
#include <QTabBar>
#include <QToolButton>

namespace puzzlescope::ui {

PanelDeck::PanelDeck(Session& session, const RunActions& actions)
    : m_session(session), m_actions(actions), m_grid(new QGridLayout(this))
{
    setObjectName("panels");
    m_grid->setContentsMargins({});
    m_grid->setSpacing(8);
    setMinimumWidth(250);
    connect(&session.run(), &CurrentRun::viewsExpiring, this, &PanelDeck::forgetPanels);
    connect(&session.run(), &CurrentRun::viewsWanted, this, [this] {
        if (!m_session.run().plan().showsPanels)
            arrange();
    });
    connect(&session, &Session::opened, this, [this] {
        if (m_session.notebook().isLesson())
            bringForward(m_session.notebook().current().scene.panel);
    });
    connect(&session.run().timeline(), &Timeline::outlineChanged, this, &PanelDeck::arrange);
}

void PanelDeck::fill(QMenu& menu)
{
    if (!m_session.run().plan().showsPanels)
        return menu.addAction(tr("Only Watch has panels"))->setEnabled(false);
    for (const std::string& name : m_session.run().timeline().outline().panels) {
        QAction* const action = menu.addAction(findPanel(m_session.setups().puzzle(), name).title);
        action->setCheckable(true);
        action->setChecked(!m_hidden.contains(name));
        connect(action, &QAction::toggled, this, [this, name](bool shown) { setHidden(name, !shown); });
    }
}

void PanelDeck::setSideBySide(bool sideBySide)
{
    m_sideBySide = sideBySide;
    m_arranged.clear();
    arrange();
}

void PanelDeck::setHidden(const std::string& name, bool hidden)
{
    if (hidden) {
        m_hidden.insert(name);
    } else {
        m_hidden.erase(name);
        m_favourite = name;
    }
    arrange();
}

void PanelDeck::setSingle(bool single)
{
    m_single = single;
    bringForward(m_favourite);
}

void PanelDeck::cycle()
{
    const std::vector<std::string>& names = m_session.run().timeline().outline().panels;
    auto next = m_arranged.empty() ? names.begin() : std::ranges::find(names, m_arranged.front());
    if (!m_arranged.empty() && next != names.end())
        ++next;
    bringForward(next == names.end() ? "none" : *next);
}

void PanelDeck::bringForward(const std::string& name)
{
    m_favourite = name;
    m_hidden.erase(name);
    m_arranged.clear();
    // A run that has only just been loaded has no outline yet, and arranges its panels once it has.
    if (!m_session.run().timeline().outline().panels.empty())
        arrange();
}

std::vector<std::string> PanelDeck::namesToShow() const
{
    if (!m_session.run().plan().showsPanels)
        return {};
    std::vector<std::string> names = m_session.run().timeline().outline().panels;
    std::erase_if(names, [this](const std::string& name) { return m_hidden.contains(name); });
    if (!m_single || names.empty())
        return names;
    if (m_favourite == "none")
        return {};
    return {std::ranges::count(names, m_favourite) > 0 ? m_favourite : names.front()};
}

void PanelDeck::forgetPanels()
{
    // Their tabs would make panels for a run that has gone.
    for (QWidget* card : m_cards)
        card->setEnabled(false);
    m_panels.clear();
    m_arranged.clear();
    m_favourite.clear();
}

Panel* PanelDeck::panel(const std::string& name)
{
    Panel*& made = m_panels[name];
    if (!made) {
        const PanelEntry entry = findPanel(m_session.setups().puzzle(), name);
        made = entry.make(m_session.run(), m_session.setups());
        made->setObjectName(QString::fromStdString(name));
        made->setAccessibleName(entry.title);
    }
    return made;
}

void PanelDeck::arrange()
{
    const std::vector<std::string> names = namesToShow();
    if (names == m_arranged && !names.empty())
        return;
    m_arranged = names;
    for (const auto& [name, panel] : m_panels) {
        panel->hide();
        panel->setParent(this);
    }
    // A card's own close button may be what called this.
    for (QWidget* card : std::exchange(m_cards, {})) {
        card->hide();
        m_grid->removeWidget(card);
        card->deleteLater();
    }
    for (int row = 0; row < m_grid->rowCount(); ++row)
        m_grid->setRowStretch(row, 0);

    const int columns = names.empty() ? 0 : m_sideBySide && names.size() > 3 ? 2 : 1;
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, columns - 1 > 0 ? 1 : 0);
    if (m_sideBySide) {
        const int count = static_cast<int>(names.size());
        for (int i = 0; i < count; ++i)
            addCard({names[i]}, i / columns, i % columns, i + 1 == count ? columns - i % columns : 1);
    } else if (!names.empty()) {
        // Two cards: the first panel has one to itself, and the rest share the other.
        addCard({names.front()}, 0, 0, 1);
        if (names.size() > 1) {
            m_grid->setRowStretch(0, panel(names.front())->hasHeightForWidth() ? 0 : 2);
            addCard({names.begin() + 1, names.end()}, 1, 0, 1);
        }
    }
    setVisible(!names.empty());
    m_columns = columns;
    emit arranged();
    askForDetail();
}

void PanelDeck::addCard(const std::vector<std::string>& names, int row, int column, int span)
{
    auto* const card = new Card;
    auto* const tabs = new QTabBar;
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    tabs->ensurePolished();
    auto* const header = new QHBoxLayout;
    header->setSpacing(0);
    header->addWidget(tabs, 1);
    auto* const layout = new QVBoxLayout(card);
    layout->setContentsMargins(6, 2, 6, 8);
    layout->setSpacing(4);
    layout->addLayout(header);
    for (const std::string& name : names) {
        const PanelEntry entry = findPanel(m_session.setups().puzzle(), name);
        tabs->setTabToolTip(tabs->addTab(names.size() > 1 ? entry.tab : entry.title), entry.title);
        layout->addWidget(panel(name), 1);
        if (name == m_favourite)
            tabs->setCurrentIndex(tabs->count() - 1);
    }
    if (names.front() == "pseudocode") {
        for (QAction* action : m_actions.codeActions())
            header->addWidget(actionButton(action, 16));
    }

    const auto showCurrent = [this, names](int current) {
        for (const std::string& name : names)
            panel(name)->setVisible(name == names[current]);
    };
    showCurrent(tabs->currentIndex());
    connect(tabs, &QTabBar::currentChanged, this, [this, names, showCurrent](int current) {
        m_favourite = names[current];
        showCurrent(current);
        askForDetail();
    });
    if (names.size() == 1 && !m_single) {
        auto* const hide = new QAction(icon(Symbol::Close, &Theme::muted),
                                       tr("Hide this panel (the View menu brings it back)"), card);
        connect(hide, &QAction::triggered, this, [this, name = names.front()] { setHidden(name, true); });
        header->addWidget(actionButton(hide, 16));
    }

    m_cards.push_back(card);
    m_grid->addWidget(card, row, column, 1, span);
    m_grid->setRowStretch(row, 1);
}

void PanelDeck::askForDetail()
{
    Detail detail{.question = m_session.run().plan().asksQuestions};
    for (const auto& [name, panel] : m_panels) {
        if (!panel->isHidden())
            panel->askFor(detail);
    }
    m_session.run().timeline().setDetail(detail);
}

} // namespace puzzlescope::ui
