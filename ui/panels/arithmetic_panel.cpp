#include "ui/panels/arithmetic_panel.h"

#include "ui/export/figure_export.h"
#include "ui/figures/general/arithmetic.h"
#include "ui/session/session.h"
#include "ui/text/translate.h"
#include "ui/widgets/appearance.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace nc {

namespace {
class ArithmeticView : public QWidget {
public:
    explicit ArithmeticView(Session& session) : m_session(session)
    {
        setObjectName("arithmetic");
        setMouseTracking(true);
        setAttribute(Qt::WA_OpaquePaintEvent);
        connect(&session, &Session::sceneChanged, this, [this] {
            if (std::exchange(m_phase, m_session.scene().phase) != m_session.scene().phase)
                m_scroll.reset();
            m_arithmetic.reset();
            update();
        });
        connect(&session.documents(), &Documents::opened, this, [this] {
            m_opened.clear();
            m_scroll.reset();
            m_arithmetic.reset();
        });
    }

private:
    QSizeF room() const { return QSizeF(size()) / magnification(); }

    const Arithmetic& arithmetic()
    {
        if (std::exchange(m_room, room()) != room() || !m_arithmetic) {
            Scene scene = m_session.scene();
            scene.isInteractive = true;
            m_arithmetic.emplace(scene, room(), std::max(18.0, room().height() / 16), m_opened);
        }
        return *m_arithmetic;
    }

    /// When the rows do not all fit, the phase in hand is kept in sight until the user scrolls.
    double scroll()
    {
        const Arithmetic& shown = arithmetic();
        const double hidden = shown.height() - room().height();
        if (hidden <= 0.5)
            return 0;
        const QRectF row = shown.currentRect();
        const double following = m_phase == Scene::wholeStep
                                     ? 0
                                     : std::min(shown.rowTopFrom(row.bottom() - room().height()), row.top());
        return m_scroll ? std::clamp(*m_scroll, 0.0, hidden) : following;
    }

    QPointF placeOf(const QMouseEvent& event)
    {
        return event.position() / magnification() + QPointF(0, scroll());
    }

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        fillWithPaper(painter, *this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(magnification(), magnification());
        const QRectF whole({}, room());
        if (!m_session.scene().next()) {
            const bool hasDiverged = m_session.scene().state().progress.stop == Stop::Diverged;
            const Message why =
                hasDiverged ? Message::tr("The next step overflows. Go back a step to see the last one.")
                            : Message::tr("Each step's arithmetic will be shown here.");
            Typeset(markup(why), {leastType}, whole.width())
                .paintAt(painter, whole.center(), Qt::AlignCenter, theme().muted);
        }
        const double top = scroll();
        if (const double share = whole.height() / arithmetic().height(); share < 0.995) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme()(Colour(Colour::Muted).pale(0.5)));
            painter.drawRoundedRect(QRectF(whole.right() - 6, top * share, 6, whole.height() * share) & whole,
                                    3, 3);
        }
        painter.translate(0, -top);
        arithmetic().paint(painter, theme(), m_session.scene().hover, whole.adjusted(0, top, -8, top));
    }

    void wheelEvent(QWheelEvent* event) override
    {
        m_scroll = scroll() - event->angleDelta().y() / 3.0;
        update();
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        m_isOnBar = event->position().x() > width() - 12 * magnification();
        if (m_isOnBar) {
            mouseMoveEvent(event);
        } else if (const auto row = arithmetic().foldAt(placeOf(*event));
                   row && event->button() == Qt::LeftButton) {
            m_scroll = scroll();
            if (m_opened.erase(*row) == 0)
                m_opened.insert(*row);
            m_arithmetic.reset();
            update();
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (m_isOnBar && event->buttons().testFlag(Qt::LeftButton)) {
            m_scroll = event->position().y() / height() * arithmetic().height() - room().height() / 2;
            update();
            return;
        }
        const QPointF place = placeOf(*event);
        setCursor(arithmetic().foldAt(place) ? Qt::PointingHandCursor : Qt::ArrowCursor);
        m_session.setHover(arithmetic().termAt(place));
    }

    void resizeEvent(QResizeEvent*) override { m_scroll.reset(); }

    void leaveEvent(QEvent*) override { m_session.setHover({}); }

    void contextMenuEvent(QContextMenuEvent* event) override
    {
        if (!m_session.scene().next())
            return;
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addExportActions(*menu, m_session, Exportable::of(m_session, *findById(figureKinds(), "arithmetic")));
        menu->popup(event->globalPos());
    }

    Session& m_session;
    std::optional<Arithmetic> m_arithmetic;
    QSizeF m_room;
    std::set<std::size_t> m_opened;
    bool m_isOnBar = false;
    std::optional<double> m_scroll;
    int m_phase = Scene::wholeStep;
};
} // namespace

ArithmeticPanel::ArithmeticPanel(Session& session, QWidget* parent) : Card(parent)
{
    addToHeader(createButton(tr("Copy as LaTeX"), tr("Copy these lines as an align* environment"),
                             [&session] {
                                 QGuiApplication::clipboard()->setText(Arithmetic::latexOf(session.scene()));
                                 session.notify(tr("The arithmetic is on the clipboard as LaTeX."));
                             }),
                440);
    body().addWidget(new ArithmeticView(session), 1);
    const auto refresh = [this, &session] { setTitle(Arithmetic::titleOf(session.scene())); };
    connect(&session, &Session::sceneChanged, this, refresh);
    refresh();
}

} // namespace nc
