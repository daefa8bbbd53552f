#include "ui/window/pages/note_boxes.h"

#include "ui/text/markup.h"
#include "ui/text/translate.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/markup_label.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMimeData>
#include <QPlainTextEdit>

namespace nc {

namespace {
/// Within what a file may hold, so that whatever is saved opens again.
constexpr qsizetype longestTypedNote = 20'000;

/// Qt 6.4's own box crashes when it is given an empty clipboard.
class NoteBox : public QPlainTextEdit {
public:
    using QPlainTextEdit::QPlainTextEdit;

private:
    void insertFromMimeData(const QMimeData* source) override
    {
        if (source && source->hasText())
            insertPlainText(source->text());
    }
};

} // namespace

void writeInPresentLanguage(Localised& target, const QString& text)
{
    // A text with no language given is taken for English.
    const bool isCommon = language() == "en" && target.texts.contains("") && !target.texts.contains("en");
    target.texts[isCommon ? "" : language()] = text.toStdString();
    if (text.isEmpty() && target.texts.size() == 1)
        target.texts.clear();
}

NotePreview::NotePreview()
    : m_preview(new MarkupLabel(
          markup(Message::tr("Formulas go between dollar signs: \\$w\\_1 x\\_1\\$ gives $w_1 x_1$.")))),
      m_unknown(new QLabel)
{
    m_preview->setFixedHeight(qRound(72 * magnification()));
    m_unknown->setObjectName("failure");
    m_unknown->setTextFormat(Qt::PlainText);
    m_unknown->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_preview);
    layout->addWidget(m_unknown);
}

QPlainTextEdit* NotePreview::createBox(const char* name, int lines, Localised& target)
{
    auto* box = new NoteBox(localised(target));
    box->setObjectName(name);
    box->setTabChangesFocus(true);
    box->setMinimumHeight(lines * box->fontMetrics().lineSpacing() + 18);
    if (lines < 4)
        box->setMaximumHeight(box->minimumHeight());
    connect(box, &QPlainTextEdit::textChanged, this, [this, box, &target] {
        const QString text = box->toPlainText();
        const bool isTooLong = text.size() > longestTypedNote;
        m_preview->setMarkup(
            isTooLong
                ? markup(Message::tr("Only the first %1 characters will be kept.").arg(longestTypedNote))
                : text);
        const QStringList unknown = unknownCommands(text.left(longestTypedNote));
        m_unknown->setText(tr("Not known, and shown as typed: %1").arg(unknown.mid(0, 8).join(' ')));
        m_unknown->setVisible(!unknown.isEmpty());
        if (text != localised(target))
            writeInPresentLanguage(target, text.left(longestTypedNote));
        emit typed();
    });
    return box;
}

} // namespace nc
