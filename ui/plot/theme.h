#pragma once

#include <QColor>

#include <vector>

namespace nc {

/// A colour by its meaning, so that one figure suits every theme.
struct Colour {
    enum Role { Ink, Muted, Faint, Paper, Accent, Positive, Negative, Alarm, Class };

    Colour(Role role = Ink) : role(role) {}
    /// Class 0 is orange and class 1 blue, like negative and positive.
    static Colour ofClass(int index);
    /// For things that are not classes, such as curves or rival neurons: blue comes first.
    static Colour ofSeries(int index) { return ofClass(index < 2 ? 1 - index : index); }
    /// Blue or orange by sign, fading to the paper at 0 and at full strength at ±1.
    static Colour ofValue(double value);

    /// Mixed with the paper, but still opaque.
    Colour pale(double share) const;
    Colour translucent(double share) const;

    bool operator==(const Colour&) const = default;

    Role role;
    int index = 0;
    double strength = 1;
    double opacity = 1;
};

struct Theme {
    static const Theme& light();
    static const Theme& dark();
    static const Theme& greyscale();

    QColor operator()(const Colour& colour) const;

    QColor window; ///< Between the panels.
    QColor paper;
    QColor ink;
    QColor muted;
    QColor faint;
    QColor accent;
    QColor alarm;
    std::vector<QColor> classes;
    bool isGrey = false; ///< What is negative is then hatched or hollow.
};

} // namespace nc
