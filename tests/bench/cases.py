"""The experiments that are measured. We and the peers get the same shapes and the same data."""

import json
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.float64]
RATE = 0.01


@dataclass(frozen=True)
class Case:
    """A chain of layers, and the rule that trains it."""

    sizes: tuple[int, ...]
    batch: int = 1
    target: float | None = None  # The ratio to the fastest peer that we aim for.
    rule: str = "gradient"
    rows: int = 2000
    layer: dict[str, Any] = field(default_factory=lambda: {"activation": "tanh"})
    settings: dict[str, Any] = field(default_factory=dict)

    @property
    def title(self) -> str:
        shape = "-".join(map(str, self.sizes))
        if self.rule == "run":
            return f"hopfield {shape}, recall"
        if self.rule != "gradient":
            return f"{self.rule} {shape}" + (f", {self.rows:,} rows" if self.rows > 10_000 else "")
        extras = [value if isinstance(value, str) else key for key, value in self.settings.items()]
        return ", ".join([shape, str(self.batch), *extras])

    def data(self) -> tuple[Rows, Rows]:
        """Random inputs, and targets that follow from them but for some noise, so that learning never ends."""
        random = np.random.default_rng(1)
        inputs, outputs = self.sizes[0], self.sizes[-1]
        x = random.uniform(-1, 1, (self.rows, inputs)).round(3)
        sums = x @ random.normal(size=(inputs, outputs)) / inputs**0.5
        fires = sums + random.normal(0, 0.2, sums.shape) > 0
        if len(self.sizes) == 1:
            x = np.where(x > 0, 1.0, -1.0)
        return x, np.where(fires, 1.0, -1.0 if self.rule == "gradient" else 0.0)

    def write(self, path: Path) -> Path:
        """Writes the case as an experiment file."""
        x, d = self.data()
        layers = [{"name": f"l{i}", "size": size} for i, size in enumerate(self.sizes)]
        links = [{"from": a["name"], "to": b["name"]} for a, b in pairwise(layers)]
        for layer in layers[1:] or layers:
            layer.update(self.layer)
        if len(self.sizes) == 1:
            links = [{"from": "l0", "to": "l0", "delay": 1}]
        if self.rule == "run":
            links[0]["weights"] = (x.T @ x).tolist()
        data = {"inputs": x.tolist()}
        if self.rule in ("gradient", "perceptron", "instar"):
            data["targets"] = d.tolist()
        training: dict[str, Any] = {"rule": self.rule, **self.settings}
        if self.rule != "run":
            training["rate"] = RATE
        if self.rule == "gradient":
            training |= {"batch": self.batch, "order": "sequential", "loss": "squared"}
        path.write_text(json.dumps({"layers": layers, "links": links, "data": data, "training": training}))
        return path


GRADIENT = [
    Case((2, 4, 1), 1, 2),
    Case((2, 8, 8, 1), 1, 2),
    Case((64, 32, 10), 1, 4),
    Case((2, 8, 8, 1), 500, 4),
    Case((64, 32, 10), 32, 5, rows=2048),
    Case((784, 128, 10), 64, 2, rows=1024),
    Case((3, 7, 5, 2), 1),
    Case((1, 5, 1), 1),
    Case((4, 6, 3), 1, settings={"momentum": 0.9}),
    Case((30, 21, 3), 1),
    Case((13, 27, 3), 50),
    Case((200, 75, 50, 5), 100),
    Case((500, 300, 20), 32, rows=1024),
    Case((64, 32, 10), 1, settings={"momentum": 0.9}),
    Case((64, 32, 10), 32, rows=2048, settings={"optimiser": "adam"}),
]


def kohonen(inputs: int, side: int) -> Case:
    lattice = {"shape": "rectangular", "columns": side}
    return Case(
        (inputs, side * side),
        rule="kohonen",
        layer={"activation": "competitive", "net": "distance", "lattice": lattice},
        settings={"neighbourhood": "gaussian", "radius": 2, "radius_decay": 1, "rate_decay": 1},
    )


CLASSICAL = [
    Case((2, 1), rule="perceptron", layer={"activation": "threshold"}),
    Case((2, 1), rule="perceptron", rows=100_000, layer={"activation": "threshold"}),
    Case((9, 1), rule="perceptron", layer={"activation": "threshold"}),
    Case((64, 10), rule="perceptron", layer={"activation": "threshold"}),
    Case((64, 10), rule="instar", layer={"activation": "linear", "bias": False}),
    Case((2, 4), rule="wta", layer={"activation": "competitive", "bias": False}),
    Case((64, 16), rule="wta", layer={"activation": "competitive", "bias": False}),
    kohonen(3, 10),
    kohonen(64, 10),
    Case((100,), rule="hopfield", rows=10, layer={"activation": "sign", "bias": False}),
    Case((100,), rule="run", rows=10, layer={"activation": "sign", "bias": False, "update": "random"}),
]
