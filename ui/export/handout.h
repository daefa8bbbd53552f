#pragma once

#include "core/course/exercises.h"
#include "ui/export/files.h"
#include "ui/session/scene.h"

namespace nc {

/// A PDF of the notes, the network, the data, the window's figures at the scene's step and the worked table.
Task<QByteArray> handoutPdf(Notes notes, Scene scene, bool greyscale);

/// A PDF with a page for each variant, and its answer key as NAME-answers.pdf.
ExportTask exerciseSheets(Notes notes, Setup setup, ExercisePlan plan, QString path, bool greyscale);

} // namespace nc
