#include "ui/editor/network_canvas.h"

#include "ui/diagram/diagram_fit.h"
#include "ui/diagram/diagram_painter.h"
#include "ui/plot/mark_painter.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"
#include "ui/widgets/appearance.h"

#include <QPainter>

namespace nc {

namespace {
double footnoteHeight()
{
    return isOnStage() ? 0 : 16 * magnification();
}

/// Whether two networks are drawn alike, whatever their weights.
bool haveOneDiagram(const Network& a, const Network& b)
{
    const auto sameLayer = [](const Layer& x, const Layer& y) {
        return x.lattice == y.lattice && x.neurons == y.neurons && x.net == y.net &&
               x.activation == y.activation;
    };
    const auto sameLink = [](const Link& x, const Link& y) {
        return x.once == y.once && x.kind == y.kind && identical(x.present, y.present);
    };
    return a.hasShapeOf(b) && std::ranges::equal(a.layers, b.layers, sameLayer) &&
           std::ranges::equal(a.links, b.links, sameLink);
}
} // namespace

NetworkCanvas::NetworkCanvas(Session& session, QWidget* parent) : QWidget(parent), m_editor(session)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Network diagram"));
    m_scrolling.setSingleShot(true);
    m_scrolling.setInterval(700);
    connect(&m_scrolling, &QTimer::timeout, &session, &Session::endGesture);
    connect(&session, &Session::sceneChanged, this, [this] {
        // Undo can take away what the pointer is over, or is dragging.
        const Network& network = scene().network();
        if (m_hovered.layer >= network.layerCount() ||
            (m_hovered.weight && !network.contains(*m_hovered.weight)) ||
            (m_hovered.neuron && !network.contains(*m_hovered.neuron)) ||
            m_hovered.biasUnit >= network.layerCount() ||
            (m_hovered.annotation && *m_hovered.annotation >= scene().view.diagram.annotations.size()))
            m_hovered = {};
        if (m_drag && (std::ssize(m_drag->layout.columns) != network.layerCount() ||
                       (m_drag->hit.neuron && !network.contains(*m_drag->hit.neuron)) ||
                       (m_drag->hit.weight && !network.contains(*m_drag->hit.weight)))) {
            endDrag();
        }
        update();
    });
    connect(&m_editor, &NetworkEditor::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&session.documents(), &Documents::opened, this, &NetworkCanvas::fit);
}

const DiagramLayout& NetworkCanvas::diagram() const
{
    const Scene& now = scene();
    const bool isCurrent =
        m_laid && m_laid->positions == now.view.positions && m_laid->look == now.view.diagram &&
        (m_drag || m_laid->room == stage().size() / magnification()) &&
        m_laid->state->setup.data == now.state().setup.data &&
        m_laid->state->setup.learns() == now.state().setup.learns() &&
        (m_laid->state == now.snapshot->state || haveOneDiagram(m_laid->state->network(), now.network()));
    if (!isCurrent)
        layOut();
    m_laid->state = now.snapshot->state;
    return m_laid->layout;
}

/// Once anything is placed by hand the view holds still, unless a neuron would be out of sight.
void NetworkCanvas::layOut() const
{
    const Scene& now = scene();
    const QSizeF room = stage().size() / magnification();
    const bool holds = m_laid && m_laid->look.style == now.view.diagram.style &&
                       now.view.diagram.style != DiagramLook::Style::Blocks &&
                       (m_drag || (!now.view.positions.empty() && m_laid->room == room));
    if (holds) {
        m_laid = Laid{now.snapshot->state, now.view.positions,        now.view.diagram,
                      m_laid->room,        {now, m_laid->layout.fit}, m_laid->fitted};
        const auto isInSight = [this](const DiagramLayout::Node& node) {
            return stage().contains(m_laid->fitted.map(node.centre));
        };
        if (m_drag || m_view || std::ranges::all_of(m_laid->layout.nodes, isInSight))
            return;
    }
    const bool isByHand = !now.view.positions.empty();
    QRectF within = stage();
    const bool invitesOutput =
        now.network().outputLayers().empty() && !isByHand && !now.network().layers.empty();
    if (invitesOutput) // It does so in the right half.
        within.adjust(0, 24, -within.width() / 2, -24);
    DiagramLayout layout(now, fitOf(now, within.size() / magnification(),
                                    invitesOutput                        ? 1
                                    : isByHand || now.data().size() == 0 ? 1.25
                                                                         : 1.7));
    const QTransform fitted = fitting(layout.bounds, within, layout.fit.scale * magnification());
    m_laid = Laid{now.snapshot->state, now.view.positions, now.view.diagram, room, std::move(layout), fitted};
}

