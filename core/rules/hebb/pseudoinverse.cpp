#include "core/rules/hebb/pseudoinverse.h"

#include <Eigen/QR>

namespace nc {

Matrix pseudoinverseWeights(const Matrix& inputs, const Matrix& targets)
{
    const Eigen::MatrixXd solution =
        Eigen::CompleteOrthogonalDecomposition<Eigen::MatrixXd>(inputs).solve(Eigen::MatrixXd(targets));
    return solution.transpose();
}

} // namespace nc
