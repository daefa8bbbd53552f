#pragma once

#include "core/experiment/notes.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace nc {

class MarkupLabel;

/// Makes boxes for texts with formulas, in the language in use, and shows the one being typed as it will
/// look.
class NotePreview : public QWidget {
    Q_OBJECT

public:
    NotePreview();

    /// The text must outlive the box.
    QPlainTextEdit* createBox(const char* name, int lines, Localised& text);

signals:
    void typed();

private:
    MarkupLabel* m_preview;
    QLabel* m_unknown;
};

void writeInPresentLanguage(Localised& target, const QString& text);

} // namespace nc