QRectF NetworkCanvas::stage() const
{
    return QRectF(rect()).adjusted(0, 4, 0, -footnoteHeight());
}

QTransform NetworkCanvas::transform() const
{
    if (m_view || m_drag)
        return m_view ? *m_view : m_drag->transform;
    diagram();
    return m_laid->fitted;
}

void NetworkCanvas::zoomTowardSelection(double factor)
{
    if (const std::vector<int> layers = m_editor.selection().layersTouched(); !layers.empty()) {
        const QPointF shift = stage().center() - frameOf(layers.front()).center();
        m_view = transform() * QTransform::fromTranslate(shift.x(), shift.y());
    }
    zoomBy(factor, stage().center());
}

void NetworkCanvas::zoomBy(double factor, QPointF at)
{
    const double scale = std::clamp(transform().m11() * factor, 0.02, 12.0) / transform().m11();
    m_view =
        transform() * QTransform().translate(at.x(), at.y()).scale(scale, scale).translate(-at.x(), -at.y());
    update();
}

void NetworkCanvas::fit()
{
    m_view.reset();
    if (m_laid)
        m_laid->room = {};
    update();
}

std::optional<QRectF> NetworkCanvas::zoom() const
{
    return m_view ? std::optional(m_view->inverted().mapRect(stage())) : std::nullopt;
}

void NetworkCanvas::setZoom(std::optional<QRectF> zoom)
{
    fit();
    if (zoom)
        m_view = fitting(*zoom, stage(), 12);
}

QPoint NetworkCanvas::placeOf(WeightId weight) const
{
    if (const auto* wire = diagram().wireOf(weight))
        return transform().map(wire->label.center()).toPoint();
    const auto* bundle = diagram().bundleOf(weight.link);
    return bundle ? transform().map(bundle->picture.center()).toPoint() : placeOfNeuron(weight.neuron);
}

QPoint NetworkCanvas::placeOfNeuron(NeuronId neuron) const
{
    const auto* node = diagram().nodeOf(neuron);
    return node ? transform().map(node->centre).toPoint() : frameOf(neuron.layer).center();
}

QRect NetworkCanvas::frameOf(int layer) const
{
    return transform().mapRect(diagram().frameOf(layer)).toRect();
}

QPoint NetworkCanvas::placeOfGrip(Grip::Kind kind) const
{
    const std::vector<Grip> all = grips();
    const auto found = std::ranges::find(all, kind, &Grip::kind);
    return found == all.end() ? QPoint() : found->rect.center().toPoint();
}

int NetworkCanvas::layerWithGrips() const
{
    const std::vector<int>& selected = m_editor.selection().layers;
    // The bar of a scattered layer would be out of the pointer's reach.
    const bool isHovered = m_hovered.layer >= 0 && !diagram().columns[m_hovered.layer].isScattered;
    return isHovered ? m_hovered.layer : selected.size() == 1 ? selected.front() : -1;
}

/// A click that is meant for a rim or a weight must never land on the bar.
QPointF NetworkCanvas::placeOfBar(int layer) const
{
    const DiagramLayout& layout = diagram();
    constexpr double rim = 11;
    const QRectF frame = QRectF(frameOf(layer)).adjusted(0, 2, 0, -2) |
                         transform().mapRect(layout.columns[layer].bounds).adjusted(0, -rim, 0, rim);
    const QPointF above(frame.center().x(), frame.top() - Grip::size / 2);
    const QPointF below(frame.center().x(), frame.bottom() + Grip::size / 2);
    const auto labelsUnder = [&](QPointF centre) {
        const QRectF bar =
            transform().inverted().mapRect(centredAt(centre, {4 * Grip::size, Grip::size - 4}));
        int count = 0;
        for (const DiagramLayout::Wire& wire : layout.wires) {
            // Its own bias is reached from the neuron, and so with the bar showing.
            if (wire.isLabelled && wire.label.intersects(bar))
                count += wire.isStub && wire.id.neuron.layer == layer ? 100 : 1;
        }
        return count;
    };
    return below.y() + Grip::size / 2 < height() - footnoteHeight() && labelsUnder(below) < labelsUnder(above)
               ? below
               : above;
}

