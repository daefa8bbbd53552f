#include "core/base/numbers.h"
#include "core/base/random.h"
#include "core/table/csv_writer.h"
#include "core/table/table.h"
#include "tests/runner.h"

using namespace nc;

namespace {
/// A random table with classes, typed out in a random dialect.
class RandomTable {
public:
    explicit RandomTable(std::uint64_t seed) : m_random(seed)
    {
        m_separator = pick({",", ";", "\t", " ", "   ", ", ", "|"});
        m_lineEnd = pick({"\n", "\r\n", "\r"});
        m_decimalComma = chance(2);
        m_quoteAll = chance(4);
        m_classFirst = chance(2);
        m_trailing = !spaced() && chance(4);
        const bool header = !chance(3);
        const bool id = header && chance(3);
        const Index columns = 1 + m_random.below(6);
        inputs.resize(6 + m_random.below(30), columns);

        text = pick({"", "\ufeff"});
        text += pick({"", "", "# exported" + m_lineEnd});
        if (header) {
            text += pick({"", "Results of trial 7" + m_lineEnd + m_lineEnd});
            for (Index column = 0; column < columns; ++column)
                names.push_back(pick({"size", "вес", "a b", "p,q", "2\" pipe"}) + std::to_string(column));
            addRow(names, "kind", id ? "Id" : "");
        }
        const std::vector<std::string> classes{pick({"oak", "red oak"}), pick({"ель", "a;b"}), "1st"};
        for (Index row = 0; row < inputs.rows(); ++row) {
            std::vector<std::string> cells;
            for (double& value : inputs.row(row)) {
                // The first row shows the decimal mark beyond doubt.
                value = row == 0 ? 0.5 + m_random.below(90) : number();
                cells.push_back(exactNumber(value));
                if (m_decimalComma)
                    std::ranges::replace(cells.back(), '.', ',');
            }
            labels.push_back(classes[row < 2 ? row : m_random.below(3)]);
            addRow(cells, labels.back(), id ? std::to_string(row + 1) : "");
            if (!spaced() && row > 2 && chance(20)) {
                cells[m_random.below(columns)] = pick({"NA", "?", "#N/A"});
                addRow(cells, labels.back(), id ? "0" : "");
                ++skipped;
            }
            text += chance(10) ? m_lineEnd : "";
        }
        text += pick({"", "", m_lineEnd + "Measured by hand"});
    }

    std::string text;
    Matrix inputs;
    std::vector<std::string> names;
    std::vector<std::string> labels;
    Index skipped = 0;

private:
    bool chance(int oneIn) { return m_random.below(oneIn) == 0; }
    bool spaced() const { return m_separator[0] == ' '; }
    std::string pick(const std::vector<std::string>& items)
    {
        return items[m_random.below(std::ssize(items))];
    }

    double number()
    {
        const double value = m_random.normal();
        const double scale = std::pow(10, m_random.below(4));
        return chance(5) ? value * std::pow(10, m_random.below(40) - 20)
                         : std::round(20 * value * scale) / scale;
    }

    void addRow(std::vector<std::string> cells, const std::string& label, const std::string& id)
    {
        cells.insert(m_classFirst ? cells.begin() : cells.end(), label);
        if (!id.empty())
            cells.insert(cells.begin(), id);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            QByteArray cell = QByteArray::fromStdString(cells[i]);
            if (m_quoteAll || cell.contains(m_separator[0]) || cell.contains('"'))
                cell = '"' + cell.replace("\"", "\"\"") + '"';
            text += (i > 0 ? m_separator : "") + cell.toStdString();
        }
        text += (m_trailing ? m_separator : "") + m_lineEnd;
    }

    Random m_random;
    std::string m_separator;
    std::string m_lineEnd;
    bool m_decimalComma = false;
    bool m_quoteAll = false;
    bool m_classFirst = false;
    bool m_trailing = false;
};

std::vector<std::string> labelsAsText(const Dataset& data)
{
    std::vector<std::string> labels;
    labels.reserve(data.labels.size());
    for (const int label : data.labels)
        labels.push_back(data.classNames[label]);
    return labels;
}
} // namespace

