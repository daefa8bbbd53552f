#include "core/data/patterns.h"

#include "core/base/random.h"

#include <array>
#include <numeric>

namespace nc {

namespace {
/// Lines through points "xy", with x and y from 0 to 8 and y downward. A space lifts the pen.
constexpr std::array<std::string_view, glyphs.size()> glyphStrokes{"080330508388 0686",            // A
                                                                   "08006082640464866808",         // B
                                                                   "802002062888",                 // C
                                                                   "00508385580800",               // D
                                                                   "80000888 0464",                // E
                                                                   "800008 0464",                  // F
                                                                   "8020020628888454",             // G
                                                                   "0008 8088 0484",               // H
                                                                   "2060 4048 2868",               // I
                                                                   "408086682806",                 // J
                                                                   "0008 803404 3488",             // K
                                                                   "000888",                       // L
                                                                   "0800448088",                   // M
                                                                   "08008880",                     // N
                                                                   "206082866828060220",           // O
                                                                   "080060826404",                 // P
                                                                   "206082855828060220 5588",      // Q
                                                                   "080060826404 4488",            // R
                                                                   "8020022464866808",             // S
                                                                   "0080 4048",                    // T
                                                                   "000628688680",                 // U
                                                                   "004880",                       // V
                                                                   "0008448880",                   // W
                                                                   "0088 8008",                    // X
                                                                   "004480 4448",                  // Y
                                                                   "00800888",                     // Z
                                                                   "305072765838161230",           // 0
                                                                   "224048 2868",                  // 1
                                                                   "01206082640888",               // 2
                                                                   "006082643464866808",           // 3
                                                                   "100686 6268",                  // 4
                                                                   "80000464866808",               // 5
                                                                   "702002062868866404",           // 6
                                                                   "008038",                       // 7
                                                                   "2060826424062868866424022060", // 8
                                                                   "186886826020022484"};          // 9

bool isOnStroke(std::string_view strokes, const Eigen::Vector2d& place)
{
    constexpr double halfWidth = 1.15;
    const auto pointAt = [&](std::size_t i) {
        return Eigen::Vector2d(strokes[i] - '0', strokes[i + 1] - '0');
    };
    for (std::size_t i = 0; i + 3 < strokes.size(); i += 2) {
        if (strokes[i + 2] == ' ')
            i += 3;
        const Eigen::Vector2d along = pointAt(i + 2) - pointAt(i);
        const Eigen::Vector2d offset = place - pointAt(i);
        const double share = std::clamp(offset.dot(along) / along.squaredNorm(), 0.0, 1.0);
        if ((offset - share * along).norm() <= halfWidth)
            return true;
    }
    return false;
}

/// Where the middle of a cell is, from 0 to 1.
double middleOfCell(Index cell, Index cells)
{
    return (static_cast<double>(cell) + 0.5) / static_cast<double>(cells);
}
} // namespace

Raster Raster::of(Index size, Index columns)
{
    if (columns > 0 && size % columns == 0)
        return {columns, size / columns};
    Index rows = std::max<Index>(1, static_cast<Index>(std::sqrt(static_cast<double>(size))));
    while (size % rows != 0)
        --rows;
    return {size / rows, rows};
}

Vector glyphPattern(char glyph, Raster raster)
{
    Vector pattern(raster.size());
    for (Index i = 0; i < raster.size(); ++i) {
        const Eigen::Vector2d place(10 * middleOfCell(i % raster.columns, raster.columns) - 1,
                                    10 * middleOfCell(i / raster.columns, raster.rows) - 1);
        pattern(i) = isOnStroke(glyphStrokes.at(glyphs.find(glyph)), place) ? 1 : -1;
    }
    return pattern;
}

Vector randomPattern(Index size, Random& random)
{
    Vector pattern(size);
    for (double& cell : pattern)
        cell = 2 * random.below(2) - 1;
    return pattern;
}

Vector resampled(const Vector& pattern, Raster from, Raster to)
{
    for (const char glyph : glyphs) {
        if (glyphPattern(glyph, from) == pattern)
            return glyphPattern(glyph, to);
    }
    Vector result(to.size());
    for (Index i = 0; i < to.size(); ++i) {
        const Index column = (2 * (i % to.columns) + 1) * from.columns / (2 * to.columns);
        const Index row = (2 * (i / to.columns) + 1) * from.rows / (2 * to.rows);
        result(i) = pattern(row * from.columns + column);
    }
    return result;
}

Vector withNoise(Vector pattern, Index count, Random& random)
{
    std::vector<int> order(pattern.size());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    for (Index i = 0; i < std::min(count, pattern.size()); ++i)
        pattern(order[i]) = pattern(order[i]) > 0 ? -1 : 1;
    return pattern;
}

} // namespace nc
