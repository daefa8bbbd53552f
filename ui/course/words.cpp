#include "ui/course/words.h"

#include "core/learning/rule.h"
#include "ui/course/script.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"

#include <QPainter>

#include <ranges>

namespace nc {

namespace {
constexpr double titleRow = 25;
constexpr double tallestBand = 170;

struct Paragraph {
    Typeset text;
    Colour colour;
};

/// Its text, question and answer in the largest type, up to `size`, at which they fit.
std::vector<Paragraph> paragraphsOf(const Words& words, double size, QSizeF room, double gap)
{
    for (;; --size) {
        std::vector<Paragraph> paragraphs;
        double height = -gap;
        for (const auto& [text, isBold, colour] : {std::tuple(words.text, false, Colour::Ink),
                                                   {words.question, true, Colour::Accent},
                                                   {words.answer, false, Colour::Ink}}) {
            if (!text.isEmpty())
                height +=
                    gap + paragraphs.emplace_back(Paragraph{{text, {size, isBold}, room.width()}, colour})
                              .text.size()
                              .height();
        }
        if (height <= room.height() + 0.5 || size <= leastType)
            return paragraphs;
    }
}

double heightOf(const std::vector<Paragraph>& paragraphs, double gap)
{
    double height = 0;
    for (const Paragraph& paragraph : paragraphs)
        height += paragraph.text.size().height() + gap;
    return height;
}
} // namespace

std::vector<Words::Turn> Words::turnsOf(const LessonScene& scene)
{
    std::vector<Turn> turns;
    const bool asks = !localised(scene.question).isEmpty();
    if (!asks || !localised(scene.text).isEmpty())
        turns.push_back(Turn::Text);
    if (asks)
        turns.push_back(Turn::Question);
    if (!localised(scene.answer).isEmpty() || answersByArithmetic(scene))
        turns.push_back(Turn::Answer);
    return turns;
}

Words Words::of(const LessonScene& scene, Turn turn, bool keepsText)
{
    const QString question = turn == Turn::Text ? QString() : localised(scene.question);
    return {.title = localised(scene.title),
            .text = keepsText || question.isEmpty() ? localised(scene.text) : QString(),
            .question = question,
            .answer = turn == Turn::Answer ? localised(scene.answer) : QString()};
}

double Words::heightFor(double width) const
{
    return std::min(titleRow + heightOf(paragraphsOf(*this, 14, {width, tallestBand - titleRow}, 1), 1),
                    tallestBand);
}

void Words::paintBand(QPainter& painter, const Theme& theme, const QRectF& rect) const
{
    const Typeset position(corner, {leastType});
    const double middle = rect.top() + titleRow / 2 - 2;
    position.paintAt(painter, {rect.right(), middle}, Qt::AlignRight, theme.muted);
    elided(title, {16, true}, rect.width() - position.size().width() - 16)
        .paintAt(painter, {rect.left(), middle}, Qt::AlignLeft, theme.ink);
    QPointF at = rect.topLeft() + QPointF(0, titleRow - 2);
    for (const auto& [paragraph, colour] : paragraphsOf(*this, 14, rect.size() - QSizeF(0, titleRow), 1)) {
        paragraph.paint(painter, at, theme(colour), theme.accent, rect.adjusted(0, 0, 0, 2));
        at.ry() += paragraph.size().height() + 1;
    }
}

void Words::paintCard(QPainter& painter, const Theme& theme, const QRectF& rect, const Words& whole) const
{
    constexpr double gap = 18;
    const QRectF room = rect.adjusted(0.09 * rect.width(), 24, -0.09 * rect.width(), -24);
    const Typeset heading(title, {title.size() > 120 ? 22.0 : 34.0, true}, room.width());
    const double head = title.isEmpty() ? 0 : heading.size().height() + 2 * gap;
    const std::vector<Paragraph> paragraphs = paragraphsOf(whole, 22, room.size() - QSizeF(0, head), gap);
    QPointF at(room.left(), std::max(room.top(), room.center().y() - (head + heightOf(paragraphs, gap)) / 2));
    if (!title.isEmpty()) {
        heading.paint(painter, at, theme.ink, theme.accent, room);
        painter.fillRect(QRectF(at.x(), at.y() + head - 1.3 * gap, 56, 3), theme(Colour::Positive));
    }
    at.ry() += head;
    const auto shown =
        std::ranges::count(std::array{text.isEmpty(), question.isEmpty(), answer.isEmpty()}, false);
    for (const auto& [paragraph, colour] : paragraphs | std::views::take(shown)) {
        paragraph.paint(painter, at, theme(colour), theme.accent, room.adjusted(0, 0, 0, 2));
        at.ry() += paragraph.size().height() + gap;
    }
}

Message positionOf(const Snapshot& snapshot)
{
    const Progress& progress = snapshot.state->progress;
    if (!snapshot.rule().learns && progress.stage == 0)
        return Message::tr("Tick %1").arg(progress.step);
    if (!snapshot.rule().learns)
        return Message::tr("Tick %1 · step %2")
            .arg(progress.stageEpoch * snapshot.epochLength + progress.position)
            .arg(progress.step);
    // The epoch that the last step belonged to.
    return Message::tr("Epoch %1 · step %2")
        .arg(progress.epoch + (progress.position > 0 ? 1 : 0))
        .arg(progress.step);
}

} // namespace nc
