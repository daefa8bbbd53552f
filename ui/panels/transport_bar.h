#pragma once

#include "core/base/matrix.h"

#include <QFrame>

class QSlider;
class QToolButton;

namespace nc {

class MarkupLabel;
class Session;
struct TransportActions;

class TransportBar : public QFrame {
    Q_OBJECT

public:
    TransportBar(Session& session, const TransportActions& actions, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override { return {0, QFrame::minimumSizeHint().height()}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Session& m_session;
    QWidget* m_restart;
    QWidget* m_newWeights;
    QToolButton* m_play;
    MarkupLabel* m_position;
    QSlider* m_scrubber;
    QSlider* m_speed;
    MarkupLabel* m_speedText;
    Step m_length = 1; ///< The steps that the scrubber spans.
    std::vector<Step> m_stops;
    std::vector<Step> m_marked; ///< Where the run was edited, changed stage or changed shape.
};

} // namespace nc
