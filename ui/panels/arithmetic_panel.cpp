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
        setMinimumSize(200, 80);
        connect(&session, &Session::sceneChanged, this, [this] {
            if (std::exchange(m_phase, m_session.scene().phase) != m_session.scene().phase)
                m_scroll.reset();
            update();
        });
    }

private:
    Arithmetic arithmetic() const
    {
        return {m_session.scene(), size(), std::max(18 * magnification(), height() / 16.0)};
    }

    /// When the rows do not all fit, the present one is kept in sight until the user scrolls.
    double scrollOf(const Arithmetic& shown) const
    {
        return std::clamp(m_scroll.value_or(shown.currentRect().bottom() - height()), 0.0,
                          std::max(0.0, shown.height() - height()));
    }

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), theme().paper);
        painter.setRenderHint(QPainter::Antialiasing);
        const Arithmetic shown = arithmetic();
        if (!m_session.scene().next()) {
            const bool hasDiverged = m_session.scene().state().progress.stop == Stop::Diverged;
            const Message why =
                hasDiverged ? Message::tr("The next step overflows. Go back a step to see the last one.")
                            : Message::tr("Each step's arithmetic will be shown here.");
            Typeset(markup(why), {12 * magnification()}, width())
                .paintAt(painter, rect().center(), Qt::AlignCenter, theme().muted);
        }
        if (shown.height() > height() + 1) {
            const double share = height() / shown.height();
            painter.fillRect(QRectF(width() - 3, scrollOf(shown) * share, 3, height() * share),
                             theme().muted);
        }
        painter.translate(0, -scrollOf(shown));
        shown.paint(painter, theme());
    }

    void wheelEvent(QWheelEvent* event) override
    {
        m_scroll = scrollOf(arithmetic()) - event->angleDelta().y() / 4.0;
        update();
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        const Arithmetic shown = arithmetic();
        m_session.setHover({.weight = shown.termAt(event->position() + QPointF(0, scrollOf(shown)))});
    }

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
    std::optional<double> m_scroll;
    int m_phase = Scene::wholeStep;
};
} // namespace

ArithmeticPanel::ArithmeticPanel(Session& session, QWidget* parent) : Card(parent)
{
    addToHeader(
        createButton(tr("Copy as LaTeX"), tr("Copy these lines as an align* environment"), [&session] {
            QGuiApplication::clipboard()->setText(Arithmetic::latexOf(session.scene()));
            session.notify(tr("The arithmetic is on the clipboard as LaTeX."));
        }));
    body().addWidget(new ArithmeticView(session), 1);
    const auto refresh = [this, &session] { setTitle(Arithmetic::titleOf(session.scene())); };
    connect(&session, &Session::sceneChanged, this, refresh);
    refresh();
}

} // namespace nc
