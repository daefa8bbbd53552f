#pragma once

#include "core/activations/activation.h"
#include "ui/widgets/card.h"

class QAbstractButton;
class QLabel;
class QLineEdit;

namespace nc {

/// Thumbnails of all the activation functions by family, with a search by any of their names.
class ActivationGallery : public Card {
    Q_OBJECT

public:
    explicit ActivationGallery(QWidget* parent = nullptr);

    /// Highlights the thumbnails of these functions.
    void mark(const std::vector<Activation>& functions);

signals:
    /// `isAdded` when Ctrl or Shift was held.
    void chosen(const nc::ActivationKind& kind, bool isAdded);

private:
    static constexpr int columns = 5;

    void filter();

    struct Entry {
        const ActivationKind* kind;
        QAbstractButton* thumbnail;
        QWidget* group;
    };
    QLineEdit* m_search;
    QLabel* m_nothing;
    std::vector<Entry> m_entries;
};

/// "hardlim, step, …" as plain text.
QString aliasesOf(const ActivationKind& kind);

} // namespace nc
