#include <core/training/start.h>
#include <core/training/trainer.h>

#include <iostream>

int main()
{
    nc::Setup setup{.plan = {nc::Stage("perceptron")}};
    const int x = setup.network.addInputs("x", 2);
    const int y = setup.network.addLayer("y", 1, nc::Activation("threshold"));
    setup.network.connect(x, y);
    setup.data = nc::share(
        {.inputs = nc::Matrix{{0, 0}, {0, 1}, {1, 0}, {1, 1}}, .targets = nc::Matrix{{0}, {0}, {0}, {1}}});
    nc::drawMissingWeights(setup);

    nc::Trainer trainer{nc::Run(setup)};
    trainer.advanceTo(1000, nc::Trainer::Stops::Obey);
    std::cout << nc::stopId(trainer.state().progress.stop)
              << ": w = " << trainer.state().network().links[0].weights << '\n';
}
