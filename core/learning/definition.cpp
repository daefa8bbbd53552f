#include "core/learning/definition.h"

namespace nc::learning {

std::vector<Parameter> parametersWith(std::vector<Parameter> own, double rate, double epochs)
{
    own.insert(own.begin(), {.id = "rate",
                             .title = Message::tr("Rate $η$"),
                             .help = Message::tr("The size of each change to the weights."),
                             .initial = rate,
                             .minimum = 0,
                             .sliderLow = 0.001,
                             .sliderHigh = 10,
                             .logarithmic = true});
    own.push_back(
        {.id = "order",
         .title = Message::tr("Order"),
         .help = Message::tr("The order in which each epoch presents the samples."),
         .kind = Parameter::Kind::Choice,
         .options = {{"sequential", Message::tr("As listed")}, {"shuffled", Message::tr("Shuffled")}},
         .advanced = true});
    own.push_back({.id = "rate_decay",
                   .title = Message::tr("Rate decay"),
                   .help = Message::tr("The rate is multiplied by this after each epoch."),
                   .initial = 1,
                   .minimum = 0,
                   .maximum = 1,
                   .aboveMinimum = true,
                   .advanced = true});
    own.push_back(epochsParameter(epochs));
    own.push_back(seedParameter());
    return own;
}

Parameter epochsParameter(double initial)
{
    return {.id = "epochs",
            .title = Message::tr("Epoch limit"),
            .help = Message::tr("The run stops after this many passes, if it has not stopped by itself."),
            .kind = Parameter::Kind::Integer,
            .initial = initial,
            .minimum = 1,
            .maximum = 1e9,
            .advanced = true};
}

Parameter seedParameter()
{
    return {.id = "seed",
            .title = Message::tr("Seed"),
            .help = Message::tr("The same seed always gives the same shuffling and the same drawn weights."),
            .kind = Parameter::Kind::Integer,
            .initial = 1,
            .minimum = 0,
            .maximum = 4294967295,
            .advanced = true};
}

Parameter teacherParameter()
{
    return {.id = "teacher",
            .title = Message::tr("Teacher"),
            .help =
                Message::tr("With a teacher the target d drives learning; without one, the output y does."),
            .kind = Parameter::Kind::Flag,
            .initial = notANumber};
}

bool hasTeacher(const Setup& setup, const Stage& stage)
{
    const double teacher = stage.settings["teacher"];
    return std::isnan(teacher) ? setup.data->hasTargets() : teacher != 0;
}

Requirements& Requirements::that(bool holds, Problem problem)
{
    if (!holds && !m_problem)
        m_problem = std::move(problem);
    return *this;
}

Requirements& Requirements::inputs()
{
    return that(m_setup.network.inputSize() > 0, {Message::tr("This rule needs an input layer.")});
}

Requirements& Requirements::noDelays()
{
    const Network& network = m_setup.network;
    for (int k = 0; k < network.linkCount(); ++k) {
        const Link& link = network.links[k];
        that(!link.delayed,
             {Message::tr("This rule cannot train through the delayed link from \"%1\" to \"%2\".")
                  .arg(network.layers[link.from].name)
                  .arg(network.layers[link.to].name),
              -1, k});
    }
    return *this;
}

Requirements& Requirements::targets()
{
    const Index columns = m_setup.data->d().cols();
    that(columns > 0,
         {Message::tr("This rule learns from a teacher, but the data has no classes or targets.")});
    return that(targetsFit(m_setup),
                {Message::tr("The data has %n target column(s), but the network gives %1.", nullptr, columns)
                     .arg(m_setup.network.outputSize()),
                 m_setup.network.outputLayers().back()});
}

Requirements& Requirements::teacher()
{
    const std::vector<int> outputs = m_setup.network.outputLayers();
    const auto isOutput = [&](const Layer& layer) {
        return std::ranges::count(outputs, &layer - m_setup.network.layers.data()) > 0;
    };
    return eachLayer(isOutput, Message::tr("Layer \"%1\" is hidden, so this rule has no target for it. "
                                           "Freeze its weights, or use the gradient rule."))
        .targets();
}

Requirements& Requirements::dotProducts()
{
    return eachLayer([](const Layer& layer) { return layer.net == Layer::Net::Dot; },
                     Message::tr("Layer \"%1\" measures distances, but this rule needs weighted sums."));
}

Requirements& Requirements::eachLayer(const std::function<bool(const Layer&)>& isFit,
                                      const Message& complaint)
{
    for (const int index : m_stage.layersIn(m_setup.network)) {
        const Layer& layer = m_setup.network.layers[index];
        if (!isFit(layer))
            that(false, {Message(complaint).arg(layer.name).arg(layer.activation->kind->title), index});
    }
    return *this;
}

} // namespace nc::learning
