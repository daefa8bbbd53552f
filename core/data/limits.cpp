#include "core/data/limits.h"

#include "core/base/message.h"

namespace nc {

void limitCells(Index rows, Index columns)
{
    if (rows > tableLimits::rows || columns > tableLimits::columns || rows * columns > tableLimits::cells) {
        throw Error(
            Message::tr("%1 rows of %2 values are too many: the limits are %3 rows, %4 columns and %5 "
                        "values in all")
                .arg(rows)
                .arg(columns)
                .arg(tableLimits::rows)
                .arg(tableLimits::columns)
                .arg(tableLimits::cells));
    }
}

} // namespace nc
