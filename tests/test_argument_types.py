"""Any argument of the wrong type works or gets an InputError, in every public function."""

import inspect
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

from dominolab import DominoError, Impossible, InputError, pictures, solvers
from dominolab.puzzles import (
    Chain,
    Concentration,
    Dominosa,
    Fujisan,
    Pips,
    Prophet,
    Solo1,
    Solo2,
    Speed,
    Squared,
)
from dominolab.puzzles.lines.prophet import Reveal
from dominolab.puzzles.patiences import get_rules, position_type
from dominolab.solvers import dominosa, solo1

PUZZLES = {
    "chain": Chain.parse("1-2 2-3"),
    "concentration": Concentration.deal(1, top=2),
    "dominosa": Dominosa.parse("0 1 1 / 0 0 1"),
    "fujisan": Fujisan.deal(8),
    "patiences": position_type("stack").deal(4, top=2, rules="lines=1"),
    "pips": Pips.parse("aa / b#; a=3, b>4; 1-5 2-2"),
    "prophet": Prophet.parse("2-5"),
    "solo1": Solo1.deal(4, top=2),
    "solo2": Solo2.deal(4, top=2),
    "speed": Speed.default(4),
    "squared": Squared.parse("double-two"),
}
MODULES = ["dominolab", "dominolab.pictures", *(f"dominolab.solvers.{name}" for name in PUZZLES)]
FUNCTIONS = {
    f"{module.__name__}.{name}": getattr(module, name)
    for module in map(import_module, MODULES)
    for name in module.__all__
    if inspect.isfunction(getattr(module, name))
}
# Right values, for the arguments that have no default or a slow one.
RIGHT = {
    "count": 2,
    "deals": [1, 2],
    "jobs": 1,
    "kind": "dominosa",
    "mix": "pips easy",
    "number": 1,
    "path": "out.pdf",
    "picture": Path(__file__).parents[1] / "examples" / "grid.png",
    "rules": get_rules("stack", "top=2 lines=1"),
    "seed": 1,
    "seen": Reveal.parse("2 5"),
    "text": "1-2",
    "top": 2,
    "value": PUZZLES["chain"],
}
WRONG = [None, 2, 2.5, 1j, "x", b"x", [[1], 2], {"a": 1}, object(), np.eye(2), *PUZZLES.values()]


def finish(result):
    return list(result) if isinstance(result, Iterator) else result


@pytest.mark.parametrize("name", FUNCTIONS)
def test_every_parameter(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    function, right = FUNCTIONS[name], RIGHT | {"puzzle": PUZZLES.get(name.split(".")[-2])}
    parameters = inspect.signature(function).parameters
    arguments = {key: right[key] for key in parameters if key in right}
    if "dominosa.generate" in name:
        arguments["top"] = 4  # the smaller sets have no basic puzzle
    with suppress(Impossible):  # a deal that can be won has no proof
        finish(function(**arguments))
    for key, parameter in parameters.items():
        for value in (value for value in WRONG if value is not parameter.default):
            with suppress(DominoError):
                finish(function(**arguments | {key: value}))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: solo1.solve(4), "puzzle must be a Solo1, not 4"),
        (lambda: solo1.solve("0-0"), "not '0-0'; Solo1.parse reads a text"),
        (lambda: solo1.survey(1, "9"), "count must be a whole number, not '9'"),
        (lambda: solo1.generate(timeout="1"), "timeout must be a number or None, not '1'"),
        (lambda: dominosa.solve(PUZZLES["dominosa"], explain="no"), "explain must be True or"),
        (lambda: pictures.make_book("b.pdf", puzzles=[4]), "must be a Puzzle or an Entry, not 4"),
        (lambda: solvers.cluster(8786), "address must be text, not 8786"),
        (lambda: solvers.cluster("", wait="1"), "wait must be a number, not '1'"),
    ],
)
def test_the_error_names_the_argument_and_its_type(call, message):
    with pytest.raises(InputError, match=message):
        call()
