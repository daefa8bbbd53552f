#include "ui/editor/weight_table.h"

#include "ui/editor/weight_model.h"
#include "ui/session/session.h"
#include "ui/text/translate.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/cells.h"
#include "ui/widgets/markup_label.h"
#include "ui/widgets/parameter_field.h"
#include "ui/widgets/undo_actions.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableView>

namespace nc {

namespace {
class WeightDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// An outline, since a fill would pass for a weight's colour.
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem unmarked = option;
        unmarked.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus);
        QStyledItemDelegate::paint(painter, unmarked, index);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(QPen(theme().accent, 2));
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
        }
    }

    /// Training changes the cells all the time, and must not overwrite what is being typed.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (!editor->property("isFilled").toBool())
            QStyledItemDelegate::setEditorData(editor, index);
        editor->setProperty("isFilled", true);
    }
};
} // namespace

WeightTable::WeightTable(Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_model(new WeightModel(session, this)), m_links(createComboBox()),
      m_table(new QTableView)
{
    setWindowTitle(tr("Weights"));
    m_links->setAccessibleName(tr("Link"));
    m_table->setAccessibleName(tr("Weights"));
    m_table->setModel(m_model);
    m_table->setItemDelegate(new WeightDelegate(this));
    m_table->setSelectionMode(QAbstractItemView::ContiguousSelection);
    m_table->horizontalHeader()->setDefaultSectionSize(76);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_links);
    layout->addWidget(m_table, 1);
    layout->addWidget(new MarkupLabel(
        markup(Message::tr("A row holds the weights into one neuron. An empty cell is no wire. "
                           "Copy and paste work with a spreadsheet.")),
        {12}, Colour::Muted));
    resize(480, 340);

    const auto addKey = [this](const QKeySequence& key, const std::function<void()>& act) {
        QAction* action = m_table->addAction({}, key, this, act);
        action->setShortcutContext(Qt::WidgetShortcut);
    };
    addKey(QKeySequence::Copy, [this] { copyCells(*m_table); });
    addKey(QKeySequence::Paste, [this] {
        if (const QString text = QGuiApplication::clipboard()->text(); !text.isEmpty())
            m_model->write(selectedBlock(*m_table), text);
    });
    addKey(QKeySequence::Delete, [this] { m_model->write(selectedBlock(*m_table), {}); });
    for (QAction* action : createUndoActions(session.documents(), this)) {
        action->setShortcutContext(Qt::WidgetShortcut);
        m_table->addAction(action);
    }

    connect(m_links, &QComboBox::activated, m_model, &WeightModel::setLink);
    connect(m_model, &QAbstractItemModel::modelReset, this, &WeightTable::listLinks);
}

void WeightTable::showLink(int link)
{
    m_model->setLink(link);
    show();
    raise();
    activateWindow();
    m_table->setFocus();
}

void WeightTable::listLinks()
{
    const Network& network = m_session.scene().network();
    m_links->clear();
    for (const Link& link : network.links) {
        m_links->addItem(plain((link.delayed ? Message::tr("%1 → %2, delayed (%3 × %4)")
                                             : Message::verbatim("%1 → %2 (%3 × %4)"))
                                   .arg(network.layers[link.from].name)
                                   .arg(network.layers[link.to].name)
                                   .arg(link.weights.rows())
                                   .arg(link.weights.cols())));
    }
    m_links->setCurrentIndex(m_model->link());
    m_table->setCurrentIndex(m_model->index(0, 0));
}

} // namespace nc
