#pragma once

#include "tests/ui/driver.h"
#include "ui/editor/network_canvas.h"

#include <QApplication>
#include <QWheelEvent>

namespace nc {

/// A window whose network is worked with the mouse.
class CanvasDriver : public Driver {
public:
    using Driver::Driver;

    NetworkCanvas& canvas() { return find<NetworkCanvas>(); }
    const Network& network() { return scene().network(); }

    void hover(QPoint at)
    {
        QMouseEvent event(QEvent::MouseMove, at, canvas().mapToGlobal(at), Qt::NoButton, {}, {});
        QApplication::sendEvent(&canvas(), &event);
    }
    void clickCanvas(QPoint at, Qt::KeyboardModifiers modifiers = {})
    {
        hover(at);
        canvas().setFocus();
        QTest::mouseClick(&canvas(), Qt::LeftButton, modifiers, at);
    }
    void clickNeuron(NeuronId neuron) { clickCanvas(canvas().placeOfNeuron(neuron)); }
    void clickGrip(Grip::Kind kind) { clickCanvas(canvas().placeOfGrip(kind)); }
    void clickGrip(int layer, Grip::Kind kind)
    {
        hover(canvas().placeOfNeuron({layer, 0}));
        clickGrip(kind);
    }
    /// A point on a layer's frame, clear of its neurons.
    QPoint edgeOf(int layer) { return canvas().frameOf(layer).bottomLeft() + QPoint(3, -3); }
    void wire(NeuronId from, NeuronId to) { wireTo(from, canvas().placeOfNeuron(to)); }
    void wireTo(NeuronId from, QPoint to)
    {
        hover(canvas().placeOfNeuron(from));
        drag(canvas(), canvas().placeOfGrip(Grip::Kind::Outlet), to);
    }
    void doubleClick(QPoint at)
    {
        clickCanvas(at);
        QTest::mouseDClick(&canvas(), Qt::LeftButton, {}, at);
    }
    void typeWeight(WeightId weight, const QString& text)
    {
        hover(canvas().placeOfNeuron(weight.neuron));
        if (!canvas().diagram().wireOf(weight)->isLabelled) // Selecting its neuron shows the label.
            clickNeuron(weight.neuron);
        clickCanvas(canvas().placeOf(weight));
        type(text);
    }
    void cut(WeightId weight)
    {
        hover(canvas().placeOf(weight));
        clickGrip(Grip::Kind::Cut);
    }
    void scroll(QPoint at, int notches)
    {
        QWheelEvent event(at, canvas().mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(&canvas(), &event);
    }
    /// Plays as fast as may be until the run stops by itself.
    bool playToTheEnd()
    {
        session().player().setSpeed(infinity);
        session().player().setStops({});
        press(Qt::Key_Space);
        return QTest::qWaitFor([this] { return !session().player().isPlaying(); }, 120'000);
    }
};

} // namespace nc
