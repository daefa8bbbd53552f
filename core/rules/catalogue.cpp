#include "core/rules/catalogue.h"

namespace nc {

const std::vector<Rule>& rules()
{
    static const std::vector<Rule> catalogue{
        learning::perceptron(), learning::gradient(), learning::hebb(), learning::oja(),
        learning::instar(),     learning::outstar(),  learning::wta(),  learning::kohonen(),
        learning::hopfield(),   learning::run(),
    };
    return catalogue;
}

} // namespace nc
