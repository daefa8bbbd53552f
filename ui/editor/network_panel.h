#pragma once

#include "ui/widgets/card.h"

class QMenu;

namespace nc {

class NetworkCanvas;
class NetworkCommands;
class Session;

/// The live diagram and its editor, in their card.
class NetworkPanel : public Card {
    Q_OBJECT

public:
    explicit NetworkPanel(Session& session, QWidget* parent = nullptr);

    /// Puts its commands in the window's Network menu.
    void fillMenu(QMenu& menu);
    /// Those that start a new experiment, for the File menu too.
    QList<QAction*> starts() const;
    std::optional<QRectF> zoom() const override;
    void setZoom(std::optional<QRectF> zoom) override;

private:
    NetworkCanvas* m_canvas;
    NetworkCommands* m_commands;
};

} // namespace nc
