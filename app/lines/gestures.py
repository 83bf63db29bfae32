"""The puzzles that make one line of tiles, at the table."""

from dominolab.app.lines.chain import words as chain
from dominolab.app.lines.prophet import words as prophet
from dominolab.app.lines.speed import words as speed
from dominolab.app.play.help import Stage, open_why, stages_of
from dominolab.app.play.line import HOW_TO_LAY, laying_stages, line_panel, say_ends
from dominolab.app.play.scene import Panel, Scene, scene_of, tray_of
from dominolab.puzzles.lines.chain import Chain
from dominolab.puzzles.lines.line_puzzle import LinePuzzle
from dominolab.puzzles.lines.prophet import Prophet
from dominolab.puzzles.lines.speed import Speed
from dominolab.solvers.lines import playing
from dominolab.solvers.prophet import Progress


def _free_tiles(puzzle: LinePuzzle, task: str, is_narrow: bool) -> Scene:
    tray = Panel("Tiles to lay", tray_of(puzzle.left, "left", is_narrow), "tray")
    line = line_panel(puzzle.line, is_narrow, len(puzzle.open_ends) == 2)
    return Scene([tray, line], f"{task} {say_ends(puzzle.open_ends)}", HOW_TO_LAY)


@scene_of.register
def _chain_scene(puzzle: Chain, is_narrow: bool) -> Scene:
    return _free_tiles(puzzle, chain.task(puzzle), is_narrow)


@scene_of.register
def _speed_scene(puzzle: Speed, is_narrow: bool) -> Scene:
    return _free_tiles(puzzle, speed.task(puzzle), is_narrow)


@scene_of.register
def _prophet_scene(puzzle: Prophet, is_narrow: bool) -> Scene:
    return _free_tiles(puzzle, prophet.task(puzzle), is_narrow)


@stages_of.register
def _stages(hint: playing.Hint | Progress, puzzle: LinePuzzle) -> list[Stage]:
    if not hint.moves:
        return [Stage(("No move could be found in the time.",))]
    why = open_why(len(hint.moves), len(puzzle.legal_moves()), hint.reason)
    return laying_stages(puzzle, hint.moves[0], why)
