#include "ui/panels/figure_panel.h"

#include "ui/export/figure_export.h"
#include "ui/plot/mark_painter.h"
#include "ui/session/session.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/figure_view.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/parameter_field.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace nc {

namespace {
QIcon toolIcon(const Tool& tool)
{
    QPixmap pixmap(48, 32);
    pixmap.setDevicePixelRatio(2);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    Marker marker = tool.icon;
    marker.radius = tool.sprays ? 2.4 : 5.5;
    for (const QPointF offset :
         tool.sprays ? QPolygonF({{-4, 3}, {3, 4}, {0, -1}, {-4, -4}, {4, -4}}) : QPolygonF(1))
        paintMarker(painter, theme(), marker, QPointF(16.5, 8) + offset);
    painter.setPen(QPen(theme().muted, 1.3));
    painter.drawLine(QLineF(1, 8, 8, 8));
    painter.drawLine(QLineF(4.5, 4.5, 4.5, 11.5));
    return pixmap;
}

Figure placeholderFor(FigureKind::Place place)
{
    const auto saying = [](const Message& title, const Message& caption) {
        return Figure{.title = markup(title), .caption = markup(caption)};
    };
    if (place == FigureKind::Place::Main)
        return saying(Message::tr("Plot"), Message::tr("Choose some data, and it will be plotted here."));
    if (place == FigureKind::Place::Detail)
        return saying(Message::tr("Neuron"), Message::tr("A neuron's activation will be shown here."));
    return saying(Message::tr("Error curve"), Message::tr("It appears once there is something to learn."));
}

/// Changes when the widgets beside a figure must.
QString controlsKeyOf(const Figure& figure)
{
    QStringList key;
    for (const Tool& tool : figure.tools)
        key << tool.tip;
    for (const Control& control : figure.controls) {
        const Parameter& p = control.parameter;
        key << QString::fromStdString(p.id + listOfIds(p.options)) << QString::number(p.sliderHigh)
            << QString::number(p.maximum);
    }
    for (const Button& button : figure.buttons)
        key << button.text;
    return key.join('\n');
}

/// Changes when a zoom no longer means what it did.
QString axesKeyOf(const Figure& figure, const Scene& scene)
{
    if (figure.plots.empty())
        return {};
    const Dataset& dataset = scene.data().dataset();
    return figure.plots[0].x.label + figure.plots[0].y.label + QString::fromStdString(dataset.source) +
           QString::number(static_cast<int>(dataset.scale));
}
} // namespace

FigurePanel::FigurePanel(Session& session, FigureKind::Place place, QWidget* parent)
    : Card(parent), m_session(session), m_place(place), m_view(new FigureView), m_reading(new QLabel),
      m_fit(
          createButton(tr("Fit"), tr("Fit the plot to the data (double-click)"), [this] { m_view->fit(); })),
      m_controls(new FlowLayout)
{
    setTitleMenu([this](QMenu& menu) { listFigures(menu); });
    m_reading->setObjectName("quiet");
    m_reading->setTextFormat(Qt::PlainText);
    m_reading->setContentsMargins(4, 0, 4, 0);
    addToHeader(m_fit); // First, so that nothing moves under the pointer when it appears.
    addToHeader(m_reading);
    auto* beside = new QWidget;
    m_headerControls = new QHBoxLayout(beside);
    m_headerControls->setContentsMargins({});
    m_headerControls->setSpacing(1);
    addToHeader(beside);
    addToHeader(m_export =
                    createButton(tr("Export"), tr("Save this figure to a file"), [this] { askToExport(); }));
    body().addLayout(m_controls);
    body().addWidget(m_view, 1);
    m_view->setObjectName(QString::fromStdString(placeId(place)));

    connect(&session, &Session::sceneChanged, this, &FigurePanel::refresh);
    connect(&Appearance::instance(), &Appearance::changed, this, &FigurePanel::refresh);
    connect(&session.documents(), &Documents::opened, this, [this] {
        chooseTool(-1);
        m_view->fit();
    });
    connect(m_view, &FigureView::zoomChanged, this, &FigurePanel::refresh);
    connect(m_view, &FigureView::edited, &session, &Session::edit);
    connect(m_view, &FigureView::gestureBegan, &session, &Session::beginGesture);
    connect(m_view, &FigureView::gestureEnded, &session, &Session::endGesture);
    connect(m_view, &FigureView::neuronHovered, &session,
            [&session](std::optional<NeuronId> neuron) { session.setHover({neuron}); });
    connect(m_view, &FigureView::neuronClicked, &session,
            [&session](NeuronId neuron) { session.select(neuron); });
    connect(m_view, &FigureView::toolDropped, this, [this] { chooseTool(-1); });
    connect(m_view, &FigureView::menuOpening, this, [this](QMenu& menu) {
        if (m_kind)
            addExportActions(menu, m_session, Exportable::of(m_session, *m_kind, m_view->zoom()));
    });
}

std::optional<QRectF> FigurePanel::zoom() const
{
    return m_view->zoom();
}

void FigurePanel::setZoom(std::optional<QRectF> zoom)
{
    m_view->fit();
    if (zoom)
        m_view->setZoom(*zoom);
}

void FigurePanel::showEvent(QShowEvent*)
{
    refresh();
}

