#pragma once

// The options that say how an exported figure looks. Bad values throw a UsageError.
#include "app/options.h"
#include "ui/export/settings.h"

namespace nc {

void declareLookOptions(QCommandLineParser& parser);

/// The view's settings with the command line's in their place.
ExportSettings exportSettingsOf(const QCommandLineParser& parser, const View& view);

/// The view with the command line's title, axis labels and legend for this figure.
View withWordings(const QCommandLineParser& parser, const Figure& figure, const QString& name, View view);

std::optional<double> numberWithin(const QCommandLineParser& parser, const QString& name, double least,
                                   double most);

} // namespace nc
