"""Small rounds of the multiplayer games, written out by hand, and what the engine says of them."""

from dominolab.engine import Game, position_of, verify


def record(game, hands, moves, stock=None, rules="", **more):
    """Hands are parted by |. A game of its own hand size is played with these smaller ones."""
    seats = hands.split("|") if hands else []
    size = f"hands={len(seats)}:{len(seats[0].split())}" if seats else ""
    lines = [f"game: {game}", f"rules: {rules} {size}"]
    lines += [f"seat {seat}: {hand}" for seat, hand in enumerate(seats)]
    lines += [f"{key}: {value}" for key, value in {"stock": stock, **more}.items() if value]
    return Game.parse("\n".join([*lines, f"moves: {moves}"]))


def scores(*arguments, **more):
    report = verify(record(*arguments, **more))
    assert report.valid, report.reason
    assert report.over
    return report.scores


def fault(*arguments, **more):
    report = verify(record(*arguments, **more))
    assert not report.valid
    return report.move, report.reason


def steps(game, moves, key, **more):
    report = verify(record(game, "", moves, **more))
    assert report.valid, report.reason
    return [getattr(step, key) for step in report.steps]


def legal(*arguments, **more):
    return sorted(map(str, position_of(record(*arguments, **more)).legal_moves()))
