#include "tests/runner.h"
#include "tests/ui/driver.h"
#include "ui/files/lessons.h"
#include "ui/files/text_file.h"
#include "ui/window/file_commands.h"
#include "ui/window/recovery.h"

#include <QMessageBox>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace nc;

class TestRecovery : public QObject {
    Q_OBJECT

    static QDir root()
    {
        return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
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
        Driver::answer("Bring it back");
        recovery.offerLostWork(&next.window);
        QCOMPARE(next.scene().snapshot->step(), 9);
        QVERIFY(next.scene().network() == lost);
        QCOMPARE(next.scene().state().stage().settings["rate"], 0.7);
        QVERIFY(next.session().document().isModified());
        QVERIFY(next.session().documents().setAside().empty());
        recovery.forget();
        ofLive.forget();
    }

    void workSavedJustBeforeACrashIsNotOffered()
    {
        const QTemporaryDir folder;
        {
            Driver killed;
            Recovery recovery(killed.session());
            killed.set("rate", "0.7");
            recovery.flush();
            killed.session().documents().save(folder.filePath("kept.nchalk"), killed.scene().state());
        }
        Driver next;
        Recovery recovery(next.session());
        recovery.offerLostWork(&next.window);
        QVERIFY(!next.window.findChild<QMessageBox*>());
        recovery.forget();
    }

    void aBadCopyBlocksNoOtherAndAnotherHostsAreOffered()
    {
        {
            Driver killed;
            Recovery recovery(killed.session());
            for (const char* lesson : {"wta", "instar", "backpropagation"}) {
                killed.session().open(openLesson(lesson));
                killed.set("rate", "0.7");
            }
            QVERIFY(recovery.flush());
        }
        const QDir folder(root().filePath(root().entryList(QDir::Dirs | QDir::NoDotAndDotDot).at(0)));
        QVERIFY(QFile::resize(folder.filePath(folder.entryList({"*.nchalk"}, QDir::Files, QDir::Time).last()),
                              40));
        writeFile(folder.path() + ".lock", "1\nneurochalk\nlab-17\n0123456789abcdef0123456789abcdef\n\n");

        Driver next;
        Recovery recovery(next.session());
        Driver::whenDialogOpens([](QWidget& dialog) {
            const QString text = dynamic_cast<QMessageBox&>(dialog).text();
            QTest::keyClick(&dialog, Qt::Key_Return);
            QVERIFY2(text.contains("Backpropagation (circle · 2–6–1 · Gradient descent"), qPrintable(text));
        });
        recovery.offerLostWork(&next.window);
        QVERIFY2(next.status().contains("cannot be opened"), qPrintable(next.status()));
        QCOMPARE(next.session().documents().unsaved().size(), 2U);
        QCOMPARE(root().entryList({"damaged-*"}).size(), 1);
        QVERIFY(!folder.exists());
        recovery.forget();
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
