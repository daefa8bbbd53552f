// Usage: test_SUITE NAME [Qt Test options]
#include "tests/runner.h"

#include <QFileInfo>
#include <QTemporaryDir>
#ifdef QT_WIDGETS_LIB
#include <QApplication>
#endif

#include <map>
#include <memory>

namespace {
std::map<QString, std::function<QObject*()>>& registeredTests()
{
    static std::map<QString, std::function<QObject*()>> tests;
    return tests;
}
} // namespace

bool registerTest(const char* file, std::function<QObject*()> create) noexcept
{
    registeredTests()[QFileInfo(file).baseName().section('_', 1)] = std::move(create);
    return true;
}

int main(int argc, char** argv)
{
    // Tests must neither read nor spoil the user's settings.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    qputenv("LANGUAGE", "en");
    qputenv("LC_ALL", "C.UTF-8");
#ifdef QT_WIDGETS_LIB
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
#else
    const QCoreApplication application(argc, argv);
#endif
    QStringList arguments = QCoreApplication::arguments();
    const auto test = registeredTests().find(arguments.value(1));
    if (test == registeredTests().end()) {
        for (const auto& [name, create] : registeredTests())
            qInfo("%s %s", argv[0], qPrintable(name));
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> object(test->second());
    if (object->metaObject()->methodCount() == QObject::staticMetaObject.methodCount()) {
        qWarning("This class has no test functions: are they under \"private slots\"?");
        return 1;
    }
    return QTest::qExec(object.get(), arguments);
}
