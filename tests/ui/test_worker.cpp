#include "core/training/trainer.h"
#include "tests/runner.h"
#include "ui/files/lessons.h"
#include "ui/session/worker.h"

#include <atomic>

using namespace nc;
using namespace nc::testing;

namespace {
static Run gradientRun()
{
    Setup setup = *openLesson("perceptron").run.start;
    setup.network.layers[1].activation = Activation("logistic");
    setup.plan = {Stage("gradient")};
    return Run(setup);
}
} // namespace

class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    void answersAsATrainerWould_data()
    {
        QTest::addColumn<bool>("hasThread");
        QTest::newRow("own thread") << true;
        QTest::newRow("caller's thread") << false;
    }

    void answersAsATrainerWould()
    {
        QFETCH(bool, hasThread);
        std::atomic<int> replies = 0;
        Worker worker([&] { ++replies; }, Timeline(),
                      hasThread ? Worker::Thread::Own : Worker::Thread::Callers);
        QVERIFY(!worker.takeReply());
        const Run run = gradientRun();
        // Forward, back, and on from there.
        for (const auto& [from, playFor] : {std::pair(40, 0), {7, 0}, {7, 5}}) {
            const int before = replies;
            worker.send({.run = run, .from = from, .playFor = playFor});
            QTRY_COMPARE(replies.load(), before + 1);
            const std::optional<Worker::Reply> reply = worker.takeReply();
            QVERIFY(reply && !reply->isOnTheWay && !worker.takeReply());
            QCOMPARE(reply->hasPlayed, playFor > 0);
            QCOMPARE(reply->snapshot->step(), from + playFor);
            Trainer trainer(run);
            trainer.advanceTo(from + playFor);
            QVERIFY(reply->snapshot->network() == trainer.state().network());
            QVERIFY(reply->snapshot->network() != run.start->network);
        }
    }

    void aLongWayIsGoneInSlices_data() { answersAsATrainerWould_data(); }

    void aLongWayIsGoneInSlices()
    {
        QFETCH(bool, hasThread);
        Worker worker([] {}, Timeline(), hasThread ? Worker::Thread::Own : Worker::Thread::Callers);
        const Worker::Request request{.run = gradientRun(), .from = Step{1} << 40};
        Step reached = 0;
        for (int slice = 0; slice < 3; ++slice) {
            worker.send(request);
            const Worker::Reply reply = worker.waitForReply();
            QVERIFY(reply.isOnTheWay && reply.snapshot->step() > reached);
            reached = reply.snapshot->step();
        }
        QCOMPARE(worker.fork().state().progress.step, reached);
        worker.send(request); // It must also end cleanly with a request in hand.
    }

    void aNewRunIsNotAnsweredFromTheOld()
    {
        Worker worker([] {});
        const Run first = gradientRun();
        Setup faster = *first.start;
        faster.plan[0].settings.set("rate", 0.9);
        std::vector<Network> networks;
        for (const Run& run : {first, Run(faster), first}) {
            worker.send({.run = run, .from = 20});
            networks.push_back(worker.waitForReply().snapshot->network());
        }
        QVERIFY(networks[0] != networks[1] && networks[0] == networks[2]);
    }
};

NC_TEST(WorkerTest)
#include "test_worker.moc"
