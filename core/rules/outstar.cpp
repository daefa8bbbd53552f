// Grossberg's outstar: Δw = η(d − w)·z for the weights that leave a neuron with output z.
#include "core/rules/catalogue.h"

namespace nc::learning {

namespace {
class Outstar : public LocalLearner {
public:
    using LocalLearner::LocalLearner;

private:
    void learn(int layer, double rate, Trace* trace) override
    {
        const Operands before = trace ? operands(*trace->focus) : Operands();
        for (NeuronId n{layer, 0}; n.index < network.layers[layer].size; ++n.index)
            forEachWeight(n, [&, d = d(n)](double& w, double z) { w += rate * (d - w) * z; });
        if (!trace || before.x.size() == 0)
            return;
        // The most active source is the one to show: after a competition it is the only one.
        using namespace explain;
        Index j = 0;
        before.x.cwiseAbs().maxCoeff(&j);
        update(*trace, formula("Δw_{%1} = η(d − w_{%1})z_{%1} = %2·(%3 − %4)·%5 = %6")
                           .arg(j + 1)
                           .arg(rate)
                           .arg(d(*trace->focus))
                           .arg(factor(before.w(j)))
                           .arg(factor(before.x(j)))
                           .arg(operands(*trace->focus).w(j) - before.w(j)));
    }
};
} // namespace

Rule outstar()
{
    return {.id = "outstar",
            .title = Message::tr("Outstar"),
            .formula = "Δw = η(d − w)z",
            .parameters = parametersWith({}),
            .takesTargets = true,
            .check = [](const Setup& setup, const Stage& stage) -> std::optional<Problem> {
                return Requirements(setup, stage).inputs().noDelays().teacher().dotProducts();
            },
            .learner = make<Outstar>,
            .lossTitle = Message::tr("Squared error"),
            .loss = outputLoss};
}

} // namespace nc::learning
