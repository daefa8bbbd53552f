#pragma once

#include "core/analysis/exercises.h"
#include "ui/export/files.h"
#include "ui/figures/scene.h"

namespace nc {

/// A PDF of the notes, the network, the data, the window's figures at the scene's step and the worked table.
QByteArray handoutPdf(const Notes& notes, const Scene& scene, bool greyscale, const ExportProgress& progress);

/// A PDF with a page for each variant, and its answer key as NAME-answers.pdf.
std::vector<OutputFile> exerciseSheets(const Notes& notes, const Setup& setup, const ExercisePlan& plan,
                                       const QString& path, bool greyscale, const ExportProgress& progress);

} // namespace nc
