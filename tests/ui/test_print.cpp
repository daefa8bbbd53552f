// Exports, as LaTeX and other readers take them.

#include "core/experiment/templates.h"
#include "tests/runner.h"
#include "tests/ui/driver.h"
#include "tests/ui/export_tools.h"
#include "ui/export/latex_table.h"
#include "ui/export/page.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/general/arithmetic.h"
#include "ui/files/lessons.h"
#include "ui/text/markup.h"
#include "ui/text/typesetter.h"

#include <QImage>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace nc;

class TestPrint : public QObject {
    Q_OBJECT

    QString written(const QString& name, const QByteArray& bytes)
    {
        QFile file(m_folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            throw std::runtime_error("cannot write " + name.toStdString());
        return file.fileName();
    }

    /// LaTeX's complaints of lines that run past the text of an article. Throws if it does not compile.
    QString overflowsOf(const QString& body)
    {
        const QString document =
            "\\documentclass{article}\\usepackage{amsmath,longtable,tikz}\\begin{document}\n" + body +
            "\n\\end{document}\n";
        const QString log =
            outputOfTool("pdflatex", {"-interaction=nonstopmode", "-output-directory", m_folder.path(),
                                      written("page.tex", document.toUtf8())});
        return log.split('\n').filter(QRegularExpression(R"(Overfull \\hbox)")).join('\n');
    }

    static Figure figureOf(const std::string& lesson, const std::string& id, Step step)
    {
        return buildFigure(*findById(figureKinds(), id), sceneAt(openLesson(lesson), step));
    }

    QTemporaryDir m_folder;

private slots:
    void everyLessonsTableAndArithmeticFitAnArticle()
    {
        QString body;
        for (const auto& lesson : lessons()) {
            const Experiment experiment = openLesson(lesson.id);
            TextTable table = textTableOf(workedTable(experiment.run, 2), 5);
            table.rows.erase(table.rows.begin(),
                             table.rows.end() - std::min<Index>(12, std::ssize(table.rows)));
            written(QString::fromStdString(lesson.id + ".tex"), tableAsLatex(table).toUtf8());
            body += "\\input{" + m_folder.filePath(QString::fromStdString(lesson.id)) + "}\n" +
                    Arithmetic::latexOf(sceneAt(experiment, 3));
        }
        QCOMPARE(overflowsOf(body), QString());
        QVERIFY(!overflowsOf("\\mbox{" + QString(200, 'x') + '}').isEmpty());
    }

    void greekNamesCompileWithTheirAccents()
    {
        QCOMPARE(overflowsOf(markupToLatex("Είσοδος Όνομα προϊόν ΐ $\\t{έξοδος}_1^{ώ}$ Βάρος")), QString());
        QVERIFY(textOfPdf(m_folder.filePath("page.pdf")).contains(u'ξ'));
    }

    void ordinaryLatexIsUnderstood()
    {
        const QString text =
            R"($\Delta \mathbf{w} = -\eta \nabla E, \sum_{i=1}^n x_i \cdot \hat y\le\sqrt{2}, \frac{\partial E}{\partial\theta} \in \mathbb{R}\quad\text{if } \left( \sin\alpha \right)$)";
        QCOMPARE(unknownCommands(text), QStringList());
        QCOMPARE(markupToPlain(text), "Δw = −η∇E, Σi=₁^n xi·y\u0302 ≤ √2, ∂E/∂θ ∈ ℝ    if  ( sin α)");
        QCOMPARE(overflowsOf(markupToLatex(text)), QString());
        QCOMPARE(unknownCommands(R"($\alpha \foo \bar{x} \foo \baz$ C:\Users)"),
                 (QStringList{"\\foo", "\\baz"}));
        // Scripts stack.
        QCOMPARE(Typeset("$w_1^2$", {}).size().width(), Typeset("$w_1$", {}).size().width());
    }

    void anSvgNeedsNoFonts()
    {
        const Page page(figureOf("two-outputs", "arithmetic", 0));
        const auto picture = [&](const ExportSettings& settings, const QByteArray& family) {
            const QByteArray svg =
                renderFile(page, ImageFormat::Svg, settings).replace("STIXGeneral", family);
            return QImage::fromData(
                outputOfTool("rsvg-convert", {"-b", "white", written("figure.svg", svg)}));
        };
        QVERIFY(picture({}, "Inter") == picture({}, "STIXGeneral"));
        QVERIFY(picture({.editableText = true}, "Inter") != picture({.editableText = true}, "STIXGeneral"));
        const QImage shapes = picture({}, "Inter").convertToFormat(QImage::Format_Grayscale8);
        QVERIFY(std::count_if(shapes.constBits(), shapes.constBits() + shapes.sizeInBytes(),
                              [](uchar grey) { return grey < 100; }) > 2000);
    }

    void signsSurviveGreyscale()
    {
        const auto shadesIn = [](double value) {
            Plot plot{.x = {.hidden = true}, .y = {.hidden = true}};
            plot.add(Cells{{0, 0, 1, 1}, 1, {Colour::ofValue(value)}});
            const QImage image = renderImage(Figure{.plots = {plot}}, {.widthCm = 4, .greyscale = true});
            QSet<QRgb> shades;
            for (int x = 100; x < 200; ++x)
                shades << image.pixel(x, image.height() / 2);
            return shades.size();
        };
        QCOMPARE(shadesIn(0.3), 1);
        QVERIFY(shadesIn(-0.3) > 1);
    }

    void everyTemplateCompilesAsTikzInEveryStyle()
    {
        QString body;
        for (const NetworkTemplate& each : networkTemplates()) {
            for (const auto style :
                 {DiagramLook::Style::Textbook, DiagramLook::Style::Numbers, DiagramLook::Style::Blocks}) {
                Experiment experiment = each.make();
                nc::Setup setup = *experiment.run.start;
                if (setup.network.layers[0].isInput())
                    setup.network.layers[0].setNameOf(0, "5%#&}\\end");
                experiment.run = Run(setup);
                experiment.view.diagram.style = style;
                const Figure figure = buildFigure(*findById(figureKinds(), "network"), sceneAt(experiment));
                body += "\\noindent" +
                        renderFile(figure, ImageFormat::Tikz, {.widthCm = 12, .fontPoints = 8}) + '\n';
            }
        }
        QCOMPARE(overflowsOf(body), QString());
        const QString text = textOfPdf(m_folder.filePath("page.pdf"));
        QVERIFY(text.contains("5%#&}") && text.contains("Hidden layer") && text.contains("w21") &&
                text.contains("64"));
    }

    void aLegendListsOnlyWhatIsDrawn()
    {
        const auto lists = [](Step step, const QString& text) {
            return std::ranges::count(figureOf("perceptron", "decision", step).legend, text,
                                      &LegendEntry::text) > 0;
        };
        QVERIFY(lists(0, "wrong") && !lists(0, "earlier") && lists(0, "now"));
        QVERIFY(!lists(40, "wrong") && lists(40, "earlier") && !lists(40, "next"));
    }

    void theWindowIsSavedAsText()
    {
        Driver user("two-outputs");
        Driver::answerFileDialog(m_folder.filePath("window.pdf"));
        user.press(Qt::Key_F12);
        QTRY_VERIFY(QFile::exists(m_folder.filePath("window.pdf")));
        const QString text = textOfPdf(m_folder.filePath("window.pdf"));
        QVERIFY(text.contains("Two outputs by hand") && text.contains("0.5933") && text.contains("Restart"));
    }
};

NC_TEST(TestPrint)
#include "test_print.moc"
