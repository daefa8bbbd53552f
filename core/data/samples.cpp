#include "core/data/samples.h"

#include "core/base/numbers.h"
#include "core/base/random.h"

#include <map>
#include <numeric>

namespace nc {

namespace {
constexpr std::size_t mostUnnamedClasses = 32;

/// The value that stands for "no" if the targets hold only that and 1.
std::optional<double> lowTarget(const Matrix& targets)
{
    for (const double low : {0.0, -1.0}) {
        if ((targets.array() == 1 || targets.array() == low).all())
            return low;
    }
    return std::nullopt;
}
} // namespace

Matrix classCodes(int classes, double low, bool oneHot)
{
    Matrix codes = Matrix::Constant(classes, classes, low);
    codes.diagonal().setOnes();
    return classes == 2 && !oneHot ? Matrix(codes.col(1)) : codes;
}

Samples::Samples(Dataset dataset) : m_dataset(std::move(dataset))
{
    split();
    const Matrix& inputs = m_dataset.inputs;
    m_mean = m_deviation = Vector::Zero(inputs.cols());
    if (!m_trainingRows.empty()) {
        // Huge columns are brought down by a power of two, which is exact, so that no sum or square
        // overflows.
        const Vector unit = inputs.cwiseAbs().colwise().maxCoeff().unaryExpr(
            [](double largest) { return largest > 1e100 ? std::ldexp(1.0, std::ilogb(largest)) : 1.0; });
        // Measured from one row, so that a constant column comes out exactly constant.
        const Vector origin = inputs.row(m_trainingRows.front()).cwiseQuotient(unit);
        const auto count = static_cast<double>(m_trainingRows.size());
        for (const int row : m_trainingRows)
            m_mean += inputs.row(row).cwiseQuotient(unit) - origin;
        m_mean = origin + m_mean / count;
        for (const int row : m_trainingRows)
            m_deviation += (inputs.row(row).cwiseQuotient(unit) - m_mean).cwiseAbs2();
        m_mean = m_mean.cwiseProduct(unit);
        m_deviation = (m_deviation / count).cwiseSqrt().cwiseProduct(unit);
    }
    m_isPrepared = m_dataset.scale != Scale::None || !m_dataset.features.empty();
    if (m_isPrepared)
        m_x = prepared(inputs);
    findClasses();
}

void Samples::split()
{
    m_trainingRows.resize(size());
    std::iota(m_trainingRows.begin(), m_trainingRows.end(), 0);
    const Index tests = std::min<Index>(std::llround(m_dataset.testFraction * size()), size() - 1);
    if (tests <= 0)
        return;
    Random(1).shuffle(m_trainingRows);
    m_testRows.assign(m_trainingRows.end() - tests, m_trainingRows.end());
    m_trainingRows.resize(size() - tests);
    std::ranges::sort(m_trainingRows);
    std::ranges::sort(m_testRows);
}

void Samples::findClasses()
{
    m_classNames = m_dataset.classNames;
    m_labels = m_dataset.labels;
    if (!hasTargets())
        return;
    const std::optional<double> low = lowTarget(d());
    if (!m_classNames.empty()) {
        // A class with no rows still needs a code, for the first point that is added to it.
        m_codes = classCodes(classCount(), low.value_or(0), d().cols() > 1);
        if (m_codes.cols() != d().cols())
            m_codes = Matrix::Constant(classCount(), d().cols(), low.value_or(0));
        for (Index row = 0; row < size(); ++row)
            m_codes.row(m_labels[row]) = d().row(row);
        return;
    }
    if (!low)
        return;

    // Keyed last column first, so that one-hot classes come out in the order of their columns.
    const auto keyOf = [&](Index row) {
        const Vector reversed = d().row(row).reverse();
        return std::vector<double>(reversed.begin(), reversed.end());
    };
    std::map<std::vector<double>, int> classes;
    if (d().cols() == 1)
        classes = {{{*low}, 0}, {{1}, 0}};
    for (Index row = 0; row < size() && classes.size() <= mostUnnamedClasses; ++row)
        classes[keyOf(row)];
    if (classes.size() > mostUnnamedClasses)
        return;
    m_codes.resize(std::ssize(classes), d().cols());
    for (auto& [key, label] : classes) {
        label = classCount();
        std::ranges::reverse_copy(key, m_codes.row(label).begin());
        std::string name;
        for (const double value : m_codes.row(label))
            name += (name.empty() ? "" : ", ") + roundedNumber(value);
        m_classNames.push_back(name);
    }
    for (Index row = 0; row < size(); ++row)
        m_labels.push_back(classes[keyOf(row)]);
}

Matrix Samples::scaled(const Matrix& rows) const
{
    Matrix result = rows;
    for (auto row : result.rowwise()) {
        if (m_dataset.scale == Scale::Standardise)
            row = (m_deviation.array() > 0).select((row - m_mean).cwiseQuotient(m_deviation), 0);
        else if (m_dataset.scale == Scale::Unit)
            row.stableNormalize(); // A zero vector has no direction, and stays as it is.
    }
    return result;
}

Matrix Samples::unscaled(const Matrix& rows) const
{
    if (m_dataset.scale != Scale::Standardise)
        return rows;
    return (rows * m_deviation.asDiagonal()).rowwise() + m_mean;
}

Matrix Samples::prepared(const Matrix& rows) const
{
    Matrix columns = scaled(rows);
    if (m_dataset.features.empty())
        return columns;
    Matrix result(rows.rows(), std::ssize(m_dataset.features));
    for (Index j = 0; j < result.cols(); ++j) {
        const Feature& feature = m_dataset.features[j];
        result.col(j) = columns.col(feature.first);
        if (feature.kind == Feature::Kind::Product)
            result.col(j).array() *= columns.col(feature.second).array();
        else if (feature.kind == Feature::Kind::Sine)
            result.col(j) = result.col(j).array().sin();
    }
    return result;
}

} // namespace nc