void FigurePanel::resizeEvent(QResizeEvent*)
{
    suitHeader();
}

void FigurePanel::suitHeader()
{
    // The title comes first.
    double room = width() - titleWidth() - (isOnStage() ? 24 : 94) * magnification();
    for (int i = 0; i < m_headerControls->count(); ++i)
        room -= m_headerControls->itemAt(i)->widget()->sizeHint().width();
    const int reading = m_reading->text().isEmpty() ? 0 : m_reading->sizeHint().width();
    m_reading->setVisible(room > reading);
    m_export->setVisible(!isOnStage() && room - reading > m_export->sizeHint().width() &&
                         height() > 300 * magnification());
}

void FigurePanel::refresh()
{
    if (!isVisible())
        return;
    Scene scene = m_session.scene();
    const FigureKind* before = std::exchange(m_kind, figureFor(m_place, scene));
    scene.zoom = m_view->zoom();
    scene.isInteractive = !isOnStage();
    Figure figure = m_kind ? buildFigure(*m_kind, scene) : placeholderFor(m_place);
    if (isOnStage()) {
        figure.tools.clear();
        figure.controls.clear();
        figure.buttons.clear();
    }
    const QString axes = axesKeyOf(figure, scene);
    if ((std::exchange(m_axesKey, axes) != axes || before != m_kind) && scene.zoom) {
        m_view->fit(); // Which comes back here.
        if (!m_view->zoom())
            return;
    }

    if (const QString key = controlsKeyOf(figure); std::exchange(m_controlsKey, key) != key)
        rebuildControls(figure);
    for (std::size_t i = 0; i < m_fields.size(); ++i)
        m_fields[i]->setValue(figure.controls[i].value);
    setTitle(figure.title);
    m_view->setAccessibleName(accessibleName());
    m_reading->setText(figure.reading);
    suitHeader();
    m_fit->setVisible(scene.zoom && !isOnStage());
    m_view->setFigure(std::move(figure));
}

void FigurePanel::rebuildControls(const Figure& figure)
{
    clearLayout(*m_headerControls);
    clearLayout(*m_controls);
    m_tools.clear();
    m_fields.clear();
    m_view->setTool(-1);
    // What is few enough shares the title's row.
    const bool fewTools = figure.tools.size() <= 6;
    const bool oneFlag = figure.controls.size() == 1 &&
                         figure.controls[0].parameter.kind == Parameter::Kind::Flag &&
                         figure.tools.size() <= 2;

    for (int i = 0; i < std::ssize(figure.tools); ++i) {
        auto* button = createButton({}, figure.tools[i].tip,
                                    [this, i] { chooseTool(m_tools[i]->isChecked() ? i : -1); });
        button->setCheckable(true);
        button->setIcon(toolIcon(figure.tools[i]));
        button->setIconSize({24, 16});
        m_tools.push_back(button);
        (fewTools ? static_cast<QLayout*>(m_headerControls) : m_controls)->addWidget(button);
    }
    for (const Control& control : figure.controls) {
        auto* field = new ParameterField(control.parameter, ParameterField::Shape::Compact);
        connect(field, &ParameterField::edited, this, [this, id = control.parameter.id](double value) {
            m_session.edit(tr("Change the view"), [&](Draft& draft) { draft.view.options[id] = value; });
        });
        connect(field, &ParameterField::dragBegan, this, [this] { m_session.beginGesture(); });
        connect(field, &ParameterField::dragEnded, &m_session, &Session::endGesture);
        m_fields.push_back(field);
        (oneFlag ? static_cast<QLayout*>(m_headerControls) : m_controls)->addWidget(field);
    }
    for (std::size_t i = 0; i < figure.buttons.size(); ++i) {
        auto* button = createButton(figure.buttons[i].text, {}, [this, i] {
            const Button pressed = m_view->figure().buttons.at(i);
            m_session.edit(pressed.text, pressed.change);
        });
        button->setObjectName("link");
        m_controls->addWidget(button);
    }
}

void FigurePanel::chooseTool(int tool)
{
    for (int i = 0; i < std::ssize(m_tools); ++i)
        m_tools[i]->setChecked(i == tool);
    m_view->setTool(tool);
    if (tool >= 0) {
        m_view->setFocus();
        m_session.notify(
            tr("Click in the plot to add. Escape stops adding; Delete removes the point under the pointer."));
    }
}

void FigurePanel::listFigures(QMenu& menu)
{
    for (const auto place : {FigureKind::Place::Main, FigureKind::Place::Detail, FigureKind::Place::Curve}) {
        menu.addSeparator();
        for (const FigureKind& kind : figureKinds()) {
            if (kind.place != place || !kind.suits(m_session.scene()))
                continue;
            QAction* action = menu.addAction(markupToPlain(markup(kind.title)), [this, &kind] {
                m_session.edit(tr("Change the view"),
                               [&](Draft& draft) { draft.view.figures[placeId(m_place)] = kind.id; });
            });
            action->setCheckable(true);
            action->setChecked(&kind == m_kind);
        }
    }
}

void FigurePanel::askToExport()
{
    if (m_kind)
        nc::askToExport(this, m_session, Exportable::of(m_session, *m_kind, m_view->zoom()));
}

} // namespace nc
