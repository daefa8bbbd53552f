// Worked examples with published numbers. "Hagan" is Hagan, Demuth, Beale and De Jesús, Neural Network
// Design, 2nd edition. His error has no ½, so η is twice his α.
#include "core/rules/run/run.h"
#include "tests/core/experiments.h"

using namespace nc;
using namespace nc::testing;

class TextbookTest : public QObject {
    Q_OBJECT

    static Matrix weightsAt(const Setup& setup, Step step, int link = 0)
    {
        return stateAt(setup, step).network().links[link].weights;
    }

private slots:
    // Hagan, pages 4-9 to 4-11.
    void perceptronWithoutBias()
    {
        const Setup setup = setupOf(
            "{'layers': [{'name': 'x', 'size': 2}, {'name': 'y', 'size': 1, 'activation': 'threshold', "
            "'bias': false}], 'links': [{'from': 'x', 'to': 'y', 'weights': [[1, -0.8]]}],"
            "'data': {'inputs': [[1, 2], [-1, 2], [0, -1]], 'targets': [1, 0, 0]},"
            "'training': {'rule': 'perceptron'}}");
        NC_NEAR(weightsAt(setup, 1), (Matrix{{2, 1.2}}), 1e-12);
        NC_NEAR(weightsAt(setup, 3), (Matrix{{3, 0.2}}), 1e-12);
    }

    // Hagan, problem P4.4.
    void perceptronFromZero()
    {
        const Setup setup = setupOf(
            "{'layers': [{'name': 'x', 'size': 2}, {'name': 'y', 'size': 1, 'activation': 'threshold', "
            "'bias': [0]}], 'links': [{'from': 'x', 'to': 'y', 'weights': [[0, 0]]}],"
            "'data': {'inputs': [[2, 2], [1, -2], [-2, 2], [-1, 1]], 'targets': [0, 1, 0, 1]},"
            "'training': {'rule': 'perceptron'}}");
        NC_NEAR(weightsAt(setup, 4), (Matrix{{-3, -1}}), 0);
        QCOMPARE(stateAt(setup, 4).network().layers[1].bias(0), 0.0);
        NC_NEAR(weightsAt(setup, 6), (Matrix{{-2, -3}}), 0);
        QCOMPARE(stateAt(setup, 6).network().layers[1].bias(0), 1.0);
    }

    // Hagan, figure 11.3.
    void xorByDesign()
    {
        const Setup setup = setupOf("{'layers': [{'name': 'x', 'size': 2},"
                                    "{'name': 'h', 'size': 2, 'activation': 'threshold', 'bias': [-1, 1.5]},"
                                    "{'name': 'y', 'size': 1, 'activation': 'threshold', 'bias': [-1.5]}],"
                                    "'links': [{'from': 'x', 'to': 'h', 'weights': [[2, 2], [-1, -1]]},"
                                    "{'from': 'h', 'to': 'y', 'weights': [[1, 1]]}],"
                                    "'data': {'inputs': [[0, 0], [0, 1], [1, 0], [1, 1]]}}");
        NC_NEAR(evaluate({.setup = setup}).outputs.transpose(), (Matrix{{0, 1, 1, 0}}), 0);
    }

    // Hagan, page 7-6.
    void hebbAssociator()
    {
        const State state = finished(
            setupOf("{'layers': [{'name': 'x', 'size': 4}, {'name': 'y', 'size': 2, 'activation': 'linear', "
                    "'bias': false}], 'links': [{'from': 'x', 'to': 'y'}],"
                    "'data': {'inputs': [[0.5, -0.5, 0.5, -0.5], [0.5, 0.5, -0.5, -0.5]], 'targets': [[1, "
                    "-1], [1, 1]]},"
                    "'training': {'rule': 'hebb'}}"));
        NC_NEAR(state.network().links[0].weights, (Matrix{{1, 0, 0, -1}, {0, 1, -1, 0}}), 0);
        NC_NEAR(evaluate(state).outputs, (Matrix{{1, -1}, {1, 1}}), 0);
    }

