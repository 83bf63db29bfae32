"""Every patience says what to take back, and a solution names the tiles that it draws."""

from random import Random
from textwrap import fill

import pytest

from dominolab.deals import turned_deal
from dominolab.errors import IllegalSolution, InputError
from dominolab.puzzles import Fujisan, Solo1, Solo2
from dominolab.puzzles.patiences import position_type
from dominolab.solvers import patiences
from dominolab.tiles import full_set, spell

SMALL = {
    "luzon": "top=4 piles=3 reserve=1 left=1",
    "polka-dots": "top=3 hand=3 total=5,6,7",
    "castle-rock": "top=3",
    "sultan": "top=3",
    "grace": "top=3 left=4",
    "stack": "top=3 lines=2 redeals=1",
}
DEALS = {
    "solo1": lambda number: Solo1.deal(number, top=4),
    "solo2": lambda number: Solo2.deal(number, top=4, hand=5),
    "fujisan": Fujisan.deal,
} | {
    name: lambda number, name=name: position_type(name).deal(number, rules=SMALL[name])
    for name in SMALL
}


def can_win(position):
    return patiences.solve(position).status == "solved"


def spoilt(name, count=2):
    """Yield deals that can be won, each with random moves that lose it."""
    for number in range(500):
        if not can_win(position := (start := DEALS[name](number))):
            continue
        choose, moves = Random(number).choice, []
        while len(moves) < 14 and (legal := position.legal_moves()):
            moves.append(choose(legal))
            position = position.play(moves[-1])
        if moves and not can_win(position):
            yield start, moves
            if not (count := count - 1):
                return
    pytest.fail("too few deals were lost")


@pytest.mark.parametrize("name", DEALS)
def test_the_moves_given_are_taken_back_to_the_last_position_that_can_be_won(name):
    for start, moves in spoilt(name):
        back = patiences.hint(start, moves).take_back
        kept = len(moves) - back.count
        assert can_win(start.after(moves[:kept])) and not can_win(start.after(moves[: kept + 1]))
        assert [*map(str, back.moves)] == [*map(str, reversed(moves[kept:]))]
        if name.startswith("solo"):
            line = [each.tile for each in start.after(moves).line]
            middle = [each.tile for each in start.after(moves[:kept]).line]
            assert [*back.left, *middle, *back.right[::-1]] == line


def fewest_back(start, end):
    """Return the fewest moves from a position that can be won, and reached, to the end."""
    seen, waiting, sources = {start.spell_key(start.key()): start}, [start], {}
    for position in waiting:
        for after in map(position.play, position.legal_moves()):
            text = start.spell_key(after.key())
            sources.setdefault(text, set()).add(start.spell_key(position.key()))
            if seen.setdefault(text, after) is after:
                waiting.append(after)
    level, count = {start.spell_key(end.key())}, 0
    while not any(can_win(seen[text]) for text in level):
        level, count = {source for text in level for source in sources[text]}, count + 1
    return count


@pytest.mark.parametrize("name", SMALL)
def test_the_moves_to_take_back_are_found_from_the_deal_and_the_table(name):
    for start, moves in spoilt(name):
        end, order = start.after(moves), spell(turned_deal(start.number, full_set(start.top)))
        wrapped = fill(order, 20, break_on_hyphens=False)
        typed = [start.parse(f"dealt: {each}\n{end}") for each in (start.number, order, wrapped)]
        typed.append(start.parse(f"{end.face_down()}\ndealt: {start.number}"))
        assert all((each, each.dealt) == (end, start) for each in typed)
        assert patiences.hint(typed[0]).take_back.count == fewest_back(start, end)


def test_fujisan_needs_only_its_pawns():
    for start, moves in spoilt("fujisan", 1):
        end = Fujisan.parse(str(start.after(moves)))
        back = patiences.hint(end).take_back
        assert back.count <= patiences.hint(start, moves).take_back.count
        pawns = end.pawns
        for move in back.moves:
            assert not can_win(end.at(pawns))
            pawns ^= {move.start, move.end}
        assert can_win(end.at(pawns)) and end.at(pawns).after(back.moves[::-1]) == end


def test_a_hint_says_what_to_take_back_or_why_it_cannot(cli):
    told = cli("castle-rock hint --deal 4 --peek --moves", "24, 36, 05").out
    assert "Take back 1 move to make it winnable: remove 0-5." in told
    record = cli("luzon hint --deal 2 --json --moves", "0-5 2-5").record
    assert record["take_back"]["moves"] == ["remove 0-5 2-5"] and not record["no_take_back"]
    assert "lost from the start" in cli("luzon hint --deal 4 --moves", "0-6 3-3").out
    row = "row: 1-1 0-0\nrules: top=2 left=1\ndealt: 0-1 0-2 0-0 1-2 2-2 1-1"
    assert "No play leads from the deal" in cli("sultan hint", row).out
    with pytest.raises(InputError, match="the stock is not what is left"):
        position_type("stack").parse(f"{position_type('stack').deal(1)}\ndealt: 2")


def test_a_blind_hint_does_not_tell_whether_the_deal_could_be_won():
    told = {}
    for number in range(40):
        start, moves = position_type("stack").deal(number, rules="top=3 lines=2"), []
        while legal := start.after(moves).legal_moves():
            moves.append(legal[0])
        if moves and start.after(moves).hidden:
            hint = patiences.blind_hint(start, moves)
            told.setdefault((hint.take_back, hint.no_take_back), set()).add(can_win(start))
    (((back, why), winnable),) = told.items()
    assert not back and "order of the stock" in why and winnable == {False, True}


@pytest.mark.parametrize("name", ["castle-rock", "polka-dots"])
def test_a_solution_names_what_it_draws_and_leaves_and_reads_back(cli, name):
    start, printed = position_type(name).deal(1), cli(f"{name} solve --deal 1").out
    answer = patiences.solve(start)
    drawn = [tile for tiles in answer.drawn for tile in tiles]
    assert drawn == list(start.state.stock[: len(drawn)])
    assert all(f"draw {spell(tiles)}\n" in printed for tiles in answer.drawn if tiles)
    assert f"tiles ({spell(answer.unplayed)})." in printed
    assert start.after(printed) == start.after(answer.moves)
    assert start.parse(f"{start}\n{printed}") == start.after(answer.moves)


def test_a_named_draw_is_checked_in_a_list_and_tells_nothing_in_play():
    position = position_type("castle-rock").deal(4).after("2-4")
    first, second = (each.tile for each in position.state.stock[:2])
    with pytest.raises(IllegalSolution, match=f"move 1: it draws {first}, not {second}"):
        position.after(f"draw {second}")
    for tile in first, second:
        with pytest.raises(InputError, match="write just 'draw'"):
            position.read_move(f"draw {tile}")
