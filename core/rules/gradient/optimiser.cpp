#include "core/rules/gradient/optimiser.h"

namespace nc {

const std::vector<OptimiserKind>& optimiserKinds()
{
    static const std::vector<OptimiserKind> catalogue{
        optimisers::descent(),
        optimisers::adam(),
    };
    return catalogue;
}

const OptimiserKind& optimiserOf(const Settings& settings)
{
    return optimiserKinds()[static_cast<std::size_t>(settings["optimiser"])];
}

Block Optimiser::remember(const std::string& name, const FreeWeights::Piece& piece)
{
    const std::string key = *m_own.insert(name + '/' + piece.name).first;
    return blockOf(state.remember(key, piece.w.rows, piece.w.columns));
}

double rememberedOf(const State& state, const std::string& name, WeightId weight)
{
    const Matrix* values =
        state.remembered(name + '/' + FreeWeights::nameOf(state.network(), weight.neuron.layer, weight.link));
    const Index row = weight.isBias() ? 0 : weight.neuron.index;
    const Index column = weight.isBias() ? weight.neuron.index : weight.source;
    return values && row < values->rows() && column < values->cols() ? (*values)(row, column) : 0;
}

void Optimiser::forgetOthers()
{
    std::erase_if(state.memory, [this](const auto& entry) {
        const std::string& key = entry.first;
        const std::string_view owner = std::string_view(key).substr(key.find('/') + 1);
        return (owner.starts_with("link/") || owner.starts_with("bias/")) && !key.starts_with("carried/") &&
               !m_own.contains(key);
    });
}

} // namespace nc
