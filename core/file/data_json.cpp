#include "core/file/data_json.h"

#include "core/table/table.h"

#include <charconv>

namespace nc {

namespace {
// In the order of the enumerators.
constexpr std::array<std::string_view, 3> scaleNames{"none", "standardise", "unit"};

std::string featureText(const Feature& feature)
{
    const std::string first = 'x' + std::to_string(feature.first + 1);
    if (feature.kind == Feature::Kind::Product)
        return first + "*x" + std::to_string(feature.second + 1);
    return feature.kind == Feature::Kind::Sine ? "sin " + first : first;
}

Feature readFeature(const Field& field, Index columns)
{
    std::string text = field.text();
    std::erase(text, ' ');
    const bool isSine = text.starts_with("sin");
    const auto star = isSine ? std::string::npos : text.find('*');
    const auto column = [&](std::string_view name) {
        Index number = 0;
        const char* end = name.data() + name.size();
        if (!name.starts_with('x') || std::from_chars(name.data() + 1, end, number).ptr != end ||
            number < 1 || number > columns)
            throw field.mustBe(
                Message::tr("like \"x1\", \"x1*x2\" or \"sin x1\", with columns from 1 to %1").arg(columns));
        return number - 1;
    };
    if (star != std::string::npos)
        return {Feature::Kind::Product, column(text.substr(0, star)), column(text.substr(star + 1))};
    return {isSine ? Feature::Kind::Sine : Feature::Kind::Column, column(text.substr(isSine ? 3 : 0))};
}

void limitCells(Index rows, Index columns)
{
    if (rows > tableLimits::rows || columns > tableLimits::columns || rows * columns > tableLimits::cells) {
        throw Error(
            Message::tr("%1 rows of %2 values are too many: the limits are %3 rows, %4 columns and %5 "
                        "values in all")
                .arg(rows)
                .arg(columns)
                .arg(tableLimits::rows)
                .arg(tableLimits::columns)
                .arg(tableLimits::cells));
    }
}

Matrix readSampleRows(const Field& field, Index columnsIfEmpty)
{
    Matrix rows = field.rows();
    if (rows.rows() == 0)
        return Matrix::Zero(0, columnsIfEmpty);
    if (rows.cols() == 0)
        throw field.item(0).mustBe(Message::tr("a list of at least one number"));
    field.blame([&] { limitCells(rows.rows(), rows.cols()); });
    return rows;
}

void expectOneForEachRow(const Field& field, const Dataset& dataset)
{
    if (field.size() != dataset.inputs.rows())
        throw field.mustBe(
            Message::tr("a list of %1, one for each row of inputs").arg(dataset.inputs.rows()));
}

void readNames(const std::optional<Field>& field, Index samples, Matrix& rows,
               std::vector<std::string>& names)
{
    if (!field)
        return;
    names = field->texts(tableLimits::columns);
    if (samples == 0) // Only the names tell how wide the rows will be.
        rows.resize(0, std::ssize(names));
    if (std::ssize(names) != rows.cols())
        throw field->mustBe(Message::tr("a list of %1, one for each column").arg(rows.cols()));
}

/// A label is a class's name, or its place in `classes` from 0.
void readClasses(const Field& field, Dataset& dataset)
{
    dataset.classNames = field["classes"].texts(tableLimits::classes);
    if (dataset.classNames.empty())
        throw field["classes"].mustBe(Message::tr("a list of the classes' names"));
    const Field::Names names(dataset.classNames.begin(), dataset.classNames.end());
    const Field labels = field["labels"];
    expectOneForEachRow(labels, dataset);
    for (Index row = 0; row < labels.size(); ++row) {
        const Field label = labels.item(row);
        dataset.labels.push_back(label.json().is_string()
                                     ? label.choice<int>(names)
                                     : static_cast<int>(label.whole(0, std::ssize(names) - 1)));
    }
}

TypedData readRows(const Field& field, const Network& network)
{
    TypedData data;
    Dataset& dataset = data.dataset;
    dataset.inputs =
        readSampleRows(field["inputs"], network.inputSize() > 0 ? network.inputSize() : network.outputSize());
    const auto targets = field.find("targets");
    if (targets && targets->json() != false) {
        dataset.targets = readSampleRows(*targets, network.outputSize());
        expectOneForEachRow(*targets, dataset);
    }
    if (field.find("classes") || field.find("labels")) {
        readClasses(field, dataset);
        data.needsTargets = !targets;
    }
    return data;
}

TypedData fetchRows(const Field& field, const DataSource& source)
{
    const auto textOf = [&](const char* key) { return field.find(key) ? field[key].text() : std::string(); };
    DataRequest request{.file = textOf("file"), .label = textOf("label"), .encoding = textOf("encoding")};
    if (const auto id = field.find("builtin"))
        request.builtIn = id->text();
    if (const auto count = field.find("count"))
        request.count = count->whole(1, 1'000'000);
    if (const auto noise = field.find("noise"))
        request.noise = noise->number();
    if (const auto seed = field.find("seed"))
        request.seed = seed->whole(0, std::numeric_limits<std::uint32_t>::max());
    FetchedData fetched = field[request.builtIn ? "builtin" : "file"].blame([&] { return source(request); });
    TypedData data{.dataset = std::move(fetched.dataset), .needsTargets = true};
    if (request.builtIn && !field.find("scale"))
        data.scaleAs = fetched.origin;
    return data;
}

void readPreparation(const Field& field, Dataset& dataset)
{
    if (const auto scale = field.find("scale"))
        dataset.scale = scale->choice<Scale>(scaleNames);
    if (const auto features = field.find("features")) {
        features->blame([&] { limitCells(dataset.inputs.rows(), std::ssize(features->json())); });
        for (Index j = 0; j < features->size(); ++j)
            dataset.features.push_back(readFeature(features->item(j), dataset.inputs.cols()));
    }
    if (const auto test = field.find("test")) {
        dataset.testFraction = test->number();
        if (dataset.testFraction < 0 || dataset.testFraction >= 1)
            throw test->mustBe(Message::tr("a share of the rows, from 0 to below 1"));
    }
}
} // namespace

TypedData readData(const Field& field, const Network& network, const DataSource& source)
{
    const bool isBuiltIn = source && field.find("builtin");
    const bool isFile = source && field.find("file");
    Field::Names keys = isBuiltIn ? Field::Names{"builtin", "count", "noise", "seed"}
                        : isFile  ? Field::Names{"file", "label", "encoding"}
                                  : Field::Names{"inputs", "targets", "classes", "labels", "columns"};
    keys.insert(keys.end(),
                {"input_names", "target_names", "scale", "features", "test", "image_columns", "source"});
    field.allowKeys(keys);

    TypedData data = isBuiltIn || isFile ? fetchRows(field, source) : readRows(field, network);
    Dataset& dataset = data.dataset;
    if (const auto columns = field.find("columns")) {
        if (dataset.inputs.rows() > 0)
            throw columns->mustBe(Message::tr("left out, since there are rows to count them in"));
        dataset.inputs.resize(0, columns->whole(0, tableLimits::columns));
    }
    readNames(field.find("input_names"), dataset.inputs.rows(), dataset.inputs, dataset.inputNames);
    readNames(field.find("target_names"), dataset.inputs.rows(), dataset.targets, dataset.targetNames);
    readPreparation(field, dataset);
    if (const auto width = field.find("image_columns"))
        dataset.imageColumns = width->whole(0, dataset.inputs.cols());
    if (const auto name = field.find("source"))
        dataset.source = name->text();
    return data;
}

Dataset suitedTo(const Setup& setup, TypedData data)
{
    Dataset& dataset = data.dataset;
    if (!data.needsTargets)
        return std::move(dataset);
    const auto classes = static_cast<int>(dataset.classNames.size());
    limitCells(dataset.inputs.rows(), classes);
    // The file's own sizes, weights and settings stand, so only the data is taken from the fitted copy.
    Setup fitted = setup;
    fitToData(fitted, dataset, data.scaleAs.value_or(Origin::BuiltIn));
    const Samples& samples = *fitted.data;
    dataset.targets = samples.d();
    dataset.targetNames = samples.dataset().targetNames;
    if (data.scaleAs)
        dataset.scale = samples.dataset().scale;
    if (classes == 2 && samples.d().cols() == 1 && setup.network.outputSize() == 2) {
        dataset.targets = classCodes(classes, samples.codes().minCoeff(), true)(dataset.labels, Eigen::all);
        dataset.targetNames.clear();
    }
    return std::move(dataset);
}

Json dataJson(const Dataset& dataset)
{
    Json json = Json::object();
    if (!dataset.source.empty())
        json["source"] = dataset.source;
    if (dataset.scale != Scale::None)
        json["scale"] = scaleNames[static_cast<std::size_t>(dataset.scale)];
    for (const Feature& feature : dataset.features)
        json["features"].push_back(featureText(feature));
    if (dataset.testFraction > 0)
        json["test"] = dataset.testFraction;
    if (dataset.imageColumns > 0)
        json["image_columns"] = dataset.imageColumns;
    if (!dataset.inputNames.empty())
        json["input_names"] = dataset.inputNames;
    if (!dataset.targetNames.empty() && dataset.targets.cols() > 0)
        json["target_names"] = dataset.targetNames;
    if (!dataset.classNames.empty()) {
        json["classes"] = dataset.classNames;
        json["labels"] = dataset.labels;
    }
    if (dataset.inputs.rows() == 0)
        json["columns"] = dataset.inputs.cols();
    json["inputs"] = rowsJson(dataset.inputs);
    if (dataset.targets.cols() > 0)
        json["targets"] = rowsJson(dataset.targets);
    else if (!dataset.classNames.empty())
        json["targets"] = false; // Left out, they would be made from the classes.
    return json;
}

} // namespace nc
