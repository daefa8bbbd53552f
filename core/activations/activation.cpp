#include "core/activations/activation.h"

#include "core/activations/definition.h"

namespace nc {

const std::vector<ActivationKind>& activationKinds()
{
    static const std::vector<ActivationKind> catalogue{
        activations::threshold(),
        activations::sign(),
        activations::linear(),
        activations::semilinear(),
        activations::saturatingLinear(),
        activations::saturatingSemilinear(),
        activations::triangular(),
        activations::logistic(),
        activations::tanh(),
        activations::bipolarLogistic(),
        activations::rational(),
        activations::exponential(),
        activations::sine(),
        activations::modulus(),
        activations::quadratic(),
        activations::gaussian(),
        activations::competitive(),
        activations::leakyRelu(),
        activations::elu(),
        activations::softplus(),
        activations::gelu(),
        activations::silu(),
        activations::softmax(),
    };
    return catalogue;
}

Activation::Activation(std::string_view id) : kind(findById(activationKinds(), id))
{
    if (!kind) {
        throw Error(Message::tr("there is no activation \"%1\": the activations are %2")
                        .arg(std::string(id))
                        .arg(listOfIds(activationKinds())));
    }
    settings = Settings(kind->parameters);
}

double Activation::value(double s) const
{
    double y = 0;
    kind->value({&s, 1}, {&y, 1}, settings);
    return y;
}

double Activation::slope(double s) const
{
    if (!kind->chain)
        return 0;
    const double y = value(s);
    double gradient = 1;
    kind->chain({&s, 1}, {&y, 1}, {&gradient, 1}, settings);
    return gradient;
}

} // namespace nc
