#include "ui/data/preparation_table.h"

#include "core/experiment/preparation.h"
#include "ui/files/dialogs.h"
#include "ui/text/translate.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>
#include <QVBoxLayout>

namespace nc {

void showPreparation(QWidget* parent, const Samples& data)
{
    const std::vector<PreparationStep> steps = preparationOf(data);
    auto* dialog = new QDialog(parent->window());
    dialog->setWindowTitle(plain(Message::tr("Preparation")));
    auto* note = new QLabel(plain(
        steps.empty()
            ? Message::tr("The network receives this data as it is.")
            : Message::tr("These numbers come from the training rows. Once the network has learnt, they stay "
                          "with its weights, for every table that it is given.")));
    note->setWordWrap(true);
    auto* table = new QTableWidget(static_cast<int>(steps.size()), 2);
    table->setHorizontalHeaderLabels(
        {plain(Message::tr("In the data")), plain(Message::tr("For the network"))});
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setStretchLastSection(true);
    for (int row = 0; row < table->rowCount(); ++row) {
        table->setItem(row, 0, new QTableWidgetItem(plain(steps[row].subject)));
        table->setItem(row, 1, new QTableWidgetItem(plain(steps[row].becomes)));
    }
    table->resizeColumnToContents(0);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(plain(Message::tr("Close")), QDialogButtonBox::RejectRole);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(note);
    layout->addWidget(table, 1);
    layout->addWidget(buttons);
    table->setVisible(!steps.empty());
    dialog->resize(560, steps.empty() ? 0 : 380);
    openDialog(dialog);
}

} // namespace nc
