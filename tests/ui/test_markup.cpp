#include "core/base/random.h"
#include "tests/runner.h"
#include "ui/plot/contours.h"
#include "ui/plot/geometry.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"

using namespace nc;

class TestMarkup : public QObject {
    Q_OBJECT

private slots:
    void usersTextStandsForItself()
    {
        Random random(3);
        const QString signs = "\\${}_^ab<&% ";
        for (int i = 0; i < 300; ++i) {
            QString text;
            while (text.size() < 12)
                text += signs[random.below(signs.size())];
            QCOMPARE(markupToPlain(escaped(text.toStdString())), text);
        }
        QCOMPARE(markupToPlain("costs $5"), "costs $5");
    }

    void formulasBecomePlainTextAndLatex()
    {
        QCOMPARE(markupToPlain("$\\frac{1}{1 + x_2}$"), "1/(1 + x₂)");
        QCOMPARE(markupToLatex("$\\b{w}·x_1$ 5%"), "$\\mathbf{w}\\cdot x_{1}$ 5\\%");
    }

    void rootsIndicesAndScriptLettersReadAsInLatex()
    {
        QCOMPARE(markupToLatex(R"($\sqrt[3]{x} w_{ij} \mathcal{L} x_{in}$)"),
                 R"($\sqrt[3]{x} w_{ij} {\mathcal{L}} x_{\operatorname{in}}$)");
    }

    void aHalfRoundsUpAsOnPaper()
    {
        QCOMPARE(rounded(0.3775, 3) + ' ' + rounded(0.3925, 3) + ' ' + rounded(-0.125, 2),
                 "0.378 0.393 −0.13");
    }

    void linesStayWithinTheirWidth()
    {
        const QString text = "Some words, $s = w_1·x_1 + b = 12.5$ and " + QString(80, 'm');
        QVERIFY(Typeset(text, {}).size().width() > 120);
        QVERIFY(Typeset(text, {}, 120).size().width() <= 120);
    }

    void aVerticalLineIsLikeAnyOtherAndZeroWeightsHaveNone()
    {
        const QRectF window(-3, -3, 6, 6);
        const QLineF edge = *HalfPlane{{2, 0}, -1}.edgeIn(window);
        QCOMPARE(edge.x1(), 0.5);
        QCOMPARE(edge.x2(), 0.5);
        QCOMPARE(edge.length(), 6.0);
        QVERIFY(!(HalfPlane{{0, 0}, 1}.edgeIn(window)));
        QCOMPARE((HalfPlane{{0, 0}, 1}.clip(cornersOf(window)).boundingRect()), window);
    }

    void aContourFollowsItsLevel()
    {
        ScalarField field{{-2, -2, 4, 4}, 41};
        field.values = -gridPoints(field.rect, field.side).rowwise().norm();
        const std::vector<QPolygonF> rings = field.atLeast(-1.23);
        QCOMPARE(rings.size(), 1U);
        for (const QPointF point : rings[0])
            QVERIFY(std::abs(length(point) - 1.23) < 0.005);
    }
};

NC_TEST(TestMarkup)
#include "test_markup.moc"
