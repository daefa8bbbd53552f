#pragma once

#include "core/experiment/diagram_look.h"
#include "core/experiment/export_settings.h"
#include "core/experiment/pane.h"
#include "core/training/run.h"

namespace nc {

/// A text by language code. The empty code holds a text that is the same in every language.
struct Localised {
    std::map<std::string, std::string> texts;

    /// In this language if possible, else the common text, else English, else any.
    std::string in(const std::string& language) const
    {
        for (const std::string& code : {language, std::string(), std::string("en")}) {
            if (const auto found = texts.find(code); found != texts.end())
                return found->second;
        }
        return texts.empty() ? std::string() : texts.begin()->second;
    }
    bool operator==(const Localised&) const = default;
};

/// A step at which play pauses, and what to say there.
struct LessonStop {
    Step step = 0;
    Localised text;
    bool isOutdated = false; ///< The run up to here is no longer the one that it was written for.

    bool operator==(const LessonStop&) const = default;
};

/// A task that the program checks, on the lesson's own data. It needs every limit that is given.
struct Challenge {
    Localised text;
    std::optional<double> accuracy; ///< At least.
    std::optional<double> loss;     ///< At most.
    std::optional<Step> steps;      ///< At most; 0 means by hand.
    std::optional<Index> weights;   ///< At most.
    bool isOutdated = false;        ///< The data is no longer what it was set on.

    bool operator==(const Challenge&) const = default;
};

/// What makes an experiment a lesson. Texts may hold formulas between dollar signs.
struct Notes {
    Localised title;
    Localised chapter;
    Localised text;
    Localised question;                   ///< To predict.
    Localised answer;                     ///< Revealed on request.
    Localised exercise;                   ///< Something to try.
    Localised source;                     ///< Where an example was published.
    std::vector<std::string> dataChoices; ///< Ids of the built-in data sets to offer.
    std::vector<LessonStop> stops;        ///< In order of their steps.
    std::optional<Challenge> challenge;
    std::vector<std::string> hidden; ///< Ids of the settings and panels that students do not see.
    std::vector<std::string>
        askedFor; ///< Ids of the settings that it asks them to change, which are kept in sight.

    bool operator==(const Notes&) const = default;
};

/// How an experiment is shown. None of it affects training.
struct View {
    /// The panels to show, the one that leads first. With none, they follow from the network and its rule.
    std::vector<std::string> panels;
    std::optional<Pane> layout; ///< Where the user has dragged them.
    /// The figure chosen for each place in the window ("main", "detail", "curve"); the best suited if none
    /// is.
    std::map<std::string, std::string> figures;
    /// Figures' own settings, such as the columns on the axes or a probe's position.
    std::map<std::string, double> options;
    /// Words that the user chose for exported figures, such as titles and axis labels.
    std::map<std::string, std::string> texts;
    /// The centres of the layers that were placed by hand, by layer name.
    std::map<std::string, Point> positions;
    DiagramLook diagram;
    /// What was drawn for the network to answer: each pixel's share of full ink. Those left out are blank.
    std::vector<double> drawing;
    std::optional<double> speed; ///< Of play, in steps a second.
    std::optional<ExportSettings> exportSettings;

    double option(const std::string& id, double fallback) const
    {
        const auto found = options.find(id);
        return found == options.end() ? fallback : found->second;
    }
    bool operator==(const View&) const = default;
};

/// The whole content of a .nchalk file.
struct Experiment {
    Run run;
    Notes notes;
    View view;

    bool operator==(const Experiment&) const = default;
};

} // namespace nc
