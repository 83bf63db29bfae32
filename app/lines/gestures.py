"""The lines at the table."""

from dominolab.app.lines.words import task_of
from dominolab.app.play.help import Stage, open_why, stages_of
from dominolab.app.play.line import HOW_TO_LAY, laying_stages, line_panel, say_ends
from dominolab.app.play.scene import Panel, Scene, scene_of, tray_of
from dominolab.puzzles.lines.line_puzzle import LinePuzzle
from dominolab.solvers.lines.results import Hint


@scene_of.register
def line_scene(puzzle: LinePuzzle, is_narrow: bool) -> Scene:
    tray = Panel("Tiles to lay", tray_of(puzzle.left, "left", is_narrow), "tray")
    line = line_panel(puzzle.line, is_narrow, len(puzzle.open_ends) == 2)
    return Scene([tray, line], f"{task_of(puzzle)} {say_ends(puzzle.open_ends)}", HOW_TO_LAY)


@stages_of.register
def _stages(hint: Hint, puzzle: LinePuzzle) -> list[Stage]:
    if not hint.moves:
        return [Stage(("No move could be found in the time.",))]
    why = open_why(len(hint.moves), len(puzzle.legal_moves()), hint.reason)
    return laying_stages(puzzle, hint.moves[0], why)
