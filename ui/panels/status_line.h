#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace nc {

/// Shows a lesson's stops, says why the run stopped or cannot go, and passes on notices, so that no dialog
/// interrupts a class.
class StatusLine : public QWidget {
    Q_OBJECT

public:
    explicit StatusLine(Session& session, QWidget* parent = nullptr);

    /// As plain text.
    QString text() const { return accessibleName(); }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh();
    void dismissNotice();

    Session& m_session;
    QString m_notice;
    Session::Tone m_tone = Session::Tone::Information;
    QTimer m_noticeTimer;
    QString m_markup;
    int m_colourRole = 0;
    bool m_isAtStop = false;
    bool m_hasStops = false;
};

} // namespace nc
