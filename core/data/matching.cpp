#include "core/data/matching.h"

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/data/rows.h"

#include <algorithm>
#include <map>

namespace nc {

namespace {
/// Where each wanted column is among those given; empty unless all are there.
std::vector<int> columnPlaces(const std::vector<std::string>& wanted, Index wantedCount,
                              const std::vector<std::string>& given, Index givenCount)
{
    std::multimap<std::string_view, int> unused;
    for (const std::string& name : given)
        unused.emplace(name, static_cast<int>(unused.size()));
    std::vector<int> places;
    for (const std::string& name : wanted) {
        if (const auto found = unused.lower_bound(name); found != unused.end() && found->first == name)
            places.push_back(unused.extract(found).mapped());
    }
    if (std::ssize(places) == wantedCount)
        return places;
    const bool goesByPlace = !areOwnNames(wanted) || !areOwnNames(given);
    return goesByPlace && givenCount == wantedCount ? allRows(wantedCount) : std::vector<int>();
}
} // namespace

bool areOwnNames(const std::vector<std::string>& names)
{
    for (std::size_t j = 0; j < names.size(); ++j) {
        const std::string number = std::to_string(j + 1);
        if (!names[j].empty() && names[j] != 'x' + number && names[j] != 'y' + number)
            return true;
    }
    return false;
}

Matrix inputsLike(const Dataset& model, const Dataset& table)
{
    const std::vector<int> places =
        columnPlaces(model.inputNames, model.inputs.cols(), table.inputNames, table.inputs.cols());
    if (!places.empty())
        return table.inputs(Eigen::all, places);
    const auto missing = std::ranges::find_if(model.inputNames, [&](const std::string& name) {
        return std::ranges::count(table.inputNames, name) == 0;
    });
    if (areOwnNames(model.inputNames) && areOwnNames(table.inputNames) && missing != model.inputNames.end())
        throw Error(Message::tr("The network takes a column “%1”, and the table has none.").arg(*missing));
    throw Error(Message::tr("The table has %n input column(s), but the network takes %1.", nullptr,
                            table.inputs.cols())
                    .arg(model.inputs.cols()));
}

Matrix targetsLike(const Dataset& model, const Dataset& table)
{
    const std::vector<int> places =
        columnPlaces(model.targetNames, model.targets.cols(), table.targetNames, table.targets.cols());
    return places.empty() ? Matrix() : Matrix(table.targets(Eigen::all, places));
}

std::vector<int> classesLike(const Samples& model, const Dataset& table)
{
    const std::vector<std::string>& known = model.classNames();
    std::vector<int> classes;
    for (const std::string& name : table.classNames) {
        const auto found = std::ranges::find_if(known, [&, number = typedNumber(name)](const auto& other) {
            return other == name || (number && typedNumber(other) == number);
        });
        classes.push_back(found == known.end() ? -1 : static_cast<int>(found - known.begin()));
    }
    return classes;
}

Dataset preparedLike(const Samples& model, const Dataset& table)
{
    Dataset result = withRows(model.dataset(), {});
    result.source = table.source;
    result.testFraction = 0; // There is no telling which of these rows the weights have seen.
    result.inputs = inputsLike(result, table);
    if (table.inputs.cols() > result.inputs.cols())
        throw Error(Message::tr("The table has inputs that the network was not trained on."));
    if (!model.hasTargets()) {
        result.classNames = table.classNames;
        result.labels = table.labels;
    } else if (model.classCount() > 0 && !table.classNames.empty()) {
        const std::vector<int> classes = classesLike(model, table);
        if (const auto stranger = std::ranges::find(classes, -1); stranger != classes.end()) {
            throw Error(Message::tr("The network was not trained on the class “%1”.")
                            .arg(table.classNames[stranger - classes.begin()]));
        }
        result.classNames = model.classNames();
        for (const int label : table.labels)
            result.labels.push_back(classes[label]);
        result.targets = model.codes()(result.labels, Eigen::all);
    } else {
        result.targets = targetsLike(result, table);
        if (result.targets.cols() == 0 || !result.classNames.empty())
            throw Error(Message::tr("The table lacks the answers that the network was trained to give."));
    }
    return result;
}

} // namespace nc
