#include "ui/editor/formula_dialog.h"

#include "core/activations/typed.h"
#include "core/formula/parsing.h"
#include "ui/figures/activation/activation_figure.h"
#include "ui/files/dialogs.h"
#include "ui/text/translate.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/figure_view.h"
#include "ui/widgets/markup_label.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGraphicsOpacityEffect>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace nc {

namespace {
/// A derivative that is given is used as it is, since a step is often trained through a made-up one.
Message remarkOn(const Activation& f)
{
    const Activation exact(typedActivation(f.kind->typed->f));
    for (const double s : {0.7, -0.7, 1.9, -1.9}) {
        if (std::abs(Activation(*f.kind).slope(s) - exact.slope(s)) > 1e-6 * (1 + std::abs(exact.slope(s))))
            return Message::tr("At s = %1 the true slope is %2, not %3. Training will use your derivative.")
                .arg(s)
                .arg(exact.slope(s))
                .arg(Activation(*f.kind).slope(s));
    }
    return Message::tr("Use + − * / ^, abs, exp, ln, sqrt, tanh, max and the like, or s > 0 ? s : 0. Any "
                       "other letter is a parameter.");
}

class FormulaDialog : public QDialog {
public:
    FormulaDialog(QWidget* parent, const Activation& present) : QDialog(parent), m_present(present)
    {
        setWindowTitle(plain(Message::tr("Your own function")));
        const auto& typed = present.kind->typed;
        m_f->setText(typed ? QString::fromStdString(typed->f)
                           : QSettings().value("formula", "s / (1 + abs(a*s))").toString());
        m_derivative->setText(QString::fromStdString(typed ? typed->derivative : ""));
        m_derivative->setPlaceholderText(plain(Message::tr("Leave it empty to have it worked out")));
        auto* fields = new QFormLayout;
        for (const auto& [field, name] : {std::pair(m_f, "f(s)"), {m_derivative, "f′(s)"}}) {
            field->setAccessibleName(name);
            fields->addRow(
                new MarkupLabel(QString("$%1 =$").arg(name), {15}, {}, MarkupLabel::Overflow::Elide), field);
            fields->itemAt(fields->rowCount() - 1, QFormLayout::LabelRole)->widget()->setMinimumWidth(56);
            connect(field, &QLineEdit::textChanged, this, [this] { read(false); });
        }
        m_remark->setObjectName("remark");
        m_remark->setTextFormat(Qt::PlainText);
        m_remark->setWordWrap(true);
        m_remark->setMinimumHeight(2 * m_remark->fontMetrics().lineSpacing() + 4);
        auto* formulas = new QHBoxLayout;
        for (MarkupLabel* label : m_formulas) {
            auto* half = new QWidget;
            half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            half->setFixedHeight(76);
            (new QHBoxLayout(half))->addWidget(label, 0, Qt::AlignCenter);
            half->layout()->setContentsMargins({});
            formulas->addWidget(half, 1);
        }
        auto* buttons = new QDialogButtonBox;
        buttons->addButton(plain(Message::tr("Cancel")), QDialogButtonBox::RejectRole);
        buttons->addButton(plain(Message::tr("Use it")), QDialogButtonBox::AcceptRole)->setDefault(true);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [this] {
            if (!read(true))
                return;
            QSettings().setValue("formula", m_f->text());
            accept();
        });
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(fields);
        layout->addWidget(m_remark);
        layout->addLayout(formulas);
        layout->addWidget(m_plot, 1);
        layout->addWidget(buttons);
        m_plot->setFocusPolicy(Qt::NoFocus);
        m_fading->setOpacity(0.2);
        m_plot->setGraphicsEffect(m_fading);
        resize(760, 500);
        m_f->setFocus();
        m_f->selectAll();
        read(false);
    }

    const Activation& function() const { return m_function; }

private:
    bool read(bool pointsAtFault)
    {
        QLineEdit* field = m_f;
        try {
            typedActivation(m_f->text().toStdString());
            field = m_derivative;
            display(Activation(typedActivation(
                m_f->text().toStdString(),
                m_derivative->text().trimmed().isEmpty() ? "" : m_derivative->text().toStdString())));
            return true;
        } catch (const Error& error) {
            m_remark->setText(field->accessibleName() + ": " + plain(error.message()));
            m_remark->setStyleSheet("color: " + theme().alarm.name());
            for (MarkupLabel* label : m_formulas)
                label->setMarkup({});
            m_fading->setEnabled(true); // The plot is of an earlier formula.
            if (const auto* fault = dynamic_cast<const FormulaError*>(&error); fault && pointsAtFault) {
                field->setFocus();
                field->setCursorPosition(static_cast<int>(fault->place()));
                field->cursorForward(true);
            }
            return false;
        }
    }

    void display(Activation f)
    {
        for (const Parameter& parameter : f.kind->parameters) {
            if (m_present.kind->typed && m_present.settings.find(parameter.id))
                f.settings.set(parameter.id, m_present.settings[parameter.id]);
        }
        m_fading->setEnabled(false);
        m_remark->setText(plain(remarkOn(f)));
        m_remark->setStyleSheet("color: " + theme().muted.name());
        m_formulas[0]->setMarkup(activationFormula(f, GraphOf::Value));
        m_formulas[1]->setMarkup(activationFormula(f, GraphOf::Slope));
        Figure figure = activationFigure({f}, {.showsFormulas = false});
        figure.columns = 2;
        figure.caption = activationSettings(f);
        for (Plot& plot : figure.plots)
            plot.zoomable = false;
        m_plot->setFigure(std::move(figure));
        m_function = std::move(f);
    }

    Activation m_present;
    Activation m_function = m_present;
    QLineEdit* m_f = new QLineEdit;
    QLineEdit* m_derivative = new QLineEdit;
    QLabel* m_remark = new QLabel;
    std::array<MarkupLabel*, 2> m_formulas{new MarkupLabel({}, {15}, {}, MarkupLabel::Overflow::Elide),
                                           new MarkupLabel({}, {15}, {}, MarkupLabel::Overflow::Elide)};
    FigureView* m_plot = new FigureView;
    QGraphicsOpacityEffect* m_fading = new QGraphicsOpacityEffect;
};
} // namespace

void askForFormula(QWidget* parent, const Activation& present,
                   const std::function<void(const Activation&)>& accept)
{
    auto* dialog = new FormulaDialog(parent, present);
    openDialog(dialog, [dialog, accept] { accept(dialog->function()); });
}

} // namespace nc
