#include "ui/panels/stages_editor.h"

#include "core/learning/rule.h"
#include "core/training/start.h"
#include "core/training/trainer.h"
#include "ui/session/session.h"
#include "ui/text/translate.h"
#include "ui/widgets/card.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/parameter_field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace nc {

namespace {
/// The setup with another plan, ready to start.
Setup withStages(Setup setup, const Plan& plan)
{
    const auto sameWork = [&](const Stage& a, const Stage& b) {
        return a.rule == b.rule && a.layersIn(setup.network) == b.layersIn(setup.network);
    };
    const bool keepsWeights = std::ranges::equal(setup.plan, plan, sameWork);
    setup.plan = plan;
    // Classes that a rule without a teacher left uncoded are needed now.
    if (usesTargets(plan) && !setup.data->hasTargets() && setup.data->classCount() > 0 &&
        setup.network.inputSize() > 0) {
        const Dataset& dataset = setup.data->dataset();
        fitToData(setup, dataset, originOf(dataset));
    }
    if (!keepsWeights && std::ranges::any_of(plan, [](const Stage& stage) { return stage.rule->learns; }))
        forgetWeights(setup);
    drawMissingWeights(setup);
    return setup;
}

class StagesDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(StagesDialog)

public:
    StagesDialog(QWidget* parent, Session& session)
        : QDialog(parent),
          m_start(*session.document().experiment().run.restarted(session.scene().state()).start),
          m_plan(m_start.plan.empty() ? Plan{m_start.stage(0)} : m_start.plan)
    {
        setWindowTitle(tr("Stages of learning"));
        auto* layout = new QVBoxLayout(this);
        auto* hint =
            new QLabel(tr("Each stage trains the ticked layers until it converges or reaches its epochs."));
        hint->setObjectName("quiet");
        layout->addWidget(hint);
        auto* list = new QWidget;
        auto* listLayout = new QVBoxLayout(list);

        listLayout->addLayout(m_rows);
        listLayout->addStretch();
        auto* scroll = new QScrollArea;
        scroll->setFrameShape(QFrame::NoFrame);
        scroll->setWidgetResizable(true);
        scroll->setWidget(list);
        layout->addWidget(scroll, 1);
        m_problem->setTextFormat(Qt::PlainText);
        m_problem->setWordWrap(true);
        layout->addWidget(m_problem);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        m_ok = buttons->button(QDialogButtonBox::Ok);
        m_add = buttons->addButton(tr("Add a stage"), QDialogButtonBox::ResetRole);
        m_add->setAutoDefault(false);
        layout->addWidget(buttons);
        m_ok->setDefault(true);
        connect(m_add, &QPushButton::clicked, this, [this] { addStage(); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [this, &session] {
            session.edit(tr("Change the stages"), [this](Draft& draft) {
                draft.setup = withStages(m_start, m_plan);
                draft.startsAnew = true;
            });
            accept();
        });
        rebuild();
        resize(640, 280);
    }

private:
    /// It takes over the output layer, which is what a second stage is usually for.
    void addStage()
    {
        const Network& network = m_start.network;
        const bool hasHidden = m_plan.back().layersIn(network).size() > 1;
        Stage stage(network.inputSize() > 0 ? "gradient" : "run");
        if (stage.rule->learns && !network.outputLayers().empty()) {
            const int output = network.outputLayers().back();
            stage.layers = {network.layers[output].name};
            if (hasHidden)
                setTrained(m_plan.back(), output, false);
        }
        // A stage that never converges should not keep the next one waiting.
        if (Stage& last = m_plan.back();
            last.rule->learns && last.settings["epochs"] == last.settings.find("epochs")->initial)
            last.settings.set("epochs", std::min(last.settings["epochs"], 20.0));
        m_plan.push_back(stage);
        rebuild();
    }

    void setTrained(Stage& stage, int layer, bool isTrained) const
    {
        std::vector<int> layers = stage.layersIn(m_start.network);
        std::erase(layers, layer);
        if (isTrained)
            layers.push_back(layer);
        // Naming no layer would mean all of them, so the last one stays.
        if (layers.empty())
            return;
        stage.layers.clear();
        for (const int index : layers)
            stage.layers.push_back(m_start.network.layers[index].name);
    }

    void addRow(std::size_t index)
    {
        const Stage& stage = m_plan[index];
        auto* row = new QWidget;
        row->setObjectName(QString("stage %1").arg(index + 1));
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins({});
        auto* number = new QLabel(QString("%1.").arg(index + 1));
        number->setMinimumWidth(20);
        layout->addWidget(number);

        QComboBox* rule = createComboBox();
        rule->setAccessibleName(tr("Rule"));
        rule->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        for (const Rule& each : rules())
            rule->addItem(plain(each.title));
        rule->setCurrentIndex(static_cast<int>(stage.rule - rules().data()));
        connect(rule, &QComboBox::activated, this, [this, index](int chosen) {
            Stage changed(rules()[chosen].id);
            changed.layers = m_plan[index].layers;
            if (changed.rule != m_plan[index].rule)
                m_plan[index] = changed;
            rebuild();
        });
        layout->addWidget(rule);

        const std::vector<int> trained = stage.layersIn(m_start.network);
        for (int layer = 0; layer < m_start.network.layerCount() && stage.rule->learns; ++layer) {
            if (m_start.network.layers[layer].isInput())
                continue;
            auto* box =
                new QCheckBox(QString::fromStdString(m_start.network.layers[layer].name).replace('&', "&&"));
            box->setChecked(std::ranges::count(trained, layer) > 0);
            connect(box, &QCheckBox::clicked, this, [this, box, index, layer](bool isTrained) {
                setTrained(m_plan[index], layer, isTrained);
                box->setChecked(std::ranges::count(m_plan[index].layersIn(m_start.network), layer) > 0);
                check();
            });
            layout->addWidget(box);
        }
        layout->addStretch();

        Parameter limit = *stage.settings.find("epochs");
        limit.sliderHigh = limit.sliderLow;
        auto* epochs = new ParameterField(limit, ParameterField::Shape::Compact);
        epochs->setValue(stage.settings["epochs"]);
        connect(epochs, &ParameterField::edited, this, [this, epochs, index](double value) {
            m_plan[index].settings.set("epochs", value);
            epochs->setValue(value);
        });
        layout->addWidget(epochs);
        QToolButton* remove = createButton(tr("Remove"), {}, [this, index] {
            m_plan.erase(m_plan.begin() + static_cast<std::ptrdiff_t>(index));
            rebuild();
        });
        remove->setEnabled(m_plan.size() > 1);
        layout->addWidget(remove);
        m_rows->addWidget(row);
    }

    void rebuild()
    {
        constexpr std::size_t mostStages = 100;
        clearLayout(*m_rows);
        for (std::size_t index = 0; index < m_plan.size(); ++index)
            addRow(index);
        m_add->setEnabled(m_plan.size() < mostStages);
        check();
    }

    /// Says what the first stage that cannot work lacks.
    void check()
    {
        Message complaint;
        try {
            const Setup setup = withStages(m_start, m_plan);
            for (std::size_t index = 0; index < m_plan.size() && complaint.empty(); ++index) {
                // Stages may be set up before there is any data.
                if (const auto problem = findTrainingProblem(setup, setup.plan[index]);
                    problem && setup.data->size() > 0)
                    complaint = Message::tr("Stage %1: %2").arg(index + 1).arg(problem->message);
            }
        } catch (const Error& error) {
            complaint = error.message();
        }
        m_problem->setText(plain(complaint));
        m_ok->setEnabled(complaint.empty());
    }

    const Setup m_start;
    Plan m_plan;
    QVBoxLayout* m_rows = new QVBoxLayout;
    QLabel* m_problem = new QLabel;
    QPushButton* m_ok = nullptr;
    QPushButton* m_add = nullptr;
};
} // namespace

void editStages(QWidget* parent, Session& session)
{
    session.player().pause();
    session.player().sync();
    auto* dialog = new StagesDialog(parent, session);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace nc
