#pragma once

#include <Eigen/Core>

#include <cstdint>
#include <limits>

namespace nc {

using Index = Eigen::Index;
using Step = std::int64_t;

/// Row-major, so that one neuron's weights, or one sample, lie together.
using Matrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using Mask = Eigen::Array<bool, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using Vector = Eigen::RowVectorXd;

inline constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// Equal in shape and in every element. Eigen's == demands equal shapes.
template <class A, class B>
bool identical(const Eigen::DenseBase<A>& a, const Eigen::DenseBase<B>& b)
{
    return a.rows() == b.rows() && a.cols() == b.cols() && (a.derived().array() == b.derived().array()).all();
}

} // namespace nc
