#pragma once

// What the tests of tables and data have in common.
#include "tests/ui/driver.h"

#include <QApplication>
#include <QFile>
#include <QMenu>
#include <QTemporaryDir>

namespace nc::dataTests {

inline QString written(const QTemporaryDir& folder, const QString& name, const QByteArray& bytes)
{
    QFile file(folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write " + name.toStdString());
    return file.fileName();
}

/// Clicks an item of the menu that is open.
inline void clickItem(const QString& text)
{
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu);
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    QVERIFY2(found != actions.end(), qPrintable(text));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
}

/// Works the next modal dialog, and closes it if a failed check has left it open.
inline void inDialog(const std::function<void(QWidget&)>& act)
{
    Driver::whenDialogOpens([act](QWidget& dialog) {
        act(dialog);
        if (QTest::currentTestFailed())
            dialog.close();
    });
}

} // namespace nc::dataTests
