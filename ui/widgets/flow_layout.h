#pragma once

#include <QLayout>

namespace nc {

/// Lays widgets out like words, so that a row of controls wraps instead of being clipped.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* parent = nullptr);
    ~FlowLayout() override;

    void addItem(QLayoutItem* item) override { m_items << item; }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? m_items.takeAt(index) : nullptr; }
    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return flow({0, 0, width, 0}, false); }
    QSize sizeHint() const override { return {}; }
    void setGeometry(const QRect& rect) override;

private:
    int flow(const QRect& rect, bool places) const;

    QList<QLayoutItem*> m_items;
};

/// Removes all that a layout holds. Widgets are deleted later, since one may be what asked for this.
void clearLayout(QLayout& layout);

} // namespace nc
