// The floor on type, in every lesson.

#include "tests/runner.h"
#include "tests/ui/driver.h"
#include "tests/ui/written_text.h"
#include "ui/files/lessons.h"
#include "ui/text/translate.h"
#include "ui/widgets/parameter_field.h"
#include "ui/window/present/presenter.h"

#include <QAbstractButton>
#include <QScrollArea>

using namespace nc;
using namespace nc::testing;

class TestLegibility : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setLanguage("en"); }

    void noTextIsSmallOrOnOtherText_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("step");
        QTest::addColumn<bool>("presents");
        QTest::newRow("at the start") << "en" << QSize(1366, 768) << 0 << false;
        QTest::newRow("on a small laptop") << "ru" << QSize(1024, 570) << 3 << false;
        QTest::newRow("in a hall") << "bg" << QSize(1280, 720) << 3 << true;
    }

    void noTextIsSmallOrOnOtherText()
    {
        QFETCH(const QString, language);
        QFETCH(const QSize, size);
        QFETCH(const int, step);
        QFETCH(const bool, presents);
        setLanguage(language.toStdString());
        Driver user;
        user.window.resize(size);
        user.scene();

        const double least = presents ? size.height() / 40.0 : 12;
        for (const auto& lesson : lessons()) {
            user.session().open(openLesson(lesson.id), {}, lesson.id);
            user.session().player().seek(step);
            user.scene();
            if (presents)
                user.window.presenter().start(Lecture::Start::Here, false);
            user.scene();
            const std::vector<WrittenText> written = TextRecorder(user.window).written;
            user.window.presenter().stop();
            QVERIFY(written.size() > (presents ? 5U : 20U));
            for (auto each = written.begin(); each != written.end(); ++each) {
                const QByteArray name = (lesson.id + ": ").c_str() + each->text.toUtf8();
                const bool mayBeScript = each->text.size() <= 3;
                QVERIFY2(each->size > least * (mayBeScript ? 0.7 : 1) - 0.5, name);
                for (auto other = written.begin(); other != each && !mayBeScript; ++other) {
                    const QRectF shared = each->rect & other->rect;
                    QVERIFY2(other->text.size() <= 3 || std::min(shared.width(), shared.height()) < 3,
                             name + " on " + other->text.toUtf8());
                }
            }
        }
    }

    void whatALessonAsksForIsInSightAndNoControlIsCut()
    {
        setLanguage("ru");
        Driver user;
        const QWidget* content = user.find<QScrollArea>().widget();
        int asked = 0;
        for (const auto& lesson : lessons()) {
            user.session().open(openLesson(lesson.id), {}, lesson.id);
            user.scene();
            user.scene();
            for (const ParameterField* field : user.window.findChildren<ParameterField*>()) {
                if (!content->isAncestorOf(field))
                    continue;
                const QRegion seen =
                    field->visibleRegion() & content->mask().translated(-field->mapTo(content, QPoint()));
                const bool isAsked = field->isVisible() && std::ranges::count(user.session().notes().askedFor,
                                                                              field->parameter().id) > 0;
                asked += isAsked ? 1 : 0;
                QVERIFY2(seen == field->rect() || (seen.isEmpty() && !isAsked),
                         (lesson.id + ' ' + field->parameter().id).c_str());
            }
        }
        QVERIFY(asked > 20);
    }

    void theTransportFitsASmallScreen()
    {
        Driver user("backpropagation");
        for (const QSize size : {QSize(1024, 570), QSize(819, 450)}) {
            user.window.resize(size);
            user.scene();
            QCOMPARE(user.window.size(), size);
            for (const QAbstractButton* button : user.find<QFrame>("bar").findChildren<QAbstractButton*>())
                QVERIFY(button->isHidden() ||
                        (button->visibleRegion() == button->rect() && button->width() >= 42));
            QVERIFY(user.find<QWidget>("main").height() > 230);
        }
    }
};

NC_TEST(TestLegibility)
#include "test_legibility.moc"
