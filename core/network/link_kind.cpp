#include "core/network/link_kind.h"

#include "core/network/network.h"

namespace nc {

const std::vector<LinkKind>& linkKinds()
{
    static const std::vector<LinkKind> catalogue{
        links::dense(),
        links::distance(),
    };
    return catalogue;
}

std::pair<Index, Index> links::rowForEachNeuron(const Layer& from, const Layer& to)
{
    return {to.size, from.size};
}

std::vector<LinkTerm> links::termForEachWire(WeightBlock w, Index neuron)
{
    std::vector<LinkTerm> terms;
    for (Index j = 0; j < w.columns; ++j) {
        if (w.has(neuron, j))
            terms.push_back({neuron, j, j});
    }
    return terms;
}

} // namespace nc