class TestTableRoundTrip : public QObject {
    Q_OBJECT

private slots:
    void readsRandomTablesInRandomDialects()
    {
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            const RandomTable written(seed);
            const Table table = previewTable(written.text);
            const std::string context = "seed " + std::to_string(seed) + '\n' + written.text;
            QVERIFY2(identical(table.dataset.inputs, written.inputs), context.c_str());
            QVERIFY2(labelsAsText(table.dataset) == written.labels, context.c_str());
            QVERIFY2(std::ssize(table.skippedLines) == written.skipped, context.c_str());
            QVERIFY2(written.names.empty() ? !table.dialect.header
                                           : table.dataset.inputNames == written.names,
                     context.c_str());

            const Dataset again = readTable(writeCsv(table.dataset)).dataset;
            QVERIFY2(identical(again.inputs, written.inputs) && labelsAsText(again) == written.labels &&
                         again.inputNames == table.dataset.inputNames,
                     context.c_str());
        }
    }

    void readsOrRefusesAnyText()
    {
        const std::vector<std::string> pieces{"1",  "0",  "2.5", ",", ",", ";", "\t", " ", "\n", "\n",
                                              "\r", "\"", "#",   "a", "я", "-", "NA", "e", "'",  "sep="};
        Random random(1);
        for (int round = 0; round < 3000; ++round) {
            std::string text;
            for (int count = random.below(30); count > 0; --count)
                text += pieces[random.below(std::ssize(pieces))];
            const Table table = previewTable(text);
            const Matrix& inputs = table.dataset.inputs;
            QVERIFY2(table.fault ? inputs.size() == 0 : inputs.size() > 0 && inputs.allFinite(),
                     text.c_str());
        }
    }

    void writesPredictionsBesideTheData()
    {
        const Dataset data{
            .inputs = Matrix{{0.1, 2}, {-3, 1e-30}}, .classNames = {"-1", "b,c"}, .labels = {1, 0}};
        const std::string text = writeCsv(data, {Matrix{{0.75}, {notANumber}}, {1, -1}});
        QCOMPARE(text, "\ufeffx1,x2,class,y1 (predicted),class "
                       "(predicted)\n0.1,2,\"b,c\",0.75,\"b,c\"\n-3,1e-30,-1,,\n");
        const Dataset again = readTable(text).dataset;
        QVERIFY(identical(again.inputs, data.inputs));
        QCOMPARE(again.labels, data.labels);
        QVERIFY_THROWS_EXCEPTION(Error, writeCsv(data, {.labels = {0}}));
    }

    void keepsLabelsAsText()
    {
        Dataset data{.inputNames = {"=A1"},
                     .classNames = {"=1+1", "+7", "-x", "@SUM(A1)", "1-2", "007", "NA", "May-1", "'=2"}};
        data.inputs = Vector::LinSpaced(9, 0.5, 8.5).transpose();
        data.labels = {0, 1, 2, 3, 4, 5, 6, 7, 8};
        const std::string text = writeCsv(data);
        QVERIFY(text.starts_with("\ufeff'=A1,"));
        for (const std::string& name : data.classNames)
            QVERIFY2(text.find(",'" + name + '\n') != std::string::npos, name.c_str());
        const Dataset again = readTable(text).dataset;
        QCOMPARE(again.inputNames, data.inputNames);
        QCOMPARE(labelsAsText(again), data.classNames);
    }

    void keepsRolesThatCouldBeMistaken()
    {
        const Matrix corners{{0, 0}, {0, 1}, {1, 0}, {1, 1}};
        for (const Dataset& data : {Dataset{.inputs = corners, .inputNames = {"Id", "b"}},
                                    Dataset{.inputs = corners, .inputNames = {"400", "700"}},
                                    Dataset{.inputs = corners,
                                            .targets = corners,
                                            .inputNames = {"a", "b"},
                                            .targetNames = {"p", "q"}}}) {
            const Dataset again = readTable(writeCsv(data)).dataset;
            QVERIFY(identical(again.inputs, data.inputs));
            QVERIFY(data.targets.size() == 0 ? again.targets.size() == 0
                                             : identical(again.targets, data.targets));
            QCOMPARE(again.inputNames, data.inputNames);
            QCOMPARE(again.targetNames, data.targetNames);
            QVERIFY(again.classNames.empty());
        }
    }
};

NC_TEST(TestTableRoundTrip)
#include "test_table_round_trip.moc"