    // Hagan, pages 10-11 to 10-13.
    void leastMeanSquares()
    {
        const Setup setup =
            setupOf("{'layers': [{'name': 'x', 'size': 3}, {'name': 'y', 'size': 1, 'activation': 'linear', "
                    "'bias': false}], 'links': [{'from': 'x', 'to': 'y', 'weights': [[0, 0, 0]]}],"
                    "'data': {'inputs': [[1, -1, -1], [1, 1, -1]], 'targets': [-1, 1]},"
                    "'training': {'rule': 'gradient', 'rate': 0.4}}");
        NC_NEAR(weightsAt(setup, 3), (Matrix{{0.016, 1.104, -0.016}}), 1e-12);
    }

    // Hagan, pages 11-14 to 11-17.
    void backpropagationFitsASine()
    {
        const Setup setup =
            setupOf("{'layers': [{'name': 'x', 'size': 1},"
                    "{'name': 'h', 'size': 2, 'activation': 'logistic', 'bias': [-0.48, -0.13]},"
                    "{'name': 'y', 'size': 1, 'activation': 'linear', 'bias': [0.48]}],"
                    "'links': [{'from': 'x', 'to': 'h', 'weights': [[-0.27], [-0.41]]},"
                    "{'from': 'h', 'to': 'y', 'weights': [[0.09, -0.17]]}],"
                    "'data': {'inputs': [1], 'targets': [1.7071067811865475]},"
                    "'training': {'rule': 'gradient', 'rate': 0.2}}");
        NC_NEAR(evaluate({.setup = setup}).outputs, Matrix::Constant(1, 1, 0.446), 5e-4);
        const Network after = stateAt(setup, 1).network();
        NC_NEAR(after.links[0].weights.transpose(), (Matrix{{-0.265, -0.42}}), 5e-4);
        NC_NEAR(after.layers[1].bias, (Matrix{{-0.475, -0.14}}), 5e-4);
        NC_NEAR(after.links[1].weights, (Matrix{{0.171, -0.0772}}), 5e-4);
        NC_NEAR(after.layers[2].bias, Matrix::Constant(1, 1, 0.732), 5e-4);
    }

