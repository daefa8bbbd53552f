#include "ui/data/table_dialog.h"

#include "core/experiment/fit.h"
#include "ui/data/suiting.h"
#include "ui/data/table_preview.h"
#include "ui/text/translate.h"
#include "ui/widgets/markup_label.h"
#include "ui/widgets/parameter_field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace nc {

namespace {
QComboBox* addLabelledChoice(QBoxLayout& row, const QString& name, const QString& title)
{
    QComboBox* box = createComboBox();
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* label = new QLabel(title);
    label->setObjectName("quiet");
    label->setBuddy(box);
    row.addWidget(label);
    row.addWidget(box);
    row.addSpacing(10);
    return box;
}

Message summaryOfTable(const Table& table)
{
    const Dataset& dataset = table.dataset;
    std::vector<Message> parts{Message::tr("%n row(s)", nullptr, dataset.inputs.rows()),
                               Message::tr("%n input(s)", nullptr, dataset.inputs.cols())};
    if (dataset.classNames.size() == 1)
        parts.push_back(Message::tr("only one class"));
    else if (!dataset.classNames.empty())
        parts.push_back(Message::tr("%n classes", nullptr, std::ssize(dataset.classNames)));
    else if (dataset.targets.cols() > 0)
        parts.push_back(Message::tr("%n numeric target(s)", nullptr, dataset.targets.cols()));
    else
        parts.push_back(Message::tr("no class or target"));
    if (!table.skippedLines.empty())
        parts.push_back(Message::tr("%1 skipped").arg(table.skippedLines.size()));
    return joined(parts, " · ");
}
} // namespace

TableDialog::TableDialog(TableRequest request, QWidget* parent)
    : QDialog(parent), m_request(std::move(request)), m_preview(new TablePreview),
      m_progress(new QProgressBar)
{
    setWindowTitle(m_request.path.isEmpty() ? tr("Pasted table") : QFileInfo(m_request.path).fileName());
    resize(860, 560);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(10);
    layout->addLayout(createOptions());
    layout->addWidget(m_preview, 1);
    layout->addWidget(createMessages());

    m_classes = createComboBox();
    m_classes->setObjectName("classes");
    m_classes->setAccessibleName(tr("Classes to tell apart"));
    m_classes->setFixedWidth(260);
    m_classes->hide();
    connect(m_classes, &QComboBox::activated, this, [this](int index) {
        m_request.againstRest = index > 0 ? std::optional(m_reading->classes[index - 1]) : std::nullopt;
        read();
    });
    m_keepsWeights = new QCheckBox(tr("&Keep the trained weights"));
    m_keepsWeights->setToolTip(
        tr("The table has the columns that this network was trained on, so it can keep its "
           "weights and its scaling"));
    m_keepsWeights->setChecked(m_request.setup &&
                               originOf(m_request.setup->data->dataset()) == Origin::Table);
    m_keepsWeights->hide();
    m_progress->setAccessibleName(tr("Reading"));
    m_progress->hide();
    auto* buttons = new QDialogButtonBox;
    m_accept = buttons->addButton(tr("Use this table"), QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole)->setAutoDefault(false);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_classes);
    foot->addWidget(m_keepsWeights);
    foot->addWidget(m_progress, 1);
    foot->addWidget(buttons, 1);
    layout->addLayout(foot);
    m_accept->setDefault(true);
    m_accept->setFocus();

    connect(buttons, &QDialogButtonBox::accepted, this, &TableDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_preview, &TablePreview::roleChosen, this, &TableDialog::chooseRole);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &TableDialog::takeReading);
    connect(this, &QDialog::rejected, &m_watcher, &QFutureWatcherBase::cancel);
    read();
}

TableDialog::~TableDialog()
{
    m_watcher.cancel();
}

