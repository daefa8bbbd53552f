#include "ui/data/generator_dialog.h"

#include "core/data/generators.h"
#include "ui/data/data_tile.h"
#include "ui/data/suiting.h"
#include "ui/files/builtin_data.h"
#include "ui/files/dialogs.h"
#include "ui/files/lessons.h"
#include "ui/session/session.h"
#include "ui/text/translate.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/markup_label.h"
#include "ui/widgets/parameter_field.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace nc {

namespace {
class SketchView : public QWidget {
public:
    void setDataset(const Dataset& dataset)
    {
        m_sketch = Sketch(dataset, 2000);
        update();
    }

private:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme().faint);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
        m_sketch.paint(painter, rect());
    }

    Sketch m_sketch{{}, 0};
};

const std::vector<Parameter>& recipeParameters()
{
    using enum Parameter::Kind;
    static const std::vector<Parameter> parameters{
        {.id = "count",
         .title = Message::tr("Points"),
         .kind = Integer,
         .initial = 1,
         .minimum = 1,
         .maximum = 1e6,
         .sliderLow = 4,
         .sliderHigh = 2000,
         .logarithmic = true},
        {.id = "noise",
         .title = Message::tr("Noise"),
         .help = Message::tr("A standard deviation, in the data's units."),
         .minimum = 0,
         .maximum = 100,
         .sliderHigh = 1},
        {.id = "seed",
         .title = Message::tr("Seed"),
         .help = Message::tr("The same seed gives the same points."),
         .kind = Integer,
         .initial = 1,
         .minimum = 0,
         .maximum = 1e9}};
    return parameters;
}

Message creditFor(const std::string& id)
{
    if (id == "iris")
        return Message::tr("150 flowers measured by Edgar Anderson, published by R. A. Fisher in 1936.");
    if (id == "digits")
        return Message::tr("1797 handwritten digits of 8×8 pixels, by E. Alpaydin and C. Kaynak.");
    return id == "two_spirals" ? Message::tr("Alexis Wieland's benchmark.") : Message();
}

class GeneratorDialog : public QDialog {
public:
    GeneratorDialog(Setup setup, QWidget* parent) : QDialog(parent), m_setup(std::move(setup))
    {
        setWindowTitle(plain(Message::tr("Generate or choose data")));
        auto* buttons = new QDialogButtonBox;
        m_accept = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
        m_accept->setDefault(true);
        buttons->addButton(plain(Message::tr("Cancel")), QDialogButtonBox::RejectRole)->setAutoDefault(false);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* layout = new QGridLayout(this);
        layout->setContentsMargins(16, 14, 16, 14);
        layout->setHorizontalSpacing(20);
        layout->addLayout(createTiles(), 0, 0);
        layout->addLayout(createRecipe(), 0, 1);
        layout->addWidget(buttons, 1, 0, 1, 2);
        const BuiltInData* inUse = findById(builtInData(), m_setup.data->dataset().source);
        choose(inUse ? *inUse : *findById(builtInData(), "blobs"));
        m_accept->setFocus();
    }

    FetchedData& data() { return m_data; }
    bool suitsSetup() const { return m_suitsSetup; }

private:
    /// Enter in a field shows the new picture; only the next one accepts it.
    void keyPressEvent(QKeyEvent* event) override
    {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (isEnter && qobject_cast<QLineEdit*>(focusWidget()))
            m_accept->setFocus();
        else
            QDialog::keyPressEvent(event);
    }

    QLayout* createTiles()
    {
        constexpr int columns = 6;
        auto* grid = new QGridLayout;
        grid->setAlignment(Qt::AlignTop);
        for (const BuiltInData& entry : builtInData()) {
            auto* tile = new DataTile(plain(entry.title), builtInDataset(entry.id), 90);
            connect(tile, &QAbstractButton::clicked, this, [this, &entry] { choose(entry); });
            grid->addWidget(tile, grid->count() / columns, grid->count() % columns);
            m_tiles[&entry] = tile;
        }
        return grid;
    }

    QLayout* createRecipe()
    {
        auto* column = new QVBoxLayout;
        m_picture->setFixedSize(300, 270);
        column->addWidget(m_picture);
        for (const Parameter& parameter : recipeParameters()) {
            auto* field = new ParameterField(parameter);
            connect(field, &ParameterField::edited, this, [this, &parameter](double value) {
                m_recipe.set(parameter.id, value);
                generate();
            });
            column->addWidget(field);
            m_fields.push_back(field);
        }
        m_note->setFixedSize(300, 56);
        column->addWidget(m_note);
        column->addStretch(1);
        return column;
    }

    void choose(const BuiltInData& entry)
    {
        m_id = entry.id;
        for (const auto& [other, tile] : m_tiles)
            tile->setChecked(other == &entry);
        const Generator* generator = findById(generators(), m_id);
        m_recipe.set("count", static_cast<double>(generator ? generator->usualCount
                                                            : builtInDataset(m_id).inputs.rows()));
        m_recipe.set("noise", generator ? generator->usualNoise : 0);
        generate();
    }

    void generate()
    {
        const Generator* generator = findById(generators(), m_id);
        const bool varies = generator && !generator->fixed;
        DataRequest request{.builtIn = m_id};
        if (varies) {
            request.count = static_cast<Index>(m_recipe["count"]);
            request.noise = m_recipe["noise"];
            request.seed = static_cast<std::uint64_t>(m_recipe["seed"]);
        }
        for (ParameterField* field : m_fields) {
            field->setValue(m_recipe[field->parameter().id]);
            field->setEnabled(varies);
        }
        m_data = fetchBuiltIn(request);
        m_picture->setDataset(m_data.dataset);
        const Message objection = whyUnsuited(m_setup, m_data.dataset, m_data.origin);
        m_suitsSetup = objection.empty();
        m_note->setMarkup(markup(m_suitsSetup ? creditFor(m_id) : objection));
        m_note->setColour(m_suitsSetup ? Colour::Muted : Colour::Accent);
        m_accept->setText(
            plain(m_suitsSetup
                      ? Message::tr("Use this data")
                      : Message::tr("Open in “%1”").arg(titleOfLessonSuiting(m_data.dataset).toStdString())));
    }

    Setup m_setup;
    std::string m_id;
    Settings m_recipe{recipeParameters()};
    FetchedData m_data;
    bool m_suitsSetup = true;
    std::map<const BuiltInData*, DataTile*> m_tiles;
    std::vector<ParameterField*> m_fields;
    SketchView* m_picture = new SketchView;
    MarkupLabel* m_note = new MarkupLabel({}, {12}, Colour::Muted);
    QPushButton* m_accept = nullptr;
};
} // namespace

void askForBuiltInData(QWidget* parent, Session& session)
{
    session.player().pause();
    session.player().sync();
    auto* dialog = new GeneratorDialog(session.setup(), parent->window());
    openDialog(dialog, [dialog, &session] {
        const FetchedData& chosen = dialog->data();
        if (dialog->suitsSetup())
            session.useData(chosen.dataset, chosen.origin);
        else
            session.attempt([&] {
                session.open(
                    lessonOn(openLesson(lessonSuiting(chosen.dataset)), chosen.dataset, chosen.origin));
            });
    });
}

} // namespace nc
