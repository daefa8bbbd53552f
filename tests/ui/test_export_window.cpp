#include "tests/runner.h"
#include "tests/ui/driver.h"
#include "tests/ui/export_tools.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QTemporaryDir>

using namespace nc;

class ExportWindowTest : public QObject {
    Q_OBJECT

    static void clickIn(QWidget& dialog, const QString& text)
    {
        const auto buttons = dialog.findChildren<QAbstractButton*>();
        const auto found = std::ranges::find(buttons, text, &QAbstractButton::text);
        QVERIFY(found != buttons.end());
        QTest::mouseClick(*found, Qt::LeftButton, {}, {8, (*found)->height() / 2});
    }

    static void typeIn(QWidget& dialog, const QString& name, const QString& text)
    {
        auto* field = dialog.findChild<QWidget*>(name);
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
        if (auto* number = qobject_cast<QDoubleSpinBox*>(field))
            number->interpretText();
    }

    /// Returns what the dialog says if it stays open.
    QString exportAs(Driver& user, const QString& name, const std::function<void(QWidget&)>& set)
    {
        QString remark;
        Driver::whenDialogOpens([&](QWidget& dialog) {
            set(dialog);
            Driver::answerFileDialog(m_folder.filePath(name));
            clickIn(dialog, "Save…");
            Driver::workDialogs();
            QTRY_VERIFY(!dialog.findChild<QDialog*>("progress"));
            if (dialog.isVisible())
                remark = dialog.findChild<QLabel*>("remark")->text();
            dialog.close();
        });
        user.trigger("Export the figure…");
        return remark;
    }

    QTemporaryDir m_folder;

private slots:
    void cleanup() { QSettings().remove("export"); }

    void onlyChangedSettingsModifyTheExperiment()
    {
        Driver user;
        QCOMPARE(exportAs(user, "plain.png", [](QWidget&) {}), "");
        QCOMPARE(QImage(m_folder.filePath("plain.png")).width(), 1890); // 16 cm at 300 dpi
        QVERIFY(!user.session().document().isModified());

        exportAs(user, "own.pdf", [](QWidget& dialog) {
            const auto preview = [&] { return dialog.findChild<QLabel*>("preview")->pixmap().toImage(); };
            QVERIFY(!preview().allGray());
            typeIn(dialog, "width", "10");
            typeIn(dialog, "export.decision.x", "Mass");
            clickIn(dialog, "Greyscale");
            QTRY_VERIFY(preview().allGray());
        });
        QVERIFY(textOfPdf(m_folder.filePath("own.pdf")).contains("Mass"));
        QVERIFY(user.session().document().isModified());
        QCOMPARE(user.scene().view.exportSettings.value().widthCm, 10);
        QCOMPARE(user.scene().view.texts.at("export.decision.x"), "Mass");

        Driver other("wta");
        exportAs(other, "remembered.png", [](QWidget&) {});
        QCOMPARE(QImage(m_folder.filePath("remembered.png")).width(), 1181);
        QVERIFY(!other.session().document().isModified());
    }

    void framesAreNumberedAndBadStepsExplained()
    {
        Driver user;
        const auto frames = [](const QString& steps) {
            return [steps](QWidget& dialog) {
                QTest::keyClick(dialog.findChild<QComboBox*>("form"), Qt::Key_End);
                typeIn(dialog, "steps", steps);
            };
        };
        QVERIFY(exportAs(user, "f.pdf", frames("two")).contains("must be a list"));
        QCOMPARE(exportAs(user, "f.pdf", frames("0, 7")), "");
        QCOMPARE(QDir(m_folder.path()).entryList({"f*"}), (QStringList{"f-0.pdf", "f-1.pdf"}));
        QVERIFY(textOfPdf(m_folder.filePath("f-1.pdf")).remove(' ').contains("Step7"));
    }

    void aLongExportCanBeCancelled()
    {
        Driver user;
        QTimer canceller;
        connect(&canceller, &QTimer::timeout, [] {
            if (auto* progress = QApplication::activeModalWidget();
                progress && progress->objectName() == "progress")
                clickIn(*progress, "Cancel");
        });
        canceller.start(10);
        const QString remark = exportAs(user, "endless.pdf", [](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>("form"), Qt::Key_End);
            typeIn(dialog, "steps", "999999999999");
        });
        QVERIFY(remark.contains("cancelled"));
        QVERIFY(QDir(m_folder.path()).entryList({"endless*"}).isEmpty());
    }

    void screenshotHandoutAndWorkedTable()
    {
        Driver user;
        Driver::answerFileDialog(m_folder.filePath("window.png"));
        user.press(Qt::Key_F12);
        QCOMPARE(QImage(m_folder.filePath("window.png")).size(),
                 user.window.size() * user.window.devicePixelRatio());

        const auto handoutWithout = [&](const QStringList& ticks) {
            const QString path = m_folder.filePath(QString("handout%1.pdf").arg(ticks.size()));
            Driver::whenDialogOpens([&](QWidget& dialog) {
                for (QCheckBox* box : dialog.findChildren<QCheckBox*>()) {
                    if (ticks.contains(box->text()))
                        QTest::keyClick(box, Qt::Key_Space);
                }
                Driver::answerFileDialog(path);
                QTest::keyClick(&dialog, Qt::Key_Return);
            });
            user.trigger("Make a handout…");
            return textOfPdf(path).simplified();
        };
        const QString whole = handoutWithout({});
        QVERIFY(whole.contains("Will the ringed point") && whole.contains("others are now wrong") &&
                whole.contains("−1.25"));
        const QString unanswered = handoutWithout({"With the answers"});
        QVERIFY(unanswered.contains("Will the ringed point"));
        QVERIFY(!unanswered.contains("others are now wrong") && !unanswered.contains("−1.25"));
        const QString bare = handoutWithout({"Notes", "Data"});
        QVERIFY(!bare.contains("Will the ringed point") && bare.contains("−1.25"));

        Driver::whenDialogOpens([&](QWidget& dialog) {
            Driver::answerFileDialog(m_folder.filePath("worked.md"));
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        user.trigger("Export the worked solution…");
        QVERIFY(bytesOfFile(m_folder.filePath("worked.md"))
                    .contains("| 1 | (−1, 2) | −1.25 | 0 | 1 | 1 | (−0.5, 1) |"));
    }
};

NC_TEST(ExportWindowTest)
#include "test_export_window.moc"