QLayout* TableDialog::createOptions()
{
    auto* row = new QHBoxLayout;
    m_separator = addLabelledChoice(*row, "separator", tr("&Separator"));
    for (const auto& [title, sign] : {std::pair(tr("Comma"), ','),
                                      {tr("Semicolon"), ';'},
                                      {tr("Tab"), '\t'},
                                      {tr("Spaces"), ' '},
                                      {tr("Bar |"), '|'},
                                      {tr("None"), noSeparator}})
        m_separator->addItem(title, int{sign});
    connect(m_separator, &QComboBox::activated, this, [this] {
        m_request.options.separator = static_cast<char>(m_separator->currentData().toInt());
        m_request.options.roles.clear(); // They were those of other columns.
        read();
    });

    m_decimalMark = addLabelledChoice(*row, "decimal", tr("&Decimal mark"));
    m_decimalMark->addItem(tr("Point"), int{'.'});
    m_decimalMark->addItem(tr("Comma"), int{','});
    connect(m_decimalMark, &QComboBox::activated, this, [this] {
        m_request.options.decimalMark = static_cast<char>(m_decimalMark->currentData().toInt());
        read();
    });

    m_encoding = addLabelledChoice(*row, "encoding", tr("&Encoding"));
    m_encoding->addItem(tr("Unicode"), QString());
    for (const QString name : {"windows-1251", "windows-1252", "windows-1250", "KOI8-R", "IBM866",
                               "ISO-8859-1", "UTF-16LE", "UTF-16BE", "GB18030", "Shift_JIS"})
        m_encoding->addItem(name, name);
    if (!m_request.encoding.isEmpty() && m_encoding->findData(m_request.encoding) < 0)
        m_encoding->addItem(m_request.encoding, m_request.encoding);
    m_encoding->setCurrentIndex(std::max(0, m_encoding->findData(m_request.encoding)));
    m_encoding->setEnabled(!m_request.path.isEmpty());
    connect(m_encoding, &QComboBox::currentIndexChanged, this, [this] {
        m_request.encoding = m_encoding->currentData().toString();
        m_request.text = nullptr;
        read();
    });

    m_header = new QCheckBox(tr("The first row holds &names"));
    connect(m_header, &QCheckBox::clicked, this, [this](bool isOn) {
        m_request.options.header = isOn;
        read();
    });
    row->addWidget(m_header, 1);
    return row;
}

QWidget* TableDialog::createMessages()
{
    m_summary = new MarkupLabel({}, {14});
    m_summary->setObjectName("summary");
    m_objection = new MarkupLabel({}, {13.5}, Colour::Alarm);
    m_objection->setObjectName("objection");
    m_remarks = new MarkupLabel({}, {12.5}, Colour::Muted);
    m_remarks->setObjectName("remarks");

    m_encodingOffers = new QWidget;
    m_encodingOffers->hide();
    auto* offers = new QHBoxLayout(m_encodingOffers);
    offers->setContentsMargins(0, 4, 0, 0);
    for (const auto& [title, name] : {std::pair(tr("Cyrillic"), "windows-1251"),
                                      {tr("Western European"), "windows-1252"},
                                      {tr("Central European"), "windows-1250"}}) {
        auto* button = new QPushButton(QString("%1 (%2)").arg(title, name));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this,
                [this, index = m_encoding->findData(QString(name))] { m_encoding->setCurrentIndex(index); });
        offers->addWidget(button);
    }
    offers->addStretch(1);

    auto* content = new QWidget;
    content->setObjectName("clear");
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{m_summary, m_objection, m_encodingOffers, m_remarks})
        column->addWidget(part);
    column->addStretch(1);
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setFixedHeight(104);
    scroller->setWidget(content);
    scroller->viewport()->setObjectName("clear");
    return scroller;
}

void TableDialog::chooseRole(Index column, ColumnRole role)
{
    TableOptions& options = m_request.options;
    const bool predicts = role == ColumnRole::Class || role == ColumnRole::Target;
    if (predicts || m_reading->table.labelColumn() == column)
        options.label.clear();
    // There is one class column or any number of targets, so the new choice displaces what cannot stay.
    std::erase_if(options.roles, [&](const auto& other) {
        return (predicts && other.second == ColumnRole::Class) ||
               (role == ColumnRole::Class && other.second == ColumnRole::Target);
    });
    options.roles[column] = role;
    read();
}

