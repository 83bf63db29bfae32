"""What a person starts from in an arrangement: its clues, and the rules that a step may cite."""

from dataclasses import replace

from dominolab.puzzles.tilings.arrangement.conditions import Comparison
from dominolab.puzzles.tilings.arrangement.puzzle import Arrangement
from dominolab.puzzles.tilings.arrangement.rules import Rule
from dominolab.puzzles.tilings.arrangement.terms import Shown
from dominolab.puzzles.tilings.board import Cell, cell_name
from dominolab.solvers.arrangement.demands import Demands
from dominolab.solvers.arrangement.logic.notes import Blanks


def sheet_of(puzzle: Arrangement) -> Blanks:
    """Return the blanks of a position. Any aim is left out. A clue that is written as a rule
    stays a rule only if a tile breaks it."""
    demands = Demands.of(puzzle.statement).showing(puzzle.numbers).with_tiles_on(puzzle.placed)
    clues = {rule: clue for rule in puzzle.rules if (clue := _clue_in(rule))}
    clues = {rule: (c, n) for rule, (c, n) in clues.items() if puzzle.numbers.get(c, n) == n}
    for cell, number in clues.values():
        demands = demands.showing({cell: number})
    conditions = (each for rule in puzzle.rules if rule not in clues for each in rule.conditions)
    return Blanks(replace(demands, conditions=tuple(dict.fromkeys(conditions))))


def _clue_in(rule: Rule) -> tuple[Cell, int] | None:
    """Return the cell and the number of a rule such as `r1c2 = 3`."""
    match rule.conditions:
        case [Comparison(Shown(cell), "=", int(number))]:
            return (cell, number) if rule.tree.parts[0].text == cell_name(cell) else None
    return None
