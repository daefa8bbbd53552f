#include "ui/course/lecture.h"

#include "core/experiment/review.h"
#include "core/learning/rule.h"
#include "ui/course/script.h"
#include "ui/text/translate.h"

namespace nc {

namespace {
constexpr int everyPhase = std::numeric_limits<int>::max();

bool isOfRun(const LessonScene& scene)
{
    return scene.kind == LessonScene::Kind::Run;
}
} // namespace

Lecture::Lecture(Session& session) : m_session(session), m_script(1)
{
    m_timer.setInterval(16);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Lecture::play);
}

std::vector<LessonScene> Lecture::scriptFor(const Experiment& experiment, int lesson) const
{
    const Syllabus& syllabus = m_session.syllabus();
    std::vector<LessonScene> script = scriptOf(experiment);
    const Localised title = lesson >= 0 && !syllabus.isBuiltIn() ? syllabus.course().title : Localised();
    if (lesson == 0)
        addTitleCard(script, title);
    if (lesson < 0 || lesson + 1 == syllabus.size())
        script.push_back({.text = lesson < 0 ? experiment.notes.title : title,
                          .kind = LessonScene::Kind::Card,
                          .title = {{{"", markup(Message::tr("The end")).toStdString()}}}});
    return script;
}

void Lecture::enter(Documents::Shared document)
{
    m_document = std::move(document);
    m_lesson = m_session.syllabus().indexOf(*m_document);
    m_visited[m_lesson] = m_document;
    Experiment experiment = m_document->experiment();
    if (m_lesson >= 0 && m_session.syllabus().isBuiltIn() && m_document->hasStaleNotes())
        experiment.notes.question = experiment.notes.answer = {}; // They were about another start.
    m_script = scriptFor(experiment, m_lesson);
}

void Lecture::start(Start where)
{
    m_session.player().pause();
    m_session.markPlace();
    m_visited.clear();
    m_sinceStart.start();
    enter(m_session.documents().shared());
    const Experiment experiment = m_document->experiment();
    const Step step = m_session.player().target();
    // The latest scene that the run on screen has come to.
    std::optional<std::size_t> reached;
    for (std::size_t i = 0; i < m_script.size(); ++i) {
        if (isOfRun(m_script[i]) && isRunOf(m_script[i], experiment.run) && m_script[i].step <= step &&
            (!reached || m_script[i].step > m_script[*reached].step))
            reached = i;
    }
    if ((where == Start::Usual && (isAuthored(experiment.notes) || step == 0)) || !reached) {
        goTo(0, Arrival::AtStart);
    } else if (m_script[*reached].step == step) {
        goTo(*reached, Arrival::AtStart);
    } else {
        m_scene = *reached;
        m_isAside = true;
        showScratch(experiment, step);
        emit changed();
    }
}

void Lecture::showScratch(Experiment experiment, Step step)
{
    Documents& documents = m_session.documents();
    experiment.notes.scenes.clear();
    m_prepared = experiment.run;
    const auto scratch = std::make_shared<Document>(std::move(experiment));
    scratch->markScratch();
    scratch->bookmark = {step};
    documents.show(scratch);
    documents.forgetHistory();
    m_session.player().seek(step);
    m_session.player().sync();
}

void Lecture::end()
{
    m_timer.stop();
    m_session.setHidesUpdate(false);
    if (!m_session.document().isScratch())
        return;
    const Run onScreen = m_session.document().experiment().run;
    const Step step = m_session.player().target();
    m_session.documents().replace(m_document);
    const Experiment& own = m_document->experiment();
    if (onScreen != m_prepared)
        m_session.adopt(plain(Message::tr("Changes made while presenting")), onScreen, own.view, step);
    else if (onScreen.partingFrom(own.run) > step)
        m_session.player().seek(step);
    m_session.player().sync();
}

void Lecture::goTo(std::size_t index, Arrival arrival)
{
    m_timer.stop();
    m_scene = index;
    m_isAside = false;
    const LessonScene& now = scene();
    m_turn = arrival == Arrival::AtEnd ? Words::turnsOf(now).size() - 1 : 0;
    m_phase = arrival == Arrival::AtEnd ? everyPhase : 0;
    Experiment experiment = m_document->experiment();
    const Run onScreen = m_session.document().experiment().run;
    const Step step = m_session.player().target();
    if (isOfRun(now)) {
        // Another run is played from its start.
        m_from = arrival != Arrival::Playing
                     ? now.step
                     : std::min(now.step, now.run->partingFrom(onScreen) > step ? step : 0);
        showScratch({*now.run, std::move(experiment.notes), *now.view}, m_from);
        m_session.setHidesUpdate(hidesUpdate(now));
    } else {
        showScratch({m_session.document().isScratch() ? m_prepared : onScreen, std::move(experiment.notes),
                     m_session.scene().view},
                    step);
    }
    emit staged();
    if (isOfRun(now) && m_from < now.step) {
        m_clock.start();
        m_timer.start();
        emit changed();
    } else {
        arrive();
    }
}

