// The real program, with no display and no desktop session.
#include "tests/runner.h"
#include "tests/ui/export_tools.h"

#include <QTemporaryDir>
#include <QTest>

class ExportCommandTest : public QObject {
    Q_OBJECT

    int run(const QString& arguments)
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"})
            environment.remove(name);
        environment.insert("LC_ALL", "C.UTF-8");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder->path());
        process.start(PROGRAM, QProcess::splitCommand("export " + arguments));
        const bool hasFinished =
            process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        m_errors = process.readAllStandardError();
        return hasFinished ? process.exitCode() : -1;
    }

    QByteArray bytes(const QString& name) const { return nc::bytesOfFile(m_folder->filePath(name)); }

    std::optional<QTemporaryDir> m_folder;
    QString m_errors;

private slots:
    void init() { m_folder.emplace(); }

    void everyFormIsWrittenInSilence_data()
    {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QByteArray>("content");
        const auto row = [](const char* arguments, const char* files, const QByteArray& content) {
            QTest::newRow(arguments) << files << content;
        };
        row("--lesson perceptron --size 12x8cm -o a.svg", "a.svg", "width=\"120mm\" height=\"80mm\"");
        row("--lesson perceptron --legend 1=a=b -o a.svg", "a.svg", ">a=b<");
        row("--lesson perceptron --steps 0,5 -o a.svg", "a.svg", ">Step 5<");
        row("--lesson perceptron --frames --step 1 -o a.svg", "a-0.svg a-1.svg", ">Step 0<");
        row("--lesson perceptron --step 2 --size 300px -o a.gif", "a.gif", "GIF89a\x2c\x01");
        row("--lesson perceptron -o a.tex", "a.tex", "$(-1, 2)$ & $-1.25$");
        row("--lesson perceptron --handout -o a.pdf", "a.pdf", "%PDF");
        row("--lesson perceptron --exercises 2 -o a.pdf", "a-answers.pdf a.pdf", "%PDF");
        row("--lesson perceptron --figure window --size 1366x768 -o a.png", "a.png",
            "IHDR" + QByteArray::fromHex("0000055600000300"));
        row("--lesson perceptron --figure window --palette -o a.png", "a.png", "PLTE");
        row("--activation linear --activation semilinear -o a.csv", "a.csv", "\n-2,-2,");
        row("--activation logistic --set a=2 -o a.csv", "a.csv", "\n0,0.5,0.5");
    }

    void everyFormIsWrittenInSilence()
    {
        QFETCH(QString, files);
        QFETCH(QByteArray, content);
        QCOMPARE(run(QTest::currentDataTag()), 0);
        QCOMPARE(m_errors, "");
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files).join(' '), files);
        QVERIFY(bytes(files.section(' ', 0, 0)).contains(content));
    }

    void theSameInputGivesTheSameBytes()
    {
        for (const QString ending : {".svg", ".png"}) {
            for (const char* name : {"a", "b"})
                QCOMPARE(run(QString("--lesson wta --step 9 --dpi 72 -o ") + name + ending), 0);
            QCOMPARE(bytes('a' + ending), bytes('b' + ending));
        }
    }

    void mistakesAreNamedAndLeaveNoFile_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("-o a.bmp") << 2 << ".gif";
        QTest::newRow("--size 0x5cm -o a.png") << 2 << "--size";
        QTest::newRow("--steps 0-99 -o a.pdf") << 2 << "24";
        QTest::newRow("--dpi 300 -o a.tex") << 2 << "--dpi does not apply";
        QTest::newRow("--size 200cm --dpi 2400 -o a.png") << 1 << "100 million";
        QTest::newRow("--frames --step 1 -o no/a.svg") << 1 << "cannot be written";
    }

    void mistakesAreNamedAndLeaveNoFile()
    {
        QFETCH(QString, cause);
        QTEST(run(QString("--lesson perceptron ") + QTest::currentDataTag()), "status");
        QVERIFY2(m_errors.contains(cause), qPrintable(m_errors));
        QVERIFY(QDir(m_folder->path()).isEmpty());
    }
};

NC_TEST(ExportCommandTest)
#include "test_export_command.moc"
