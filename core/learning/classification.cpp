#include "core/learning/classification.h"

namespace nc {

Eigen::VectorXd marginsOf(const Matrix& outputs, const Matrix& codes, int label, bool exactly)
{
    if (exactly)
        return ((outputs.rowwise() - codes.row(label)).rowwise().squaredNorm().array() == 0).cast<double>() *
                   2 -
               1;
    Eigen::VectorXd margins = Eigen::VectorXd::Constant(outputs.rows(), codes.rows() > 1 ? infinity : 1);
    for (int other = 0; other < codes.rows(); ++other) {
        const Vector apart = codes.row(label) - codes.row(other);
        if (const double squared = apart.squaredNorm(); squared > 0) {
            const double middle = apart.dot(codes.row(label) + codes.row(other)) / 2;
            margins =
                margins.cwiseMin((((outputs * apart.transpose()).array() - middle) * (2 / squared)).matrix());
        }
    }
    return margins;
}

Eigen::MatrixXi confusionMatrix(const Samples& data, const std::vector<int>& answers,
                                const std::vector<int>& rows)
{
    const int classes = data.classCount();
    Eigen::MatrixXi counts = Eigen::MatrixXi::Zero(classes, classes + 1);
    for (const int row : rows)
        ++counts(data.labels()[row], answers[row] < 0 ? classes : answers[row]);
    return counts;
}

} // namespace nc
