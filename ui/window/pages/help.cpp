#include "ui/window/pages/help.h"

#include "ui/text/translate.h"
#include "ui/window/main_window.h"
#include "ui/window/pages/page.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QMenuBar>
#include <QToolTip>

namespace nc {

namespace {
QLabel* sheetLabel(const QString& text, const char* style)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setObjectName(style);
    return label;
}

void listShortcuts(const QMenu& menu, QGridLayout& grid, QSet<const QAction*>& listed,
                   const QString& prefix = {})
{
    for (const QAction* action : menu.actions()) {
        if (action->menu())
            listShortcuts(*action->menu(), grid, listed, action->text() + ": ");
        if (action->shortcut().isEmpty() || listed.contains(action))
            continue;
        listed << action;
        const int row = grid.rowCount();
        QLabel* name = sheetLabel(QString(prefix + action->text()).remove('&'), "");
        name->setWordWrap(true);
        grid.addWidget(name, row, 0);
        grid.addWidget(sheetLabel(action->shortcut().toString(QKeySequence::NativeText), "key"), row, 1,
                       Qt::AlignRight | Qt::AlignVCenter);
    }
}
} // namespace

QWidget* createShortcutSheet(MainWindow& window)
{
    auto* page = new CoursePage(window, markup(Message::tr("Keyboard shortcuts")));
    auto* row = new QHBoxLayout;
    page->body().addLayout(row);
    std::array<QVBoxLayout*, 3> columns{};
    std::array<int, 3> lines{};
    QSet<const QAction*> listed;
    for (QVBoxLayout*& column : columns)
        row->addLayout(column = new QVBoxLayout, 1);
    for (const QAction* title : window.menuBar()->actions()) {
        auto card = std::make_unique<QFrame>();
        card->setObjectName("card");
        auto* grid = new QGridLayout(card.get());
        grid->setContentsMargins(14, 10, 14, 12);
        grid->setVerticalSpacing(4);
        grid->setColumnStretch(0, 1);
        grid->addWidget(sheetLabel(title->text().remove('&'), "heading"), 0, 0);
        listShortcuts(*title->menu(), *grid, listed);
        if (grid->rowCount() > 1) {
            const auto shortest = std::ranges::min_element(lines);
            *shortest += grid->rowCount() + 1;
            columns[shortest - lines.begin()]->addWidget(card.release());
        }
    }
    for (QVBoxLayout* column : columns)
        column->addStretch(1);
    return page;
}

void explainFocus(MainWindow& window)
{
    for (QWidget* widget = QApplication::focusWidget(); widget; widget = widget->parentWidget()) {
        if (!widget->toolTip().isEmpty()) {
            QToolTip::showText(widget->mapToGlobal(widget->rect().center()), widget->toolTip(), widget);
            return;
        }
    }
    window.session().notify(
        plain(Message::tr("Go to a setting with Tab, then press Shift+F1 for its help.")));
}

} // namespace nc
