#include "ui/text/translate.h"

#include "core/base/numbers.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace nc {

namespace {
std::string& languageInUse()
{
    static std::string code = "en";
    return code;
}

std::string translateMessage(const char* source, int count)
{
    return QCoreApplication::translate("nc::Message", source, nullptr, count).toStdString();
}
} // namespace

std::string language()
{
    return languageInUse();
}

void setLanguage(const std::string& code)
{
    languageInUse() = code;
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    const auto install = [&](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(name + '_' + QString::fromStdString(code), folder))
            QCoreApplication::installTranslator(translator);
    };
    install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("neurochalk", ":/translations");
}

QString plain(const Message& message)
{
    return QString::fromStdString(message.plain(translateMessage));
}

QString markup(const Message& message)
{
    return QString::fromStdString(message.markup(translateMessage));
}

QString localised(const Localised& text)
{
    return QString::fromStdString(text.in(language()));
}

QString escaped(const std::string& text)
{
    return QString::fromStdString(escapeMarkup(text));
}

QString rounded(double value, int significantDigits)
{
    return QString::fromStdString(roundedNumber(value, significantDigits));
}

} // namespace nc
