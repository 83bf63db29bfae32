"""Judging a typed move in a game with a line: which legal move it is, or the rule that it
breaks."""

from dominolab.engine.line.leads import lead_rule, leads, why_not_lead
from dominolab.engine.line.moves import Draw, Lay, LineMove, Pass, Train, parse_move
from dominolab.engine.line.state import LineState
from dominolab.engine.line.table import End, Way, outward_halves
from dominolab.engine.position import Ambiguous
from dominolab.errors import IllegalSolution, listing
from dominolab.tiles import Tile


def interpret(now: LineState, text: str) -> tuple[LineMove, Way]:
    """Read a move from lower-case text. Return it as it is listed, with the way that it is laid."""
    rules, links = now.rules, now.table.links
    lead = links[0].turned.tile if links else None
    move = parse_move(text, rules.top, lead, now.player, now.names if rules.trains else None)
    if isinstance(move, Lay):
        return _place(now, move) if links else (_check_lead(now, move), None)
    if not links:
        raise IllegalSolution(f"{now.names.of(now.player)} must lead a tile")
    if isinstance(move, Draw) and rules.draw == "every-turn" and not why_not_pass(now):
        move = Pass()  # a turn that is only its draw
    if fault := why_not_draw(now) if isinstance(move, Draw) else why_not_pass(now):
        is_never = isinstance(move, Draw) and rules.draw == "never"
        raise IllegalSolution(rules.refusal(fault) if is_never else fault)
    return move, None


def why_not_draw(now: LineState) -> str | None:
    rules, says = now.rules, now.names.says
    if rules.draw == "never":
        return "there is no drawing: a player who can't lay passes"
    if rules.draw == "every-turn":
        return "every turn ends with drawing one tile, which a record does not write"
    if not now.stock:
        return "the stock is empty"
    if not now._drawable():
        return f"the last {rules.reserve} tiles of the stock are never drawn"
    if now.again or (now.drew and rules.draw == "one"):
        return says(now.player, "may not draw any more in this turn")
    if (now.drew or not rules.free_draw) and (fitting := now._playable()):
        return says(now.player, "drew but holds", "can't draw, since you can lay") + f" {fitting}"
    return None


def why_not_pass(now: LineState) -> str | None:
    says = now.names.says
    if now._may_stop():
        return None
    if fitting := now._playable():
        return says(now.player, "passed but holds", "can't pass, since you can lay") + f" {fitting}"
    if now.counted and now._must_draw():
        return says(now.player, "passed but must draw", "must draw")
    return None


def _check_lead(now: LineState, move: Lay) -> Lay:
    if move.tile not in leads(now):
        if lead_rule(now) == "any" or move.tile.high > now.rules.top:
            now._check_held(move.tile)
        raise IllegalSolution(now.rules.refusal(why_not_lead(move.tile, now)))
    if move.on is not None:
        raise IllegalSolution(f"{move.tile} is the lead, so there is nothing to lay it on")
    return Lay(move.tile)


def _place(now: LineState, move: Lay) -> tuple[LineMove, Way]:
    now._check_held(move.tile)
    table, rules = now.table, now.rules
    ways = {
        (table.effect(end, rules), out): (end, out, isinstance(move.on, Tile))
        for end in reversed(_ends_meant(now, move))
        for out in outward_halves(move.tile, end.number, rules)
        if move.out in (None, out)
    }
    named = {
        legal: ways[key]
        for legal, way in now._options.items()
        if way and isinstance(legal, Lay) and legal.tile == move.tile
        if (key := (table.effect(way[0], rules), way[1])) in ways
    }
    if not named:
        fault = _why_not_on_train(now, move) or _why_not_place(now, move)
        raise IllegalSolution(rules.refusal(fault) if _may_fit_elsewhere(now, move) else fault)
    if move in named:  # it is written just as it is listed
        return move, named[move]
    if len(named) > 1:
        raise Ambiguous(move, {each: now._after(each, way) for each, way in named.items()})
    return named.popitem()


def _may_fit_elsewhere(now: LineState, move: Lay) -> bool:
    """Tell whether a tile that is refused might be legal in the usual game of this name. Those
    differ in their sums, in what must be covered first, and in the arms of a double."""
    doubles = (tile for tile in now.laid() if tile.is_double)
    is_held_up = any(end.urgent for end in now.table.ends)
    return now.rules.matching == "sum" or is_held_up or any(d.low in move.tile for d in doubles)


def _ends_meant(now: LineState, move: Lay) -> list[End]:
    """Return those of the ends that the mover may use which a move's `on` could mean."""
    if isinstance(move.on, Tile) and not now.rules.trains:
        return now.table.ends_on(move.on)
    return [end for end in now.usable_ends() if _is_meant(now, move, end)]


def _is_meant(now: LineState, move: Lay, end: End) -> bool:
    return move.on in (None, end.number, end.tile, now._train_of(end))


def _why_not_on_train(now: LineState, move: Lay) -> str | None:
    """Return why a move breaks a rule about trains, or None if it does not."""
    rules, ends = now.rules, now.table.ends
    if isinstance(move.on, Train) and not any(_is_meant(now, move, end) for end in ends):
        return f"there is no {move.on}" if rules.trains else f"{rules.name} has no trains"
    if not rules.trains or any(end.number in move.tile for end in _ends_meant(now, move)):
        return None
    meant = [end for end in ends if _is_meant(now, move, end)]
    fitted = [end for end in meant if end.number in move.tile]
    if urgent := next((end for end in ends if end.urgent), None):
        return f"{urgent.tile}, on {_named(now, urgent)}, must be covered first"
    if fitted and now.again:
        whose = "your" if now.player == now.names.you else "their"
        return f"{now.names.of(now.player)} may go on only with {whose} own train, or pass"
    if fitted:
        return f"{_named(now, fitted[0])} is not marked, so only its owner may lay on it"
    if isinstance(move.on, Train):
        return f"{move.tile} does not match the open {meant[0].number} of {_named(now, meant[0])}"
    return None


def _named(now: LineState, end: End) -> str:
    """Name the train that has this end."""
    return now.names.train(None if end.train == now.rules.players else end.train)


def _why_not_place(now: LineState, move: Lay) -> str:
    table, rules = now.table, now.rules
    ends, meant = now.usable_ends(), _ends_meant(now, move)
    if any(outward_halves(move.tile, end.number, rules) for end in meant):
        return f"{move.tile} can't leave {move.out} open there"
    if ends and ends[0].urgent:
        return f"{ends[0].tile} must get {len(ends)} more before anything else is laid"
    if table.spinner and not meant and any(_is_meant(now, move, end) for end in table.ends):
        return f"{table.spinner} takes more only when both its first sides are covered"
    numbers = [end.number for end in meant or ends]
    shown = listing(dict.fromkeys(numbers) if rules.trains else numbers)
    if not meant:
        return f"there is no open end on {move.on}; the open numbers are {shown}"
    goal = f"make {rules.top + 1} with" if rules.matching == "sum" else "match"
    return f"{move.tile} does not {goal} the open {shown}"