void TableDialog::read()
{
    m_isReading = true;
    m_acceptsWhenRead = false;
    m_watcher.cancel();
    m_watcher.setFuture(startReading(m_request));
    m_progress->setValue(0);
    m_accept->setEnabled(true);
    QTimer::singleShot(200, this, [this] { m_progress->setVisible(m_isReading); });
}

void TableDialog::takeReading()
{
    if (m_watcher.isCanceled() || !m_watcher.isFinished())
        return;
    m_isReading = false;
    m_reading = m_watcher.result();
    m_request.text = m_reading->text;
    m_progress->hide();
    m_preview->setTable({m_reading, &m_reading->table});
    showOptions();
    showOutcome();
    if (std::exchange(m_acceptsWhenRead, false) && m_reading->whyUnsuited.empty())
        accept();
    emit readingEnded();
}

void TableDialog::showOptions()
{
    const TableDialect& found = m_reading->table.dialect;
    const TableOptions& chosen = m_request.options;
    m_separator->setCurrentIndex(m_separator->findData(int{chosen.separator.value_or(found.separator)}));
    m_decimalMark->setCurrentIndex(
        m_decimalMark->findData(int{chosen.decimalMark.value_or(found.decimalMark)}));
    m_header->setChecked(chosen.header.value_or(found.header));

    m_classes->clear();
    m_classes->addItem(tr("Tell all the classes apart"));
    for (const std::string& name : m_reading->classes) {
        m_classes->addItem(tr("%1 against the rest").arg(QString::fromStdString(name)));
        if (name == m_request.againstRest)
            m_classes->setCurrentIndex(m_classes->count() - 1);
    }
    m_classes->setVisible(m_reading->classes.size() > 2);
    m_keepsWeights->setVisible(m_reading->continuesTraining && m_request.setup->learns());
}

void TableDialog::showOutcome()
{
    const Table& table = m_reading->table;
    const bool isUnsuited = !m_reading->whyUnsuited.empty();
    Message objection;
    if (table.fault) {
        objection = table.fault->message;
    } else if (isUnsuited && m_request.answerer) {
        objection =
            Message::tr("%1 Click a column's heading to change its role.").arg(m_reading->whyUnsuited);
    } else if (isUnsuited) {
        objection = Message::tr("%1 Click a column's heading to change its role, or go on with “%2”.")
                        .arg(m_reading->whyUnsuited)
                        .arg(titleOfLessonSuiting(table.dataset).toStdString());
    }
    m_objection->setMarkup(markup(objection));
    m_objection->setColour(table.fault ? Colour::Alarm : Colour::Accent);
    m_objection->setVisible(!objection.empty());
    m_encodingOffers->setVisible(m_reading->isEncodingAtFault);
    m_summary->setMarkup(markup(summaryOfTable(table)));
    m_summary->setVisible(!table.fault);
    m_remarks->setMarkup(markup(joined(table.remarks, " ")));
    m_accept->setText(m_request.answerer ? (m_request.needsScore ? tr("Test") : tr("Predict"))
                      : isUnsuited       ? tr("Open in “%1”").arg(titleOfLessonSuiting(table.dataset))
                                         : tr("Use this table"));
    m_accept->setEnabled(mayAccept());
    m_accept->setDefault(true);
}

bool TableDialog::mayAccept() const
{
    return !m_reading->table.fault && (!m_request.answerer || m_reading->whyUnsuited.empty());
}

bool TableDialog::keepsWeights() const
{
    return m_reading->continuesTraining && (m_keepsWeights->isChecked() || !m_request.setup->learns());
}

void TableDialog::accept()
{
    if (m_isReading)
        m_acceptsWhenRead = true;
    else if (mayAccept())
        QDialog::accept();
}

} // namespace nc
