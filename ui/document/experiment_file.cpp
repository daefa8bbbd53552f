#include "ui/document/experiment_file.h"

#include "ui/document/builtin_data.h"
#include "ui/document/table_file.h"
#include "ui/document/text_file.h"

#include <QDir>

namespace nc {

namespace {
FetchedData fetchTable(const DataRequest& request, const QDir& folder, const TableChoices& choices)
{
    const QString path = folder.filePath(QString::fromStdString(request.file));
    // A stranger's file must not reach for a network share, or wait for ever on a pipe or a device.
    const bool isShare = QDir::fromNativeSeparators(QString::fromStdString(request.file)).startsWith("//");
    if (isShare || (QFileInfo::exists(path) && !QFileInfo(path).isFile()))
        throw Error(Message::tr("\"%1\" is not an ordinary file").arg(request.file));
    const TableOptions options{.label = choices.label.empty() ? request.label : choices.label};
    const QString encoding =
        choices.encoding.isEmpty() ? QString::fromStdString(request.encoding) : choices.encoding;
    return {readTableFile(path, options, encoding).dataset};
}

void checkDataChoices(const Notes& notes)
{
    for (const std::string& id : notes.dataChoices) {
        if (!findById(builtInData(), id)) {
            throw Error(Message::tr("notes.data_choices has \"%1\", but the built-in sets are %2")
                            .arg(id)
                            .arg(listOfIds(builtInData())));
        }
    }
}
} // namespace

Experiment openExperiment(const QString& path)
{
    return openExperiment(path, {}, {});
}

Experiment openExperiment(const QString& path, const Adjustments& adjustments, const TableChoices& choices)
{
    const std::string text = readTextFile(path);
    const auto source = [&](const DataRequest& request) {
        return request.builtIn ? fetchBuiltIn(request) : fetchTable(request, QFileInfo(path).dir(), choices);
    };
    try {
        Experiment experiment = readExperiment(text, source, adjustments);
        checkDataChoices(experiment.notes);
        return experiment;
    } catch (const OverrideError&) {
        throw;
    } catch (const Error& error) {
        throw Error(aboutFile(path, error.message()));
    }
}

void saveExperiment(const QString& path, const Experiment& experiment, const State& onScreen)
{
    std::string text;
    try {
        text = writeExperiment(experiment, onScreen);
    } catch (const Error& error) {
        throw Error(aboutFile(path, error.message()));
    }
    writeFile(path, QByteArray::fromRawData(text.data(), std::ssize(text)));
}

bool isExperimentFile(const QString& path)
{
    return path.endsWith(".nchalk", Qt::CaseInsensitive);
}

} // namespace nc
