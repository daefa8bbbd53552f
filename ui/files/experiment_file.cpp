#include "ui/files/experiment_file.h"

#include "ui/files/builtin_data.h"
#include "ui/files/table_file.h"
#include "ui/files/text_file.h"

#include <QDir>

namespace nc {

namespace {
/// No Error, so that it passes through the reader as it is.
struct Outside {
    QString table;
};

/// Links count as what they lead to.
bool liesWithin(const QString& path, const QDir& folder)
{
    const bool exists = QFileInfo::exists(path);
    const QDir home(exists ? folder.canonicalPath() : folder.absolutePath());
    const QString way = home.relativeFilePath(exists ? QFileInfo(path).canonicalFilePath()
                                                     : QDir::cleanPath(folder.absoluteFilePath(path)));
    return QDir::isRelativePath(way) && way != ".." && !way.startsWith("../");
}

FetchedData fetchTable(const DataRequest& request, const QDir& folder, const TableChoices& choices)
{
    const QString path = folder.absoluteFilePath(QString::fromStdString(request.file));
    // A stranger's file must not reach for a network share, or wait for ever on a pipe or a device.
    const bool isShare = QDir::fromNativeSeparators(QString::fromStdString(request.file)).startsWith("//");
    if (isShare || (QFileInfo::exists(path) && !QFileInfo(path).isFile()))
        throw Error(Message::tr("\"%1\" is not an ordinary file").arg(request.file));
    if (!choices.mayLieOutside && !liesWithin(path, folder))
        throw Outside{QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : QDir::cleanPath(path)};
    choices.reading(path);
    TableOptions options = request.options;
    if (!choices.label.empty())
        options.label = choices.label;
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
    const std::string text = readTextFile(path, {}, largestExperimentFile);
    const auto source = [&](const DataRequest& request) {
        return request.builtIn ? fetchBuiltIn(request) : fetchTable(request, QFileInfo(path).dir(), choices);
    };
    try {
        Experiment experiment = readExperiment(text, source, adjustments);
        checkDataChoices(experiment.notes);
        return experiment;
    } catch (const Outside& outside) {
        throw OutsideTableError(
            aboutFile(path, Message::tr("its data is the table %1, which lies outside its own folder")
                                .arg(QDir::toNativeSeparators(outside.table).toStdString())),
            outside.table);
    } catch (const OverrideError&) {
        throw;
    } catch (const Error& error) {
        throw Error(aboutFile(path, error.message()));
    }
}

bool saveExperiment(const QString& path, const Experiment& experiment, const State& onScreen)
{
    std::string text;
    bool isWhole = true;
    try {
        text = writeExperiment(experiment, onScreen);
    } catch (const Error&) {
        const Experiment present = withoutPast(experiment, onScreen);
        text = writeExperiment(present, openingState(present.run));
        isWhole = false;
    }
    writeFile(path, QByteArray::fromRawData(text.data(), std::ssize(text)));
    return isWhole;
}

bool isExperimentFile(const QString& path)
{
    return path.endsWith(".nchalk", Qt::CaseInsensitive);
}

} // namespace nc
