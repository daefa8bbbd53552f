#pragma once

// Exported files are judged by programs that share no code with the one that wrote them.
#include <QFile>
#include <QProcess>

#include <stdexcept>

namespace nc {

/// What a program printed. Throws if it failed or complained.
inline QByteArray outputOfTool(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    const bool hasFinished = process.waitForFinished(60'000);
    if (const QByteArray errors = process.readAllStandardError();
        !hasFinished || process.exitCode() != 0 || !errors.isEmpty())
        throw std::runtime_error(program.toStdString() + " failed: " + errors.toStdString());
    return process.readAllStandardOutput();
}

inline QString textOfPdf(const QString& path)
{
    return QString::fromUtf8(outputOfTool("pdftotext", {"-raw", path, "-"}));
}

inline QByteArray bytesOfFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace nc
