// `neurochalk run` on each topology, against ticks worked by hand.
#include "core/file/json.h"
#include "tests/runner.h"

#include <QProcess>
#include <QTemporaryDir>

class TopologiesTest : public QObject {
    Q_OBJECT

private slots:
    void ticksAsByHand_data()
    {
        QTest::addColumn<QString>("layers");
        QTest::addColumn<QString>("links");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("states");
        const QString x = "{'name': 'x', 'size': 2},";
        const auto linear = [](const char* name, int size, const char* more = "") {
            return QString("{'name': '%1', 'size': %2, 'activation': 'linear', 'bias': false%3}")
                .arg(name)
                .arg(size)
                .arg(more);
        };
        const auto link = [](const char* from, const char* to, const char* weights, const char* more = "") {
            return QString("{'from': '%1', 'to': '%2', 'weights': %3%4}").arg(from, to, weights, more);
        };
        const char* delayed = ", 'delay': 1";

        QTest::newRow("single layer")
            << x + linear("y", 2) << link("x", "y", "[[1, 2], [3, -1]]") << "--input=1,2" << "[[5, 1]]";
        // h = (5, 1), and y = 2·5 − 3·1.
        const QString twoLayers = link("x", "h", "[[1, 2], [3, -1]]") + ',' + link("h", "y", "[[2, -3]]");
        const QString deep = x + linear("h", 2) + ',' + linear("y", 1);
        QTest::newRow("layered") << deep << twoLayers << "--input=1,2" << "[[7]]";
        QTest::newRow("cross links") << deep << twoLayers + ',' + link("x", "y", "[[10, 100]]")
                                     << "--input=1,2" << "[[217]]";
        // h₁ = 5 − y/4 with the last tick's y, so y ← 7 − y/2.
        QTest::newRow("feedback") << deep << twoLayers + ',' + link("y", "h", "[[-0.25], [null]]", delayed)
                                  << "--input=1,2"
                                  << "[[7], [3.5], [5.25], [4.375]]";
        QTest::newRow("self link") << x + linear("y", 1)
                                   << link("x", "y", "[[1, 1]]") + ',' + link("y", "y", "[[0.5]]", delayed)
                                   << "--input=1,2" << "[[3], [4.5], [5.25]]";
        // Each loses half of the other's output.
        QTest::newRow("lateral inhibition")
            << x + "{'name': 'y', 'size': 2, 'activation': 'semilinear', 'bias': false}"
            << link("x", "y", "[[1, null], [null, 1]]", ", 'once': true") + ',' +
                   link("y", "y", "[[1, -0.5], [-0.5, 1]]", delayed)
            << "--input=8,6" << "[[8, 6], [5, 2], [4, 0], [4, 0]]";
        QTest::newRow("fully connected")
            << x + linear("y", 2)
            << link("x", "y", "[[1, 0], [1, 1]]") + ',' + link("y", "y", "[[1, -1], [2, 1]]", delayed)
            << "--input=1,2" << "[[1, 3], [-1, 8], [-8, 9]]";
        // 0 1    Each neuron sums its neighbours. In the hexagonal lattice the lower row
        // 2 3    is shifted right, so 1 and 2 touch as well.
        QTest::newRow("rectangular lattice")
            << linear("y", 4, ", 'lattice': {'shape': 'rectangular', 'columns': 2}")
            << link("y", "y",
                    "[[null, 1, 1, null], [1, null, null, 1], [1, null, null, 1], [null, 1, 1, null]]",
                    delayed)
            << "--state=1,0,0,0" << "[[0, 1, 1, 0], [2, 0, 0, 2], [0, 4, 4, 0]]";
        QTest::newRow("hexagonal lattice")
            << linear("y", 4, ", 'lattice': {'shape': 'hexagonal', 'columns': 2}")
            << link("y", "y", "[[null, 1, 1, null], [1, null, 1, 1], [1, 1, null, 1], [null, 1, 1, null]]",
                    delayed)
            << "--state=1,0,0,0" << "[[0, 1, 1, 0], [2, 1, 1, 2], [2, 5, 5, 2]]";
    }

    void ticksAsByHand()
    {
        QFETCH(QString, layers);
        QFETCH(QString, links);
        QFETCH(QString, options);
        QFETCH(QString, states);
        const QTemporaryDir folder;
        QFile file(folder.filePath("network.nchalk"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(QString("{'layers': [%1], 'links': [%2]}").arg(layers, links).replace('\'', '"').toUtf8());
        file.close();

        const nc::Json expected = nc::Json::parse(states.toStdString());
        QProcess process;
        process.start(PROGRAM, {"run", file.fileName(), options, "--ticks", QString::number(expected.size()),
                                "--json"});
        QVERIFY(process.waitForFinished(120'000));
        QVERIFY2(process.exitCode() == 0, process.readAllStandardError());
        const nc::Json actual = nc::Json::parse(process.readAllStandardOutput().toStdString())["states"];
        QVERIFY2(actual == expected, actual.dump().c_str());
    }
};

NC_TEST(TopologiesTest)
#include "test_topologies.moc"