    // Matt Mazur's step-by-step example of backpropagation, from a reprint.
    void backpropagationWithFrozenBiases()
    {
        const Setup setup = setupOf(
            "{'layers': [{'name': 'x', 'size': 2},"
            "{'name': 'h', 'size': 2, 'activation': 'logistic', 'bias': [0.35, 0.35], 'frozen_bias': true},"
            "{'name': 'y', 'size': 2, 'activation': 'logistic', 'bias': [0.6, 0.6], 'frozen_bias': true}],"
            "'links': [{'from': 'x', 'to': 'h', 'weights': [[0.15, 0.2], [0.25, 0.3]]},"
            "{'from': 'h', 'to': 'y', 'weights': [[0.4, 0.45], [0.5, 0.55]]}],"
            "'data': {'inputs': [[0.05, 0.1]], 'targets': [[0.01, 0.99]]},"
            "'training': {'rule': 'gradient', 'rate': 0.5}}");
        NC_NEAR(weightsAt(setup, 1), (Matrix{{0.149780716, 0.19956143}, {0.24975114, 0.29950229}}), 1e-8);
        NC_NEAR(weightsAt(setup, 1, 1), (Matrix{{0.35891648, 0.408666186}, {0.51130127, 0.561370121}}), 1e-8);
        NC_NEAR(evaluate(stateAt(setup, 10'000)).outputs, (Matrix{{0.015912196, 0.984065734}}), 5e-6);
    }

    // Hagan, problem P15.2.
    void instarLearnsFromACue()
    {
        const Setup setup = setupOf("{'layers': [{'name': 'cue', 'size': 1}, {'name': 'x', 'size': 3},"
                                    "{'name': 'y', 'size': 1, 'activation': 'threshold', 'bias': [-2]}],"
                                    "'links': [{'from': 'cue', 'to': 'y', 'weights': [[3]], 'frozen': true},"
                                    "{'from': 'x', 'to': 'y', 'weights': [[0, 0, 0]]}],"
                                    "'data': {'inputs': [[0, 1, -1, -1], [1, 1, -1, -1]]},"
                                    "'training': {'rule': 'instar', 'rate': 0.4, 'teacher': false}}");
        NC_NEAR(weightsAt(setup, 4, 1), (Matrix{{0.64, -0.64, -0.64}}), 1e-12);
        NC_NEAR(weightsAt(setup, 7, 1), (Matrix{{0.8704, -0.8704, -0.8704}}), 1e-12);
        QCOMPARE(weightsAt(setup, 7)(0), 3.0);
    }

    // Hagan, page 16-8.
    void winnerMovesTowardTheInput()
    {
        const Setup setup = setupOf(
            "{'layers': [{'name': 'x', 'size': 2}, {'name': 'y', 'size': 3, 'activation': 'competitive'}],"
            "'links': [{'from': 'x', 'to': 'y', 'weights': [[0.7071, -0.7071], [0.7071, 0.7071], [-1, 0]]}],"
            "'data': {'inputs': [[0.1961, 0.9806]]}, 'training': {'rule': 'wta', 'rate': 0.5}}");
        NC_NEAR(weightsAt(setup, 1), (Matrix{{0.7071, -0.7071}, {0.4516, 0.8438}, {-1, 0}}), 1e-4);
    }

    // Fausett, Fundamentals of Neural Networks, from lecture notes that reprint it.
    void clusteringByDistance()
    {
        const Setup setup = setupOf(
            "{'layers': [{'name': 'x', 'size': 4},"
            "{'name': 'y', 'size': 2, 'activation': 'competitive', 'net': 'distance'}],"
            "'links': [{'from': 'x', 'to': 'y', 'weights': [[0.2, 0.6, 0.5, 0.9], [0.8, 0.4, 0.7, 0.3]]}],"
            "'data': {'inputs': [[1, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 1]]},"
            "'training': {'rule': 'wta', 'rate': 0.6, 'rate_decay': 0.5}}");
        NC_NEAR(weightsAt(setup, 4), (Matrix{{0.032, 0.096, 0.68, 0.984}, {0.968, 0.304, 0.112, 0.048}}),
                1e-12);
        NC_NEAR(weightsAt(setup, 8), (Matrix{{0.016, 0.047, 0.63, 0.999}, {0.98, 0.36, 0.055, 0.024}}), 0.01);
    }

    // Fausett, likewise.
    void maxnet()
    {
        const Setup setup =
            setupOf("{'layers': [{'name': 'y', 'size': 4, 'activation': 'semilinear', 'bias': false}],"
                    "'links': [{'from': 'y', 'to': 'y', 'delay': 1, 'weights': [[1, -0.2, -0.2, -0.2],"
                    "[-0.2, 1, -0.2, -0.2], [-0.2, -0.2, 1, -0.2], [-0.2, -0.2, -0.2, 1]]}],"
                    "'probe': {'state': [0.2, 0.4, 0.6, 0.8]}}");
        const Matrix states{{0, 0.08, 0.32, 0.56},
                            {0, 0, 0.192, 0.48},
                            {0, 0, 0.096, 0.442},
                            {0, 0, 0.008, 0.422},
                            {0, 0, 0, 0.421}};
        for (Index tick = 0; tick < states.rows(); ++tick)
            NC_NEAR(runningSignals(stateAt(setup, tick + 1)).y[0].row(0), states.row(tick), 5e-4);
    }

    // Hagan, problem P21.1, which keeps the diagonal.
    void hopfieldStorage()
    {
        const Setup setup = setupOf(
            "{'layers': [{'name': 'y', 'size': 4, 'activation': 'sign', 'bias': false}],"
            "'links': [{'from': 'y', 'to': 'y', 'delay': 1,"
            "'weights': [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]}],"
            "'data': {'inputs': [[1, 1, -1, -1], [1, -1, 1, -1]]}, 'training': {'rule': 'hopfield'}}");
        NC_NEAR(weightsAt(setup, 2), (Matrix{{2, 0, 0, -2}, {0, 2, -2, 0}, {0, -2, 2, 0}, {-2, 0, 0, 2}}), 0);
    }
};

NC_TEST(TextbookTest)
#include "test_textbook.moc"
