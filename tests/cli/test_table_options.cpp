#include "tests/runner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryFile>
#include <QTest>

class TestTableOptions : public QObject {
    Q_OBJECT

    QProcess program;

    QJsonArray meansOf(const QByteArray& text, const QStringList& options)
    {
        QTemporaryFile file;
        if (!file.open() || file.write(text) != text.size() || !file.flush())
            return {};
        program.start(PROGRAM, QStringList{"data", file.fileName(), "--json"} + options);
        program.waitForFinished();
        return QJsonDocument::fromJson(program.readAllStandardOutput())["means"].toArray();
    }

private slots:
    void theDecimalMarkSettlesAnAmbiguousNumber()
    {
        const QByteArray text = "x;y\n1,250;50\n2;60\n";
        QCOMPARE(meansOf(text, {"--decimal", "comma"}), QJsonArray({1.625, 55}));
        QCOMPARE(meansOf(text, {"--decimal", "."}), QJsonArray({626, 55}));
    }

    void theSeparatorSettlesOneNumberOrTwo()
    {
        const QByteArray text = "50,25\n70,75\n";
        QCOMPARE(meansOf(text, {"--separator", "comma"}), QJsonArray({60, 50}));
        QCOMPARE(meansOf(text, {"--separator", "none"}), QJsonArray({60.5}));
    }

    void anUnknownSignIsRefused()
    {
        QVERIFY(meansOf("1,2\n", {"--separator", "colon"}).isEmpty());
        QCOMPARE(program.exitCode(), 2);
        QVERIFY(program.readAllStandardError().contains("semicolon"));
    }
};

NC_TEST(TestTableOptions)
#include "test_table_options.moc"
