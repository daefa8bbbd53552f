#pragma once

#include "ui/document/draft.h"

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

private:
    using Getter = std::function<double(const Setup&)>;
    using Setter = std::function<void(Setup&, double)>;

    void refresh();
    void rebuild();
    void addRuleFields();
    void addLayerFields();
    ParameterField* addField(const Parameter& parameter, Getter get, const Setter& set);
    void explainRules();

    Session& m_session;
    QVBoxLayout* m_usual;
    QVBoxLayout* m_more;
    QToolButton* m_fold;
    ParameterField* m_rule = nullptr;
    std::vector<std::pair<ParameterField*, Getter>> m_fields;
    std::vector<std::string> m_hidden;
    std::string m_key;
    int m_stage = 0;
    int m_runningStage = 0;
    int m_layer = -1;
};

} // namespace nc
