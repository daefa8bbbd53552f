#include "ui/window/pages/notes_dialog.h"

#include "ui/window/pages/note_boxes.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>

namespace nc {

NotesDialog::NotesDialog(Session& session, QString action, QWidget* parent)
    : QDialog(parent), notes(session.notes()), m_session(session), m_action(std::move(action)),
      m_preview(new NotePreview)
{
    session.player().pause();
    session.player().sync();
    session.beginGesture();
    setAttribute(Qt::WA_DeleteOnClose);
    connect(m_preview, &NotePreview::typed, this, &NotesDialog::apply);
}

void NotesDialog::setContent(QWidget* content)
{
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Done"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons->addButton(tr("Discard"), QDialogButtonBox::DestructiveRole), &QPushButton::clicked, this,
            [this] {
                if (m_hasEdited)
                    m_session.documents().undo();
                reject();
            });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(content, 1);
    layout->addWidget(m_preview);
    layout->addWidget(buttons);
    resize(QSize(620, 580).boundedTo(screen()->availableSize() - QSize(0, 50)));
}

QPlainTextEdit* NotesDialog::createBox(const char* name, int lines, Localised& text)
{
    return m_preview->createBox(name, lines, text);
}

void NotesDialog::apply()
{
    if (notes != m_session.notes())
        m_hasEdited |= m_session.edit(m_action, [this](Draft& draft) { draft.notes = notes; });
}

void NotesDialog::done(int result)
{
    m_session.endGesture();
    QDialog::done(result);
}

} // namespace nc