std::vector<Grip> NetworkCanvas::grips() const
{
    if ((m_drag && m_drag->hasMoved) || isOnStage())
        return {};
    std::vector<Grip> all =
        diagram().isByHand ? std::vector<Grip>() : startingGrips(scene().network(), stage());
    if (const int layer = layerWithGrips(); layer >= 0) {
        std::ranges::copy(layerGrips(scene().network().layers[layer], frameOf(layer), rect(),
                                     m_heldBar.value_or(placeOfBar(layer))),
                          std::back_inserter(all));
        if (diagram().columns[layer].nodeCount == 1) // The neuron's own port serves.
            std::erase_if(all, [](const Grip& grip) { return grip.kind == Grip::Kind::Port; });
    }
    if (const auto* node = m_hovered.neuron ? diagram().nodeOf(*m_hovered.neuron) : nullptr;
        node && diagram().columns[node->id.layer].form != DiagramLayout::Column::Form::Cells)
        all.insert(
            all.begin(),
            {Grip::Kind::Outlet,
             centredAt(transform().map(node->centre + QPointF(std::max(node->radius, 14.0), 0)), {13, 13})});
    if (const auto* wire =
            m_hovered.weight && !m_hovered.weight->isBias() ? diagram().wireOf(*m_hovered.weight) : nullptr)
        all.push_back(
            {Grip::Kind::Cut, centredAt(transform().map(wire->label.topRight()) + QPointF(1, -1), {15, 15})});
    return all;
}

void NetworkCanvas::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    fillWithPaper(painter, *this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(rect().adjusted(0, 0, 0, -qRound(footnoteHeight())));
    painter.setTransform(transform());
    paintSelection(painter, diagram(), m_editor.selection(), m_hovered.layer);
    paintAnnotationHandles(painter, diagram(), scene().view.diagram, m_editor.selection().annotation);
    if (m_hovered.neuron && m_hovered.part == Hit::Part::Rim && !isOnStage())
        paintRim(painter, diagram(), *m_hovered.neuron);
    Scene shown = scene();
    if (!shown.hover.weight) // A weight selected with the keyboard needs its label too.
        shown.hover.weight = m_editor.selection().weight;
    paintDiagram(painter, diagram(), shown, theme(), transform().m11() / magnification());
    painter.resetTransform();
    paintDrag(painter);
    if (m_pointer && m_hovered.neuron && !m_drag && diagram().isLive())
        paintEnlargedResponse(painter, scene(), stage(), *m_pointer);
    paintGrips(painter, grips(), scene().network(), layerWithGrips(), m_pointer);
    painter.setClipping(false);
    if (scene().network().layers.empty() || isOnStage()) // The first hint stands in the middle.
        return;
    elided(escaped(footnote().toStdString()), {leastType * magnification()}, width() - 8)
        .paintAt(painter, {4, height() - footnoteHeight() / 2}, Qt::AlignLeft, theme().muted);
}

void NetworkCanvas::paintDrag(QPainter& painter) const
{
    const auto placeOfEnd = [this](int layer, std::optional<Index> neuron) {
        return neuron ? QPointF(placeOfNeuron({layer, *neuron}))
                      : QPointF(frameOf(layer).right(), frameOf(layer).center().y());
    };
    const Selection& selection = m_editor.selection();
    if (const auto& start = m_editor.wireStart(); start && !selection.layersTouched().empty()) {
        const QPointF end = selection.neurons.empty() ? frameOf(selection.layers.back()).center()
                                                      : placeOfNeuron(selection.neurons.back());
        paintArrow(painter, theme().accent, 2, placeOfEnd(start->layer, start->neuron), end, Qt::DashLine);
    }
    if (!m_drag || !m_drag->hasMoved || !m_pointer)
        return;
    painter.setPen(QPen(theme().accent, 1, Qt::DashLine));
    for (const QLineF& guide : m_drag->guides)
        painter.drawLine(transform().map(guide));
    if (m_drag->kind == Drag::Kind::Wire) {
        if (m_drag->hit.neuron && m_drag->hasLeft &&
            m_hovered.layer < 0) { // The neuron that letting go would make.
            const double radius = (diagram().isLive() ? 30 : 19) * transform().m11();
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(transform().map(placeForNeuron(*m_pointer).at), radius, radius);
        }
        const Hit& from = m_drag->hit;
        paintArrow(painter, theme().accent, from.neuron ? 2 : 4,
                   placeOfEnd(from.layer, from.neuron ? std::optional(from.neuron->index) : std::nullopt),
                   *m_pointer);
    } else if (m_drag->kind == Drag::Kind::Band) {
        painter.setPen(QPen(theme().accent, 1));
        painter.setBrush(theme()(Colour(Colour::Accent).translucent(0.08)));
        painter.drawRect(QRectF(m_drag->pressed, *m_pointer).normalized());
    }
}

} // namespace nc
