#pragma once

#include "ui/widgets/card.h"

namespace nc {

class LearningSection;
class Session;

/// What to learn: the notes, the data and the settings, one under another.
class SidePanel : public Card {
    Q_OBJECT

public:
    explicit SidePanel(Session& session, QWidget* parent = nullptr);

    /// Whether the lesson hides the setting or panel with this id, and it has not been asked for.
    bool hides(const std::string& id) const;
    void setShowsHidden(bool showsHidden);

signals:
    void lessonsWanted();
    void hiddenChanged();

private:
    QWidget* createPager();
    void refresh();

    Session& m_session;
    QWidget* m_data;
    LearningSection* m_learning;
    QToolButton* m_unhide;
    std::vector<std::string> m_hidden;
    bool m_showsHidden = false;
};

} // namespace nc
