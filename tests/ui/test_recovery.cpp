#include "tests/runner.h"
#include "tests/ui/driver.h"
#include "ui/window/file_commands.h"
#include "ui/window/recovery.h"

#include <QMessageBox>
#include <QTemporaryDir>

using namespace nc;

class TestRecovery : public QObject {
    Q_OBJECT

    static void answer(QMessageBox::ButtonRole role)
    {
        Driver::whenDialogOpens([role](QWidget& dialog) {
            auto& box = dynamic_cast<QMessageBox&>(dialog);
            for (QAbstractButton* button : box.buttons()) {
                if (box.buttonRole(button) == role)
                    QTest::mouseClick(button, Qt::LeftButton);
            }
        });
    }

private slots:
    void killedWorkComesBackButALiveWindowKeepsItsOwn()
    {
        Driver live("instar");
        Recovery ofLive(live.session());
        live.set("rate", "0.9");
        ofLive.flush();
        Network lost;
        {
            Driver killed("wta");
            Recovery recovery(killed.session());
            killed.set("rate", "0.7");
            killed.press(Qt::Key_Right, Qt::ControlModifier);
            lost = killed.scene().network();
            recovery.flush();
        }

        Driver next;
        Recovery recovery(next.session());
        answer(QMessageBox::AcceptRole);
        recovery.offerLostWork(&next.window);
        QCOMPARE(next.scene().snapshot->step(), 9);
        QVERIFY(next.scene().network() == lost);
        QCOMPARE(next.scene().state().stage().settings["rate"], 0.7);
        QVERIFY(next.session().document().isModified());
        QVERIFY(next.session().document().leftUnsaved().isEmpty());
        recovery.forget();
        ofLive.forget();
    }

    void closingAsksAboutUnsavedChanges()
    {
        Driver user;
        user.set("rate", "0.7");
        answer(QMessageBox::RejectRole);
        QVERIFY(!user.window.close());
        answer(QMessageBox::DestructiveRole);
        QVERIFY(user.window.close());
    }

    void aFailedSaveKeepsTheWork()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("gone"));
        Driver user;
        Driver::answerFileDialog(folder.filePath("gone/work.nchalk"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(QDir(folder.filePath("gone")).removeRecursively());
        user.set("rate", "0.7");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY2(user.status().contains("work.nchalk") && !user.status().startsWith("Saved"),
                 qPrintable(user.status()));
        QVERIFY(user.session().document().isModified());
    }
};

NC_TEST(TestRecovery)
#include "test_recovery.moc"