/// A few steps go slowly enough to follow. Many start slowly, since that is when most happens.
void Lecture::play()
{
    constexpr double longest = 3000;
    constexpr double perStep = 450;
    const auto steps = static_cast<double>(scene().step - m_from);
    const double share = static_cast<double>(m_clock.elapsed()) / std::min(longest, perStep * steps);
    if (share >= 1)
        arrive();
    else if (const Step step = m_from + static_cast<Step>(steps * (steps > 50 ? share * share : share));
             step != m_session.player().target())
        m_session.player().seek(step, scene().goesByPhases ? 0 : Scene::wholeStep);
}

void Lecture::arrive()
{
    m_timer.stop();
    if (isOfRun(scene())) {
        m_session.player().seek(scene().step, phaseShown());
        m_session.player().sync();
    }
    emit changed();
}

int Lecture::phaseShown() const
{
    if (scene().goesByPhases)
        return m_phase;
    return answersByArithmetic(scene()) && Words::turnsOf(scene())[m_turn] != Words::Turn::Answer
               ? 0
               : scene().phase;
}

int Lecture::phaseCount()
{
    m_session.player().sync();
    const Trace* next = m_session.scene().next();
    return isOfRun(scene()) && scene().goesByPhases && next ? static_cast<int>(next->lines.size()) : 1;
}

void Lecture::forward()
{
    if (isPlaying()) {
        arrive();
    } else if (!m_isAside && m_turn + 1 < Words::turnsOf(scene()).size()) {
        ++m_turn;
        arrive();
    } else if (!m_isAside && m_phase < phaseCount() - 1) {
        ++m_phase;
        arrive();
    } else if (next()) {
        goTo(m_scene + 1, Arrival::Playing);
    } else {
        turn(1);
    }
}

void Lecture::back()
{
    m_phase = std::min(m_phase, phaseCount() - 1);
    if (m_isAside) {
        goTo(m_scene, Arrival::AtEnd);
    } else if (m_phase > 0) {
        --m_phase;
        arrive();
    } else if (m_turn > 0) {
        --m_turn;
        arrive();
    } else if (m_scene > 0) {
        goTo(m_scene - 1, Arrival::AtEnd);
    } else if (m_lesson > 0) {
        turn(-1);
        goTo(m_script.size() - 1, Arrival::AtEnd);
    }
}

void Lecture::restore()
{
    const auto [turn, phase] = std::pair(m_turn, m_phase);
    const bool wasAside = m_isAside;
    goTo(m_scene, Arrival::AtStart);
    if (!wasAside)
        std::tie(m_turn, m_phase) = std::pair(turn, phase);
    arrive();
}

void Lecture::turn(int by)
{
    const int lesson = m_lesson + by;
    if (m_lesson < 0 || lesson < 0 || lesson >= m_session.syllabus().size())
        return;
    if (m_session.attempt([&] {
            enter(m_visited.contains(lesson) ? m_visited[lesson] : m_session.syllabus().documentOf(lesson));
        }))
        goTo(0, Arrival::AtStart);
}

std::optional<LessonScene> Lecture::upcoming() const
{
    if (next())
        return *next();
    if (m_lesson < 0 || m_lesson + 1 == m_session.syllabus().size())
        return std::nullopt;
    return scriptOf(m_session.syllabus().documentOf(m_lesson + 1)->experiment()).front();
}

Words Lecture::words() const
{
    const Scene& shown = m_session.scene();
    const bool speaks = !isPlaying() && !m_isAside;
    Words words =
        speaks ? Words::of(scene(), Words::turnsOf(scene())[m_turn], scene().kind == LessonScene::Kind::Card)
               : Words{localised(scene().title)};
    if (!isOfRun(scene()))
        return words;
    words.corner = markup(positionOf(*shown.snapshot));
    // Once the lecturer has left the prepared run, its words would no longer be true of the screen.
    const bool isPrepared = shown.snapshot->run == m_prepared && shown.snapshot->step() == scene().step;
    const Message why = shown.snapshot->problem ? shown.snapshot->problem->message
                                                : verdict(shown.state(), shown.evaluation());
    if (!isPlaying() && !why.empty() && (!isPrepared || (words.text.isEmpty() && words.question.isEmpty())))
        words = {words.title, words.corner, markup(why)};
    return words;
}

} // namespace nc
