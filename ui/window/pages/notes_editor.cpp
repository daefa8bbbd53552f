#include "ui/window/pages/notes_editor.h"

#include "core/learning/rule.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/markup_label.h"
#include "ui/widgets/parameter_field.h"
#include "ui/window/workspace.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QTabWidget>

#include <ranges>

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

void writeInPresentLanguage(Localised& target, const QString& text)
{
    // A text with no language given is taken for English.
    const bool isCommon = language() == "en" && target.texts.contains("") && !target.texts.contains("en");
    target.texts[isCommon ? "" : language()] = text.toStdString();
    if (text.isEmpty() && target.texts.size() == 1)
        target.texts.clear();
}

template <class Number>
void addLimit(QFormLayout& form, const Parameter& parameter, std::optional<Number>& limit,
              const std::function<void()>& stored, double unit = 1)
{
    auto* isSet = new QCheckBox;
    auto* field = new ParameterField(parameter, ParameterField::Shape::Compact);
    const auto value =
        std::make_shared<double>(limit ? static_cast<double>(*limit) * unit : parameter.initial);
    isSet->setAccessibleName(plain(parameter.title));
    isSet->setChecked(limit.has_value());
    field->setValue(*value);
    const auto store = [=, &limit] {
        limit = isSet->isChecked() ? std::optional(static_cast<Number>(*value / unit)) : std::nullopt;
        stored();
    };
    QObject::connect(isSet, &QCheckBox::toggled, field, store);
    QObject::connect(field, &ParameterField::edited, field, [=](double typed) {
        field->setValue(*value = typed);
        isSet->setChecked(true);
        store();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(isSet);
    row->addWidget(field, 1);
    field->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    form.addRow(row);
}

NotesEditor::Parts settingsOf(const Setup& setup)
{
    NotesEditor::Parts parts;
    const auto add = [&parts](const std::string& id, const Message& title) {
        if (std::ranges::none_of(parts, [&](const auto& part) { return part.first == id; }))
            parts.emplace_back(id, markupToPlain(markup(title)));
    };
    add("rule", Message::tr("Rule"));
    add("activation", Message::tr("Activation"));
    add("net", Message::tr("Match by"));
    for (const Stage& stage : setup.plan) {
        for (const Parameter& parameter : stage.rule->parameters)
            add(parameter.id, parameter.title);
    }
    for (const Layer& layer : setup.network.layers) {
        if (layer.isInput())
            continue;
        for (const Parameter& parameter : layer.activation->kind->parameters)
            add(parameter.id, parameter.title);
    }
    return parts;
}

NotesEditor::Parts hideableParts(const Setup& setup)
{
    NotesEditor::Parts parts;
    for (const auto& [id, title] : Workspace::panels() | std::views::drop(1))
        parts.emplace_back(id, plain(Message::tr("Panel: %1").arg(title)));
    parts.emplace_back("data", plain(Message::tr("The Data section")));
    parts.emplace_back("learning", plain(Message::tr("The Learning section")));
    std::ranges::move(settingsOf(setup), std::back_inserter(parts));
    return parts;
}
} // namespace

NotesEditor::NotesEditor(Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_notes(session.notes()),
      m_challenge(m_notes.challenge.value_or(Challenge())), m_tabs(new QTabWidget),
      m_preview(new MarkupLabel(
          markup(Message::tr("Formulas go between dollar signs: \\$w\\_1 x\\_1\\$ gives $w_1 x_1$.")))),
      m_unknown(new QLabel)
{
    session.player().pause();
    session.player().sync();
    setWindowTitle(tr("Lesson notes"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_tabs->addTab(createTextsTab(), tr("Text"));
    m_tabs->addTab(createStopsTab(), tr("Stops"));
    m_tabs->addTab(createChallengeTab(), tr("Challenge"));
    const Setup& setup = session.scene().state().setup;
    m_tabs->addTab(createChecklist(hideableParts(setup), m_notes.hidden), tr("Hide"));
    Parts settings = settingsOf(setup);
    settings.emplace_back("prepare", tr("Preparing the data"));
    m_tabs->addTab(createChecklist(settings, m_notes.askedFor), tr("Keep in sight"));
    m_preview->setFixedHeight(qRound(72 * magnification()));
    m_unknown->setObjectName("failure");
    m_unknown->setTextFormat(Qt::PlainText);
    m_unknown->hide();
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Done"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons->addButton(tr("Discard"), QDialogButtonBox::DestructiveRole), &QPushButton::clicked, this,
            &NotesEditor::discard);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_preview);
    layout->addWidget(m_unknown);
    layout->addWidget(buttons);
    resize(QSize(620, 580).boundedTo(screen()->availableSize() - QSize(0, 50)));
    m_tabs->currentWidget()->findChild<QPlainTextEdit*>()->setFocus();
    session.beginGesture();
}

void NotesEditor::apply()
{
    const bool isBlank = m_challenge == Challenge{.isOutdated = m_challenge.isOutdated};
    m_notes.challenge = isBlank ? std::nullopt : std::optional(m_challenge);
    if (m_notes != m_session.notes())
        m_hasEdited |= m_session.edit(tr("Edit the notes"), [this](Draft& draft) { draft.notes = m_notes; });
}

void NotesEditor::discard()
{
    if (m_hasEdited)
        m_session.documents().undo();
    reject();
}

void NotesEditor::done(int result)
{
    m_session.endGesture();
    QDialog::done(result);
}

QPlainTextEdit* NotesEditor::createBox(const char* name, int lines, const std::function<Localised*()>& target)
{
    auto* box = new NoteBox(target() ? localised(*target()) : QString());
    box->setObjectName(name);
    box->setTabChangesFocus(true);
    box->setMinimumHeight(lines * box->fontMetrics().lineSpacing() + 18);
    if (lines < 4)
        box->setMaximumHeight(box->minimumHeight());
    connect(box, &QPlainTextEdit::textChanged, this, [this, box, target] {
        const QString text = box->toPlainText();
        const bool isTooLong = text.size() > longestTypedNote;
        m_preview->setMarkup(
            isTooLong
                ? markup(Message::tr("Only the first %1 characters will be kept.").arg(longestTypedNote))
                : text);
        const QStringList unknown = unknownCommands(text.left(longestTypedNote));
        m_unknown->setText(tr("Not known, and shown as typed: %1").arg(unknown.mid(0, 8).join(' ')));
        m_unknown->setVisible(!unknown.isEmpty());
        if (target() && text != localised(*target()))
            writeInPresentLanguage(*target(), text.left(longestTypedNote));
        apply();
    });
    return box;
}

QWidget* NotesEditor::createTextsTab()
{
    auto* tab = new QWidget;
    auto* form = new QFormLayout(tab);
    const auto add = [&](const QString& label, const char* name, int lines, Localised& text) {
        form->addRow(label, createBox(name, lines, [&text] { return &text; }));
    };
    add(tr("Title"), "title", 1, m_notes.title);
    add(tr("Chapter"), "chapter", 1, m_notes.chapter);
    add(tr("Text"), "text", 4, m_notes.text);
    add(tr("Question"), "question", 2, m_notes.question);
    add(tr("Answer"), "answer", 2, m_notes.answer);
    add(tr("Try"), "try", 2, m_notes.exercise);
    add(tr("Source"), "source", 1, m_notes.source);
    return tab;
}

QWidget* NotesEditor::createStopsTab()
{
    m_stops = new QListWidget;
    m_stops->setAccessibleName(tr("Stops"));
    const auto chosen = [this] {
        const int row = m_stops->currentRow();
        return row >= 0 && row < std::ssize(m_notes.stops) ? &m_notes.stops[row].text : nullptr;
    };
    m_stopText = createBox("stop", 4, chosen);
    m_stopText->setPlaceholderText(tr("What to say when play pauses here"));
    m_stopText->setEnabled(false);
    auto* add = new QPushButton(tr("Add a stop at step %1").arg(m_session.scene().snapshot->step()));
    auto* remove = new QPushButton(tr("Remove"));
    remove->setEnabled(false);
    auto* renew = new QPushButton(tr("It still holds"));
    renew->setToolTip(tr("The run has changed since this stop was written, so play skips it"));
    connect(renew, &QPushButton::clicked, this, [this] {
        m_notes.stops[m_stops->currentRow()].isOutdated = false;
        listStops(m_stops->currentRow());
        apply();
    });
    connect(m_stops, &QListWidget::currentRowChanged, m_stopText, [this, chosen, remove, renew](int row) {
        renew->setVisible(chosen() && m_notes.stops[row].isOutdated);
        const QSignalBlocker quiet(m_stopText);
        m_stopText->setPlainText(chosen() ? localised(*chosen()) : QString());
        m_stopText->setEnabled(chosen() != nullptr);
        remove->setEnabled(chosen() != nullptr);
    });
    connect(add, &QPushButton::clicked, this, &NotesEditor::addStopHere);
    connect(remove, &QPushButton::clicked, this, [this] {
        const int row = m_stops->currentRow();
        m_notes.stops.erase(m_notes.stops.begin() + row);
        listStops(std::max(row - 1, 0));
        apply();
    });

    auto* tab = new QWidget;
    auto* grid = new QGridLayout(tab);
    grid->addWidget(m_stops, 0, 0);
    grid->addWidget(m_stopText, 0, 1, 1, 2);
    grid->addWidget(add, 1, 0);
    grid->addWidget(remove, 1, 1, Qt::AlignLeft);
    grid->addWidget(renew, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 2);
    renew->hide();
    listStops(0);
    return tab;
}

void NotesEditor::listStops(int current)
{
    m_stops->clear();
    for (const LessonStop& stop : m_notes.stops)
        m_stops->addItem((stop.isOutdated ? tr("Step %1 (skipped)") : tr("Step %1")).arg(stop.step));
    m_stops->setCurrentRow(current);
}

void NotesEditor::addStopHere()
{
    const Step step = m_session.scene().snapshot->step();
    auto stop = std::ranges::lower_bound(m_notes.stops, step, {}, &LessonStop::step);
    if (stop == m_notes.stops.end() || stop->step != step)
        stop = m_notes.stops.insert(stop, {step, {}});
    stop->isOutdated = false;
    listStops(static_cast<int>(stop - m_notes.stops.begin()));
    apply();
    m_tabs->setCurrentWidget(m_stops->parentWidget());
    m_stopText->setFocus();
}

QWidget* NotesEditor::createChallengeTab()
{
    auto* tab = new QWidget;
    auto* form = new QFormLayout(tab);
    QPlainTextEdit* task = createBox("task", 3, [this] { return &m_challenge.text; });
    task->setPlaceholderText(tr("The task. It is met when every ticked limit holds on this data."));
    form->addRow(task);
    auto* setHere = new QPushButton(tr("The data has changed: set the challenge on it as it is now"));
    setHere->setAutoDefault(false);
    form->addRow(setHere);
    setHere->setVisible(m_challenge.isOutdated);
    const auto renew = [this, setHere] {
        m_challenge.isOutdated = false;
        setHere->hide();
        apply();
    };
    connect(setHere, &QPushButton::clicked, this, renew);
    constexpr auto real = Parameter::Kind::Real;
    constexpr auto whole = Parameter::Kind::Integer;
    addLimit(*form,
             {"accuracy", Message::tr("Per cent right, at least"), Message::tr("Of the training samples."),
              real, 100, 0, 100},
             m_challenge.accuracy, renew, 100);
    addLimit(
        *form,
        {"loss", Message::tr("Loss, at most"), Message::tr("As the error curve shows it."), real, 0.01, 0},
        m_challenge.loss, renew);
    addLimit(*form,
             {"steps", Message::tr("Steps, at most"),
              Message::tr("0 means that the weights are set by hand."), whole, 0, 0, 1e9},
             m_challenge.steps, renew);
    addLimit(*form,
             {"weights", Message::tr("Weights, at most"), Message::tr("In the whole network."), whole, 10, 0},
             m_challenge.weights, renew);
    return tab;
}

QWidget* NotesEditor::createChecklist(const Parts& parts, std::vector<std::string>& checked)
{
    auto* tab = new QWidget;
    auto* grid = new QGridLayout(tab);
    grid->setAlignment(Qt::AlignTop);
    const int rows = static_cast<int>(parts.size() + 1) / 2;
    for (const auto& [id, title] : parts) {
        auto* box = new QCheckBox(title);
        box->setChecked(std::ranges::count(checked, id) > 0);
        connect(box, &QCheckBox::toggled, this, [this, &checked, id = id](bool isChecked) {
            std::erase(checked, id);
            if (isChecked)
                checked.push_back(id);
            apply();
        });
        grid->addWidget(box, grid->count() % rows, grid->count() / rows);
    }
    return tab;
}

} // namespace nc
