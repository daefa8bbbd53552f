#include "ui/text/latex_signs.h"

#include <QHash>
#include <QStringList>

namespace nc {

namespace {
struct LatexSigns {
    LatexSigns()
    {
        // Where two commands give one sign, the first is the one that is written.
        add("αalpha βbeta γgamma δdelta εvarepsilon εepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa "
            "λlambda μmu νnu ξxi πpi ρrho σsigma ςvarsigma τtau υupsilon φvarphi φphi χchi ψpsi ωomega "
            "ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi Σsum ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega ∏prod ∫int "
            "∂partial ∇nabla ∞infty …dots …ldots ⋯cdots ⋮vdots ·cdot ′prime ⊤top ∀forall ∃exists ¬neg "
            "∅emptyset ℓell ⟨langle ⟩rangle ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil ‖Vert ‖lVert ‖rVert ∠angle ⊥perp",
            false);
        add("×times ±pm ∓mp ÷div ∗ast ∘circ ⊙odot ⊕oplus ⊗otimes ∧wedge ∧land ∨vee ∨lor ∩cap ∪cup ≤le ≤leq "
            "≤leqslant ≥ge ≥geq ≥geqslant ≠ne ≠neq ≈approx ∼sim ≡equiv ∝propto ≪ll ≫gg ∈in ∉notin ⊂subset "
            "⊆subseteq →to →rightarrow ←gets ←leftarrow ↔leftrightarrow ⇒Rightarrow ⇒implies "
            "⇔Leftrightarrow ⇔iff ↦mapsto ∣mid",
            true);
        for (const char* name : {"vert", "lvert", "rvert"})
            signs[name] = {'|'};
    }

    void add(const QString& list, bool areOperators)
    {
        for (const QString& entry : list.split(' ')) {
            signs[entry.mid(1)] = {entry[0], areOperators};
            if (!commands.contains(entry[0]))
                commands[entry[0]] = '\\' + entry.mid(1) + ' ';
        }
    }

    QHash<QString, LatexSign> signs;
    QHash<QChar, QString> commands;
};

const LatexSigns& latexSigns()
{
    static const LatexSigns table;
    return table;
}
} // namespace

std::optional<LatexSign> signOfCommand(const QString& name)
{
    const auto found = latexSigns().signs.find(name);
    return found == latexSigns().signs.end() ? std::nullopt : std::optional(*found);
}

QString commandOfSign(QChar sign)
{
    return latexSigns().commands.value(sign);
}

} // namespace nc
