"""Draw the pictures of the README and the manual: python examples/pictures.py FOLDER"""

import sys
from pathlib import Path

from dominolab import engine
from dominolab.pictures import save
from dominolab.puzzles import Dominosa, Solo1, Squared
from dominolab.solvers import dominosa, pips, solo1, squared

HERE = Path(__file__).parent
PICTURES = {
    "solo1": solo1.solve(Solo1.deal(4)),
    "squared": squared.solve(Squared.default()),
    "dominosa": dominosa.hint(Dominosa.parse((HERE / "dominosa.txt").read_bytes())),
    "pips": pips.generate(difficulty="hard", seed=1),
    "table": next(engine.play_games(engine.get_rules("sniff"), seed=1)),
}

for name, value in PICTURES.items():
    save(value, Path(sys.argv[1]) / f"{name}.svg")
