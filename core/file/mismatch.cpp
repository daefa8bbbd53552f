#include "core/file/mismatch.h"

#include "core/experiment/fit.h"
#include "core/learning/evaluation.h"

namespace nc {

namespace {
Message wrongWidth(const char* key, Index columns, Message wanted)
{
    return Message::tr("%1 has %n column(s), but %2", nullptr, columns)
        .arg(std::string(key))
        .arg(std::move(wanted));
}
} // namespace

std::optional<Message> findMismatch(const Setup& setup)
{
    const Network& network = setup.network;
    if (const auto problem = findProblem(network)) {
        return Message::verbatim("%1: %2")
            .arg(problem->link < 0 ? "layers" : "links[" + std::to_string(problem->link) + ']')
            .arg(problem->message);
    }
    const Index inputs = network.inputSize();
    const Index outputs = network.outputSize();
    const Message takes = Message::tr("the network takes %n input(s)", nullptr, inputs);
    const Message gives = Message::tr("the network gives %n output(s)", nullptr, outputs);

    const Samples& data = *setup.data;
    if (data.size() > 0 && data.x().cols() != (inputs > 0 ? inputs : outputs)) {
        return wrongWidth(data.dataset().features.empty() ? "data.inputs" : "data.features", data.x().cols(),
                          inputs > 0 ? takes : gives);
    }
    if (inputs > 0 && data.hasTargets() && usesTargets(setup.plan) && !targetsFit(setup))
        return wrongWidth("data.targets", data.d().cols(), gives);
    for (const Stage& stage : setup.plan) {
        for (const std::string& name : stage.layers) {
            if (const int layer = network.layerNamed(name); layer < 0 || network.layers[layer].isInput())
                return Message::tr("training.layers has \"%1\", but must name layers with an activation")
                    .arg(name);
        }
    }
    if (const Index size = setup.probe.input.size(); size > 0 && size != inputs)
        return wrongWidth("probe.input", size, takes);
    if (const Index size = setup.probe.state.size(); size > 0 && size != outputs)
        return wrongWidth("probe.state", size, gives);
    return std::nullopt;
}

} // namespace nc
