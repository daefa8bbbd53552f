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

/// A matrix and a vector. W is row by row with no gaps.
struct Sums {
    const double* w = nullptr;
    std::ptrdiff_t rows = 0;
    std::ptrdiff_t columns = 0;
    const double* x = nullptr;
    const double* start = nullptr; ///< Zeros if null. It may be the result itself.
    double* result = nullptr;
};

/// y = f(a·s) and its chain rule, for one f.
struct SigmoidKernels {
    using Size = std::ptrdiff_t;

    void (*value)(double a, const double* s, double* y, Size count);
    /// gradientᵢ *= f′ᵢ
    void (*chain)(double a, const double* y, double* gradient, Size count);

    // Learning sample by sample waits for each result in turn. These give the same bits as their two parts
    // do, but spare what lies between them the trip through memory.
    void (*dotRowsThenValue)(const Sums& sums, double a, double* y);
    void (*combineRowsThenChain)(const Sums& sums, double a, const double* y);
    /// deltaᵢ = (yᵢ − dᵢ)·f′ᵢ
    void (*errorThenChain)(double a, const double* y, const double* d, double* delta, Size count);
};

/// The arithmetic that training spends its time in, on one set of vector instructions.
struct Kernels {
    using Size = std::ptrdiff_t;

    /// resultᵢ = startᵢ + Σⱼ wᵢⱼxⱼ. A row's sum does not depend on the rows around it.
    void (*dotRows)(const Sums& sums);
    /// resultᵢ = startᵢ + Σⱼ (xⱼ − wᵢⱼ)², likewise.
    void (*squaredDistances)(const Sums& sums);
    /// resultⱼ = startⱼ + Σᵢ xᵢwᵢⱼ
    void (*combineRows)(const Sums& sums);
    /// wᵢⱼ += factor·uᵢxⱼ
    void (*addOuter)(double* w, Size rows, Size columns, double factor, const double* u, const double* x);
    /// wᵢⱼ = factor·uᵢxⱼ
    void (*setOuter)(double* w, Size rows, Size columns, double factor, const double* u, const double* x);
    void (*multiply)(const Product& product);
    SigmoidKernels tanh;
    SigmoidKernels logistic;
};

/// Asks the processor what it can do.
Kernels chooseKernels();

inline const Kernels& kernels()
{
    static const Kernels best = chooseKernels();
    return best;
}

} // namespace nc
