#include "core/file/clipboard.h"

#include "core/file/format.h"
#include "core/network/editing.h"

#include <numeric>

namespace nc {

std::string copiedText(const Network& network, const Selection& selection)
{
    Network whole = network;
    for (const int layer : selection.layersTouched())
        keepNeurons(whole, layer, selection.neuronsOf(network, layer, true));
    const Setup part{.network = partOf(std::move(whole), selection.layersTouched())};
    return writeExperiment({.run = Run(part)}, {.setup = part});
}

std::vector<int> pasteText(Draft& draft, const std::string& text)
{
    Network part;
    try {
        part = openingState(readExperiment(text).run).network();
    } catch (const Error&) {
        throw Error(
            Message::tr("The clipboard holds no layers. To paste a table of data, press Ctrl+Shift+V."));
    }
    std::vector<int> layers(part.layers.size());
    std::iota(layers.begin(), layers.end(), draft.setup.network.layerCount());
    append(draft.setup.network, part);
    return layers;
}

} // namespace nc
