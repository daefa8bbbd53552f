#include "core/data/projection.h"

#include "core/base/random.h"

#include <Eigen/Eigenvalues>

#include <algorithm>
#include <cmath>
#include <utility>

namespace nc {

namespace {
/// The eigenvectors of a scatter matrix as rows, the largest eigenvalue's first.
Matrix leadingEigenvectors(const Matrix& scatter, Index count)
{
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(scatter);
    return solver.eigenvectors().rightCols(count).transpose().colwise().reverse();
}

/// Gram and Schmidt's process, twice over for accuracy. A row that adds no direction is drawn afresh.
void orthonormaliseRows(Matrix& rows, Random& random)
{
    for (Index i = 0; i < rows.rows(); ++i) {
        Vector row = rows.row(i).normalized();
        for (int pass = 0; pass < 2; ++pass) {
            row -= (row * rows.topRows(i).transpose()) * rows.topRows(i);
            if (row.norm() < 1e-12) {
                for (double& value : row)
                    value = random.normal();
                pass = -1;
            }
            row.normalize();
        }
        rows.row(i) = row;
    }
}

/// Subspace iteration, whose cost grows with the table and not with the cube of its width.
Matrix leadingAxesOfWideTable(const Matrix& centred, Index count)
{
    constexpr Index spareAxes = 8;
    constexpr int mostRounds = 40;
    Random random(1);
    Matrix basis = Matrix::Zero(std::min(count + spareAxes, centred.cols()), centred.cols());
    Matrix axes = basis.topRows(count);
    for (int round = 0; round < mostRounds; ++round) {
        orthonormaliseRows(basis, random);
        const Matrix coordinates = centred * basis.transpose();
        const Matrix rotation = leadingEigenvectors(coordinates.transpose() * coordinates, basis.rows());
        const Matrix before = std::exchange(axes, rotation.topRows(count) * basis);
        if (axes.cwiseProduct(before).rowwise().sum().cwiseAbs().minCoeff() > 1 - 1e-14)
            break;
        basis = rotation * (coordinates.transpose() * centred);
    }
    return axes;
}
} // namespace

Matrix Projection::project(const Matrix& samples) const
{
    return (samples.rowwise() - mean) * axes.transpose();
}

Matrix Projection::restore(const Matrix& coordinates) const
{
    return (coordinates * axes).rowwise() + mean;
}

Projection principalComponents(const Matrix& samples, Index count)
{
    constexpr Index widestExact = 256;
    const Index columns = samples.cols();
    count = std::clamp<Index>(count, 0, columns);
    Projection result{Vector::Zero(columns), Matrix::Identity(count, columns), Vector::Zero(count)};
    if (samples.size() == 0)
        return result;

    // Measuring from the first sample makes a constant column exactly zero.
    Matrix centred = samples.rowwise() - samples.row(0);
    const Vector offset = centred.colwise().mean();
    centred.rowwise() -= offset;
    result.mean = samples.row(0) + offset;
    const double reach = centred.cwiseAbs().maxCoeff();
    if (reach == 0 || count == 0)
        return result;
    centred /= reach; // So that squares neither overflow nor vanish.

    result.axes = columns <= widestExact ? leadingEigenvectors(centred.transpose() * centred, count)
                                         : leadingAxesOfWideTable(centred, count);
    for (auto axis : result.axes.rowwise()) {
        const double nearlyLargest = axis.cwiseAbs().maxCoeff() * (1 - 1e-9);
        const auto largest = std::find_if(axis.begin(), axis.end(),
                                          [&](double value) { return std::abs(value) >= nearlyLargest; });
        if (largest != axis.end() && *largest < 0)
            axis = -axis;
    }
    result.explained = (centred * result.axes.transpose()).colwise().squaredNorm() / centred.squaredNorm();
    return result;
}

} // namespace nc
