#include "core/file/notes_json.h"
#include "tests/core/experiments.h"

using namespace nc;

namespace {
Notes notesFrom(const std::string& text)
{
    const Json json = parseJson(testing::quoted("{'notes': " + text + "}"));
    return readNotes(Field(json));
}
} // namespace

class TestNotes : public QObject {
    Q_OBJECT

private slots:
    void stopsChallengeAndHiddenSurviveSaving()
    {
        const Notes notes =
            notesFrom("{'stops': [{'step': 0}, {'step': 4, 'text': {'en': 'Look', 'bg': 'Viz'}}],"
                      "'challenge': {'text': 'NAND', 'accuracy': 1, 'loss': 0.25, 'steps': 0, 'weights': 3},"
                      "'hidden': ['rate', 'curve']}");
        QCOMPARE(notes.scenes.at(1).step, 4);
        QVERIFY(notes.scenes[1].text.in("bg") == "Viz");
        QVERIFY(notes.challenge == (Challenge{{{{"", "NAND"}}}, 1, 0.25, 0, 3}));
        QVERIFY(notes.hidden == (std::vector<std::string>{"rate", "curve"}));
        Json saved;
        writeNotes(notes, saved);
        QVERIFY(readNotes(Field(saved)) == notes);
    }

    void faultsNameTheirKey()
    {
        for (const auto& [text, key] :
             {std::pair{"{'stops': [{'step': 3}, {'text': 'Look'}]}", "stops[1].step"},
              {"{'stops': [{'step': -1}]}", "stops[0].step"},
              {"{'challenge': {'accuracy': 95}}", "challenge.accuracy"},
              {"{'challenge': {'epochs': 2}}", "epochs"},
              {"{'hidden': [1]}", "hidden"}}) {
            try {
                notesFrom(text);
                QFAIL(text);
            } catch (const Error& error) {
                QVERIFY2(QString(error.what()).contains(key), error.what());
            }
        }
    }
};

NC_TEST(TestNotes)
#include "test_notes.moc"
