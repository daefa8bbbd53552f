#include "core/rules/kohonen/maps.h"

namespace nc {

std::vector<std::pair<Index, Index>> neighbourPairs(const Lattice& lattice, Index size)
{
    std::vector<std::pair<Index, Index>> pairs;
    const Index below = lattice.shape == Lattice::Shape::Chain ? 0 : lattice.columns;
    for (Index a = 0; a < size; ++a) {
        Index last = a;
        for (const Index b : {a + 1, a + below - 1, a + below, a + below + 1}) {
            if (b > last && b < size && lattice.distance(a, b) == 1)
                pairs.emplace_back(a, last = b);
        }
    }
    return pairs;
}

Vector uMatrix(const Lattice& lattice, const Matrix& weights)
{
    Vector sums = Vector::Zero(weights.rows());
    Vector counts = sums;
    for (const auto& [a, b] : neighbourPairs(lattice, weights.rows())) {
        for (const Index neuron : {a, b}) {
            sums(neuron) += (weights.row(a) - weights.row(b)).norm();
            ++counts(neuron);
        }
    }
    return sums.cwiseQuotient(counts.cwiseMax(1));
}

double topographicError(const Lattice& lattice, const Matrix& weights, const Matrix& samples)
{
    Index torn = 0;
    for (const auto& x : samples.rowwise()) {
        Eigen::VectorXd distances = (weights.rowwise() - x).rowwise().squaredNorm();
        Index first = 0;
        Index second = 0;
        distances.minCoeff(&first);
        distances(first) = infinity;
        distances.minCoeff(&second);
        torn += lattice.distance(first, second) > 1.5 ? 1 : 0;
    }
    return static_cast<double>(torn) / static_cast<double>(std::max<Index>(samples.rows(), 1));
}

} // namespace nc
