#pragma once

#include <cstddef>

namespace nc {

/// A matrix that lies in someone else's memory. Swapping the two steps transposes it, and a step of 0
/// repeats one row or column.
struct Strided {
    const double* data = nullptr;
    std::ptrdiff_t rowStep = 0;
    std::ptrdiff_t columnStep = 1;
};

/// result = start + factor·A·B, where A is rows × depth and B is depth × columns, and depth is at least 1.
struct Product {
    std::ptrdiff_t rows = 0;
    std::ptrdiff_t columns = 0;
    std::ptrdiff_t depth = 0;
    Strided a;
    Strided b;     ///< One of its steps must be 1.
    Strided start; ///< Zero if it has no data. It may be the result itself; its column step is 1.
    double factor = 1;
    double* result = nullptr; ///< Row by row, with no gaps.
};

/// An optimiser's step for some weights. It leaves their gradient at zero.
struct Descent {
    std::ptrdiff_t count = 0;
    double* weights = nullptr;
    double* gradient = nullptr;
    double* mean = nullptr;   ///< The last change, or Adam's mean gradient.
    double* square = nullptr; ///< Adam's mean squared gradient.
    double rate = 0;
    double meanMemory = 0;   ///< The momentum μ, or Adam's β₁.
    double squareMemory = 0; ///< Adam's β₂.
    /// What makes up for Adam's means having started from 0.
    double meanCorrection = 1;
    double squareCorrection = 1;
};

/// The arithmetic that training spends its time in, on one set of vector instructions. W is row by row with
/// no gaps. A null `start` counts as zeros, and `start` may be the result itself.
struct Kernels {
    using Size = std::ptrdiff_t;
    using OfMatrixAndVector = void (*)(const double* w, Size rows, Size columns, const double* x,
                                       const double* start, double* result);
    using OfEach = void (*)(double a, const double* s, double* y, Size count);

    /// resultᵢ = startᵢ + Σⱼ wᵢⱼxⱼ. A row's sum does not depend on the rows around it.
    OfMatrixAndVector dotRows;
    /// resultᵢ = startᵢ + Σⱼ (xⱼ − wᵢⱼ)², likewise.
    OfMatrixAndVector squaredDistances;
    /// resultⱼ = startⱼ + Σᵢ xᵢwᵢⱼ
    OfMatrixAndVector combineRows;
    /// wᵢⱼ += factor·uᵢxⱼ
    void (*addOuter)(double* w, Size rows, Size columns, double factor, const double* u, const double* x);
    void (*multiply)(const Product& product);
    void (*momentum)(const Descent& descent);
    void (*adam)(const Descent& descent);
    OfEach tanh;
    OfEach logistic;
};

/// Asks the processor what it can do.
Kernels chooseKernels();

inline const Kernels& kernels()
{
    static const Kernels best = chooseKernels();
    return best;
}

} // namespace nc
