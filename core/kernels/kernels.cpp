// Highway compiles this file once for each set of vector instructions, and the *-inl.h headers with it.
#include "core/kernels/kernels.h"
#include "core/kernels/targets.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/aligned_allocator.h>
#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();

#include "core/kernels/lanes-inl.h"

#include "core/kernels/rows-inl.h"
#include "core/kernels/sigmoids-inl.h"

#include "core/kernels/product-inl.h"
#include "core/kernels/sigmoid_layers-inl.h"

namespace nc::HWY_NAMESPACE {
Kernels targetKernels()
{
    return {.dotRows = sumRows<Products>,
            .squaredDistances = sumRows<SquaredDifferences>,
            .combineRows = combineRows,
            .addOuter = outer<true>,
            .setOuter = outer<false>,
            .multiply = multiply,
            .tanh = SigmoidLayer<Tanh>::kernels(),
            .logistic = SigmoidLayer<Logistic>::kernels()};
}
} // namespace nc::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nc {

HWY_EXPORT(targetKernels);

Kernels chooseKernels()
{
    return HWY_DYNAMIC_DISPATCH(targetKernels)();
}

} // namespace nc
#endif
