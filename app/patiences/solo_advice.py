"""What a hint says about the past of a lost Solo game."""

from dominolab.errors import listing, plural
from dominolab.puzzles.lines.moves import Move
from dominolab.solvers.patiences.mistakes import Mistake
from dominolab.solvers.solo.looking_back import TakeBack


def looking_back(
    mistake: Mistake[Move] | None, take_back: TakeBack | None, has_deal: bool
) -> list[str]:
    """Name the move that lost and the tiles to take back. With `has_deal`, the deal is known."""
    lines = []
    if mistake:
        better = " or ".join(map(_name, mistake.better))
        lines.append(f"Move {mistake.number}, {_name(mistake.move)}, lost it.")
        lines.append(f"It would have stayed winnable with {better}.")
    if take_back:
        sides = (("left", take_back.left), ("right", take_back.right))
        tiles = [f"{listing(tiles, 99)} from the {side} end" for side, tiles in sides if tiles]
        count = plural(take_back.count, "tile")
        lines.append(f"Take back {count} to make it winnable: {', and '.join(tiles)}.")
    elif has_deal:
        lines.append("Taking tiles back won't help: the deal was lost from the start.")
    return lines


def _name(move: Move) -> str:
    return f"{move} from row {move.row}" if move.row else str(move)
