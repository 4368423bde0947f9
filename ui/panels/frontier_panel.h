#pragma once

#include "ui/kit/row_list.h"
#include "ui/views/registry.h"

class QLabel;

namespace puzzlescope::ui {

class FrontierModel : public ReplaceableModel {
    Q_OBJECT

public:
    using ReplaceableModel::ReplaceableModel;

    void setMoment(MomentPtr moment);
    const Moment& moment() const { return *m_moment; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    MomentPtr m_moment;
};

/// The frontier in queue order, as small boards with their scores.
class FrontierPanel : public Panel {
    Q_OBJECT

public:
    FrontierPanel(CurrentRun& run, PaintThumbnail paintThumbnail);

    void askFor(Detail& detail) const override { detail.frontier = true; }

protected:
    void refresh() override;
    void paint(QPainter& painter, const Theme& theme) override;

private:
    FrontierModel* m_model;
};

} // namespace puzzlescope::ui
