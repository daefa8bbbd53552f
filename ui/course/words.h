#pragma once

#include "ui/plot/theme.h"
#include "ui/session/scene.h"

class QPainter;

namespace nc {

/// What is written on a scene at one moment, as markup. Sizes are in pixels at the usual type size.
struct Words {
    /// How far the lecturer has come in them.
    enum class Turn { Text, Question, Answer };

    /// Over figures the question takes the text's place. On a card or on paper, with `keepsText`, it goes
    /// under.
    static Words of(const LessonScene& scene, Turn turn, bool keepsText);
    static std::vector<Turn> turnsOf(const LessonScene& scene);

    /// As a band over the figures.
    double heightFor(double width) const;
    void paintBand(QPainter& painter, const Theme& theme, const QRectF& rect) const;
    /// Alone on the screen. What is still to come keeps its room, so that nothing moves.
    void paintCard(QPainter& painter, const Theme& theme, const QRectF& rect, const Words& whole) const;

    QString title;
    QString corner; ///< Such as the step.
    QString text;
    QString question;
    QString answer;
};

/// "Epoch 2 · step 17", or the tick.
Message positionOf(const Snapshot& snapshot);

} // namespace nc
