"""What every puzzle that makes one line of tiles shows in play."""

from typing import Any

from dominolab.app.play.help import Stage
from dominolab.app.play.scene import Panel, scene_of, target_key, tile_key
from dominolab.drawing.lines import line_figure
from dominolab.drawing.shapes import PALE, Box, Figure
from dominolab.playing import Playable
from dominolab.puzzles.lines.moves import Move
from dominolab.tiles import Line

HOW_TO_LAY = "Tap a tile to lay it, or drag it to the line. If it fits both ends, choose one."
_PLACE_TO_START = Figure(2, 1, (Box(0.04, 0.04, 1.92, 0.92, 0.16, None, 0.03, PALE),))


def line_panel(line: Line, is_narrow: bool, left_open: bool = True) -> Panel:
    figure = line_figure(line, 15 if is_narrow else 22, left_open=left_open)
    return Panel("The line", figure if line else _PLACE_TO_START, "line")


def say_ends(ends: tuple[int, ...]) -> str:
    return f"Open: {' and '.join(map(str, ends))}." if ends else ""


def laying_stages(position: Playable[Any], move: Move, why: str) -> list[Stage]:
    """Tell which end to look at, then `why` the move is good, then the move."""
    targets = scene_of(position, False).targets()
    ends = tuple(
        target_key(each) for each in targets if each.end is not None and each.end == move.on
    )
    why = why if len(position.legal_moves()) > 1 else "Only one move can be made."
    look = "Think where to start." if move.on is None else f"Look at the open {move.on}."
    marked = (*ends, tile_key(move.tile))
    return [
        Stage((look,), ends),
        Stage((why, "Look at the marked tile."), marked),
        Stage((why, f"Lay {move}."), marked, moves=(str(move),)),
    ]
