#pragma once

#include "core/experiment/draft.h"

#include <QWidget>

class QToolButton;
class QVBoxLayout;

namespace nc {

class ParameterField;
class Session;

/// The rule, the activation and their settings: a form made from what they declare.
class LearningSection : public QWidget {
    Q_OBJECT

public:
    explicit LearningSection(Session& session, QWidget* parent = nullptr);

    void hideSettings(std::vector<std::string> ids);
    /// These settings go to the top, even those that are usually folded away.
    void putFirst(const std::vector<std::string>& ids);

private:
    using Getter = std::function<double(const Setup&)>;
    using Setter = std::function<void(Setup&, double)>;

    /// A part of the form. Making widgets takes most of a frame, so each is made anew only when it must be.
    struct Group {
        QVBoxLayout* first = nullptr;
        QVBoxLayout* usual = nullptr;
        QVBoxLayout* more = nullptr;
        std::vector<std::pair<ParameterField*, Getter>> fields;
        std::optional<std::string> key; ///< What its fields were made for.
    };

    void refresh();
    void addChoiceFields(Group& group);
    void addActivationField(Group& group, Message title);
    void addLayerFields(Group& group);
    void addRuleFields(Group& group);
    void addField(Group& group, const Parameter& parameter, Getter get, const Setter& set);
    QVBoxLayout* placeOf(const Group& group, const Parameter& parameter) const;
    void orderTabs();
    void explainRules();

    Session& m_session;
    std::array<Group, 3> m_groups; ///< The stage and its rule, the layer's settings, and the rule's.
    QToolButton* m_stages;
    QToolButton* m_fold;
    ParameterField* m_rule = nullptr;
    std::vector<std::string> m_hidden;
    std::vector<std::string> m_first;
    int m_stage = 0;
    int m_runningStage = 0;
    int m_layer = -1;
};

} // namespace nc
