"""A game's position: the table, the hands and the scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from textwrap import fill

from dominolab.app.games.hints import Hint
from dominolab.app.games.words.tables import laid_figure, laid_text
from dominolab.app.games.words.trains import readable
from dominolab.app.views import figure_of, table_figure_of, table_of, text_of
from dominolab.drawing.arranging import captioned, labelled, words
from dominolab.drawing.shapes import Figure
from dominolab.drawing.terminal.pieces import WIDTH
from dominolab.drawing.tiles import tray
from dominolab.engine import Position
from dominolab.engine.records.replay import count_of
from dominolab.errors import plural, sentence
from dominolab.tiles import Tile


@dataclass(frozen=True)
class ShownPosition:
    """A position to show."""

    position: Position

    def to_record(self) -> dict[str, object]:
        now = self.position
        return {
            "game": now.rules.name,
            "laid": list(map(str, now.laid())),
            "hands": [[tile and str(tile) for tile in hand] for hand in now.hands],
            "player": None if now.result else now.player,
            "scores": now.scores,
            "count": count_of(now),
        }


def by_seat(scores: Sequence[int]) -> str:
    return ", ".join(f"seat {seat}: {score}" for seat, score in enumerate(scores))


def _holds(seat: int, hand: Sequence[Tile | None]) -> str:
    tiles = " ".join(str(t or "?") for t in hand) if any(hand) else plural(len(hand), "tile")
    return fill(f"Seat {seat} holds {tiles}", WIDTH, subsequent_indent="  ", break_on_hyphens=False)


@text_of.register
def position_text(position: Position) -> str:
    lines = ["Table:", laid_text(position)]
    for seat, hand in enumerate(position.hands):
        if position.rules.hand and any(hand):
            lines.append(_holds(seat, hand))
    return "\n".join(lines)


def in_play(position: Position) -> Position:
    """Return what the screen shows: the mover's view, and every tile once the round is over."""
    return position if position.result else position.seen_by(position.player)


def _hands_in_play(position: Position) -> dict[int, Sequence[Tile | None]]:
    return {seat: hand for seat, hand in enumerate(position.hands) if hand and position.rules.hand}


@table_of.register
def position_table(position: Position) -> str:
    """Show the table, the mover's hand, the size of the others and the scores."""
    position = in_play(position)
    lines = ["Table:", laid_text(position)]
    for seat, hand in _hands_in_play(position).items():
        lines.append(_holds(seat, hand))
    if any(position.scores):
        lines.append(f"Scores: {by_seat(position.scores)}")
    return "\n".join([*lines, _state(position)])


def _state(position: Position) -> str:
    if position.result:
        return sentence(position.result.reason)
    return f"Seat {position.player} is to move."


def captioned_position(position: Position | None, caption: str = "") -> Figure:
    """Draw a position under a caption, which by default says whose turn it is."""
    if not position:
        return captioned(caption)
    hands = {seat: hand for seat, hand in enumerate(position.hands) if any(hand)}
    return _with_hands(position, hands, caption)


@table_figure_of.register
def position_table_figure(position: Position) -> Figure:
    seen = in_play(position)
    return _with_hands(seen, _hands_in_play(seen))


def _with_hands(
    position: Position, hands: Mapping[int, Sequence[Tile | None]], caption: str = ""
) -> Figure:
    trays = [
        (f"seat {seat}", tray(hand).in_pile(f"seat {seat}").scaled(0.8))
        for seat, hand in hands.items()
    ]
    scores = words(f"Scores: {by_seat(position.scores)}", 16) if any(position.scores) else Figure()
    table = laid_figure(position)
    caption = f"{position.rules.name}. {caption or _state(position)}"
    return captioned(caption, table, readable(labelled(trays), position), scores)


@figure_of.register
def position_figure(position: Position) -> Figure:
    return captioned_position(position)


@text_of.register
def hint_text(hint: Hint) -> str:
    return hint.words


@text_of.register
def table_text(table: ShownPosition) -> str:
    return position_text(table.position)


@figure_of.register
def table_figure(table: ShownPosition) -> Figure:
    return captioned_position(table.position)
