#pragma once

#include <QString>

namespace nc {

// Work on what Qt's generator writes. Quotes and angle brackets in its texts are escaped, so only tags can
// match.

/// Mends its faults, and names it.
QByteArray mendedSvg(QString generated, const QString& title);

/// With its letters as shapes, which need no font. The text stays, unseen, to be searched and copied.
QString withOutlinedText(const QString& generated);

} // namespace nc
