#include "core/data/scaling.h"

#include <cmath>

namespace nc {

Scaling Scaling::standardising(const Matrix& values, const std::vector<int>& rows)
{
    Vector mean = Vector::Zero(values.cols());
    Vector squares = mean;
    if (rows.empty())
        return {mean, squares};
    // Huge columns are brought down by a power of two, which is exact, so that no sum or square overflows.
    const Vector unit = values.cwiseAbs().colwise().maxCoeff().unaryExpr(
        [](double largest) { return largest > 1e100 ? std::ldexp(1.0, std::ilogb(largest)) : 1.0; });
    // Measured from one row, so that a constant column comes out exactly constant.
    const Vector origin = values.row(rows.front()).cwiseQuotient(unit);
    const auto count = static_cast<double>(rows.size());
    for (const int row : rows)
        mean += values.row(row).cwiseQuotient(unit) - origin;
    mean = origin + mean / count;
    for (const int row : rows)
        squares += (values.row(row).cwiseQuotient(unit) - mean).cwiseAbs2();
    return {mean.cwiseProduct(unit), (squares / count).cwiseSqrt().cwiseProduct(unit)};
}

Scaling Scaling::bipolar(const Matrix& values)
{
    const double low = values.minCoeff() / 2;
    const double high = values.maxCoeff() / 2;
    return {Vector::Constant(values.cols(), high + low), Vector::Constant(values.cols(), high - low)};
}

Matrix Scaling::applied(Matrix values) const
{
    if (size() > 0) {
        for (auto row : values.rowwise())
            row = (divisor.array() > 0).select((row - offset).cwiseQuotient(divisor), 0);
    }
    return values;
}

Matrix Scaling::undone(Matrix values) const
{
    if (size() > 0)
        values = (values * divisor.asDiagonal()).rowwise() + offset;
    return values;
}

} // namespace nc
