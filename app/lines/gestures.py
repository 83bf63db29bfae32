"""The puzzles and patiences that make one line of tiles, at the table."""

from dominolab.app.lines.chain import words as chain
from dominolab.app.lines.prophet import words as prophet
from dominolab.app.lines.speed import words as speed
from dominolab.app.play.help import Stage, blind_why, open_why, stages_of
from dominolab.app.play.scene import Panel, Scene, scene_of, target_key, tile_key, tray_of
from dominolab.drawing.arranging import column, row
from dominolab.drawing.lines import line_figure
from dominolab.drawing.shapes import SHADE, WHITE, Figure, Target
from dominolab.drawing.tiles import lying_or_upright
from dominolab.errors import plural
from dominolab.puzzles.lines.chain import Chain
from dominolab.puzzles.lines.line_puzzle import LinePuzzle
from dominolab.puzzles.lines.prophet import Prophet
from dominolab.puzzles.lines.speed import Speed
from dominolab.puzzles.patiences.solo import Patience
from dominolab.puzzles.patiences.solo1 import Solo1
from dominolab.puzzles.patiences.solo2 import Solo2
from dominolab.solvers import solo1, solo2
from dominolab.solvers.lines import playing
from dominolab.solvers.prophet import Progress
from dominolab.tiles import Line, Tile

_HOW = "Tap a tile to lay it, or drag it to the line. If it fits both ends, choose one."


def _line(line: Line, is_narrow: bool, left_open: bool = True) -> Panel:
    figure = line_figure(line, 12 if is_narrow else 18, left_open=left_open)
    return Panel("The line", figure, "line")


def _ends(ends: tuple[int, ...]) -> str:
    return f"Open: {' and '.join(map(str, ends))}." if ends else ""


def _free_tiles(puzzle: LinePuzzle, task: str, is_narrow: bool) -> Scene:
    tray = Panel("Tiles to lay", tray_of(puzzle.left, "left", is_narrow), "tray")
    line = _line(puzzle.line, is_narrow, len(puzzle.open_ends) == 2)
    return Scene([tray, line], f"{task} {_ends(puzzle.open_ends)}", _HOW)


@scene_of.register
def _chain_scene(puzzle: Chain, is_narrow: bool) -> Scene:
    return _free_tiles(puzzle, chain.task(puzzle), is_narrow)


@scene_of.register
def _speed_scene(puzzle: Speed, is_narrow: bool) -> Scene:
    return _free_tiles(puzzle, speed.task(puzzle), is_narrow)


@scene_of.register
def _prophet_scene(puzzle: Prophet, is_narrow: bool) -> Scene:
    return _free_tiles(puzzle, prophet.task(puzzle), is_narrow)


@scene_of.register
def _solo1_scene(puzzle: Solo1, is_narrow: bool) -> Scene:
    """On a phone the tiles stand upright, so that a row fits. Those not yet free are shaded."""

    def draw(tile: Tile) -> Figure:
        return lying_or_upright(tile, is_narrow, WHITE if tile in puzzle.choices else SHADE)

    rows = [
        row(map(draw, tiles), 0.08).in_pile(f"row {at}") for at, tiles in enumerate(puzzle.rows, 1)
    ]
    longest = -(-(len(puzzle.tiles) + len(puzzle.line)) // len(rows))  # keeps the size steady
    figure = column(rows, 0.2)
    figure = figure._replace(
        width=max(figure.width, longest * (1.08 if is_narrow else 2.08) - 0.08)
    )
    names = {
        tile_key(tile): f"tile {tile}, row {at}, {'free' if tile == tiles[-1] else 'not free'}"
        for at, tiles in enumerate(puzzle.rows, 1)
        for tile in tiles
    }
    caption = f"{plural(len(puzzle.tiles), 'tile')} to lay. {_ends(puzzle.ends)}"
    panels = [Panel("The rows", figure, "tray"), _line(puzzle.line, is_narrow)]
    return Scene(panels, caption, f"The last tile of each row is free. {_HOW}", names=names)


@scene_of.register
def _solo2_scene(puzzle: Solo2, is_narrow: bool) -> Scene:
    hand = Panel("Your hand", tray_of(puzzle.hand, "hand", is_narrow), "tray")
    caption = f"{len(puzzle.tiles) - len(puzzle.hand)} more in the stock. {_ends(puzzle.ends)}"
    return Scene([hand, _line(puzzle.line, is_narrow)], caption, _HOW, has_secrets=True)


@stages_of.register
def _stages(
    hint: playing.Hint | Progress | solo1.Hint | solo2.Hint, puzzle: LinePuzzle | Patience
) -> list[Stage]:
    """Tell which end to look at, then how many moves are safe, then one of them."""
    if not hint.moves:
        return [Stage(("No move could be found in the time.",))]
    move, legal = hint.moves[0], len(puzzle.legal_moves())
    targets: list[Target] = scene_of(puzzle, False).targets()
    ends = tuple(
        target_key(each) for each in targets if each.end is not None and each.end == move.on
    )
    if legal == 1:
        why = "Only one move can be made."
    elif isinstance(hint, solo2.Hint) and hint.chance != 1:
        why = blind_why(hint.chance, hint.samples, hint.reason)
    elif isinstance(hint, solo2.Hint) and hint.samples:
        why = f"This move won all {hint.samples} shuffles of the stock that were tried."
    elif isinstance(hint, solo2.Hint):  # its moves are an order of play, not a choice
        why = f"Of the {legal} possible moves, this one begins a way to win."
    else:
        why = open_why(len(hint.moves), legal, hint.reason)
    look = "Think where to start." if move.on is None else f"Look at the open {move.on}."
    marked = (*ends, tile_key(move.tile))
    return [
        Stage((look,), ends),
        Stage((why, "Look at the marked tile."), marked),
        Stage((why, f"Lay {move}."), marked, moves=(str(move),)),
    ]
