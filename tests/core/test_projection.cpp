#include "core/base/random.h"
#include "core/data/projection.h"
#include "core/table/table.h"
#include "tests/runner.h"

#include <QDir>

using namespace nc;

class TestProjection : public QObject {
    Q_OBJECT

    static Dataset builtIn(const QString& name)
    {
        QFile file(QDir::cleanPath(FIXTURES "/../../resources/data/" + name));
        return readTable(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "").dataset;
    }

    /// Four samples: the centre ± 10 along one axis and ± 5 along the other.
    static Matrix cross(const Vector& centre, const Matrix& axes)
    {
        return (Matrix{{10, 0}, {-10, 0}, {0, 5}, {0, -5}} * axes).rowwise() + centre;
    }

private slots:
    void findsKnownAxesWithSettledSigns()
    {
        const Vector centre{{1, 2, 3}};
        const Matrix axes{{-0.6, 0.8, 0}, {0.8, 0.6, 0}};
        for (const double side : {1.0, -1.0}) {
            const Matrix samples = cross(centre, side * axes);
            const Projection found = principalComponents(samples);
            QVERIFY(found.mean.isApprox(centre));
            QVERIFY(found.axes.isApprox(axes));
            QVERIFY(found.explained.isApprox(Vector{{0.8, 0.2}}));
            QVERIFY(found.project(samples).row(0).isApprox(Vector{{10 * side, 0}}));
            QVERIFY(found.restore(found.project(samples)).isApprox(samples));
            QVERIFY(principalComponents(1e200 * samples).axes.isApprox(axes));
        }
    }

    void agreesWithTheKnownSharesOfIrisAndDigits()
    {
        const Dataset iris = builtIn("iris.csv");
        QCOMPARE(iris.classNames, (std::vector<std::string>{"setosa", "versicolor", "virginica"}));
        const Projection flowers = principalComponents(iris.inputs);
        QVERIFY((flowers.explained - Vector{{0.92461872, 0.05306648}}).norm() < 1e-7);
        QVERIFY((flowers.axes.row(0) - Vector{{0.36138659, -0.08452251, 0.85667061, 0.3582892}}).norm() <
                1e-7);

        const Dataset digits = builtIn("digits.csv");
        QCOMPARE(digits.inputs.rows(), 1797);
        QCOMPARE(digits.classNames.size(), 10);
        QVERIFY((principalComponents(digits.inputs).explained - Vector{{0.14890594, 0.13618771}}).norm() <
                1e-7);
    }

    void wideTablesGiveTheSameAxes()
    {
        Random random(4);
        Matrix narrow(40, 30);
        for (Index column = 0; column < narrow.cols(); ++column) {
            for (double& value : narrow.col(column))
                value = random.normal() / static_cast<double>(column + 1);
        }
        // With few rows there are fewer directions than the iteration carries.
        for (const Index rows : {40, 3}) {
            Matrix wide = Matrix::Ones(rows, 300);
            wide.leftCols(30) = narrow.topRows(rows);
            const Projection exact = principalComponents(narrow.topRows(rows));
            const Projection iterated = principalComponents(wide);
            QVERIFY((iterated.axes.leftCols(30) - exact.axes).norm() < 1e-6);
            QVERIFY(iterated.explained.isApprox(exact.explained, 1e-9));
        }
    }

    void copesWithNothingToExplain()
    {
        for (const Matrix& samples : {Matrix(0, 3), Matrix{{1, 2, 3}}, Matrix(Matrix::Constant(7, 3, 0.1))}) {
            const Projection found = principalComponents(samples);
            QVERIFY(identical(found.axes, Matrix::Identity(2, 3)));
            QVERIFY(identical(found.explained, Vector::Zero(2)));
        }
        QVERIFY(identical(principalComponents(Matrix{{1}, {3}}).axes, Matrix{{1.0}}));
    }
};

NC_TEST(TestProjection)
#include "test_projection.moc"
