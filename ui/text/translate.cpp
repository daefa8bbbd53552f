#include "ui/text/translate.h"

#include "core/base/numbers.h"
#include "ui/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace nc {

namespace {
std::string& languageInUse()
{
    static std::string code; // Empty until one is set.
    return code;
}

std::string translateMessage(const char* source, int count)
{
    return QCoreApplication::translate("nc::Message", source, nullptr, count).toStdString();
}
} // namespace

std::string language()
{
    return languageInUse().empty() ? "en" : languageInUse();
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

std::string systemLanguage()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (const QString code = name.section('-', 0, 0); code == "en" || code == "ru" || code == "bg")
            return code.toStdString();
    }
    return "en";
}

std::string preferredLanguage()
{
    return QSettings().value("language").toString().toStdString();
}

void preferLanguage(const std::string& code)
{
    QSettings().setValue("language", QString::fromStdString(code));
    setLanguage(code.empty() ? systemLanguage() : code);
}

void adoptPreferredLanguage()
{
    if (languageInUse().empty())
        setLanguage(preferredLanguage().empty() ? systemLanguage() : preferredLanguage());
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

char spreadsheetDecimalMark()
{
    const QLocale system = QLocale::system();
    const QLocale locale =
        system.language() == QLocale::C ? QLocale(QString::fromStdString(language())) : system;
    return QSettings().value("decimalComma", locale.decimalPoint() == ",").toBool() ? ',' : '.';
}

void setSpreadsheetDecimalMark(char mark)
{
    QSettings().setValue("decimalComma", mark == ',');
}

} // namespace nc
