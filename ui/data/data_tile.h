#pragma once

#include "ui/data/sketch.h"

#include <QAbstractButton>

namespace nc {

/// A thumbnail of a data set over its name. Its owner decides whether it is checked.
class DataTile : public QAbstractButton {
public:
    DataTile(const QString& title, const Dataset& dataset, int width = 58);

    QSize sizeHint() const override { return minimumSize(); }

private:
    void nextCheckState() override {}
    void paintEvent(QPaintEvent* event) override;

    Sketch m_sketch;
};

} // namespace nc
