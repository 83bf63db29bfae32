from fractions import Fraction
from itertools import combinations, permutations
from statistics import mean

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dominolab import full_set
from dominolab.puzzles import Concentration
from dominolab.solvers import concentration
from dominolab.solvers.concentration import memory


def pair_graph(pips, target):
    return nx.from_edgelist(
        (a, b) for a, b in combinations(range(len(pips)), 2) if pips[a] + pips[b] == target
    )


def play(pips, target):
    """The lone player's turns, by the letter of the strategy."""
    pairs = len(nx.max_weight_matching(pair_graph(pips, target)))
    unseen, known, turns = list(pips), [], 0
    while pairs:
        turns += 1
        turned = next((list(two) for two in combinations(known, 2) if sum(two) == target), None)
        if not turned:
            first = unseen.pop(0)
            partner_known = target - first in known
            turned = [first, target - first if partner_known else unseen.pop(0)]
            known += turned[: 2 - partner_known]
        if sum(turned) == target:
            pairs -= 1
            for each in turned:
                known.remove(each)
    return turns


@given(st.lists(st.sampled_from(full_set(4)), max_size=14), st.integers(0, 12))
def test_the_pairs_are_a_largest_matching(tiles, target):
    answer = concentration.solve(Concentration([tiles], target=target))
    most = len(nx.max_weight_matching(pair_graph([tile.pips for tile in tiles], target)))
    assert (len(answer.pairs), len(answer.left)) == (most, len(tiles) - 2 * most)


def test_known_odds():
    odds = concentration.odds()
    assert (odds.pairings, odds.turns) == (432, Fraction(4945314814731938, 226107412405875))
    assert concentration.odds(top=3).turns == Fraction(11701, 1575)


@pytest.mark.parametrize("target", range(9))
def test_odds_agree_with_playing_every_order(target):
    pips = [tile.pips for tile in full_set(2)]
    turns = {order: play(order, target) for order in permutations(pips)}
    assert concentration.odds(top=2, target=target).turns == mean(map(Fraction, turns.values()))
    pairs = sum(group.pairs for group in memory.groups(pips, target))
    assert all(memory.turns_taken(order, target, pairs) == turns[order] for order in turns)


@pytest.mark.parametrize("target", range(2, 11))
def test_pairings_agree_with_brute_force(target):
    graph = pair_graph([tile.pips for tile in full_set(4)], target)
    size = len(nx.max_weight_matching(graph))
    largest = [
        edges for edges in combinations(graph.edges, size) if nx.is_matching(graph, set(edges))
    ]
    assert concentration.odds(top=4, target=target).pairings == len(largest)


def test_the_simulation_is_labelled_and_agrees(monkeypatch):
    exact = concentration.odds(top=5).turns
    monkeypatch.setattr(concentration, "MAX_EXACT_TOP", 0)
    odds = concentration.odds(top=5, seed=1)
    assert not odds.exact
    assert odds.interval[0] < exact < odds.interval[1]


@pytest.mark.parametrize(
    "text",
    ["? ? ? / ? ? ?", "0-1 ? ? / ? 2-2 ?", "0-2 - ? / ? - ? \ntaken: 0-0 2-2", "0-1 1-2 ? / ? ? ?"],
)
def test_a_hints_chance_is_its_share_of_all_orders(text):
    puzzle, matches = Concentration.parse(text), []
    hint = concentration.hint(puzzle)
    for order in permutations(puzzle.unseen):
        tiles = puzzle.seen | dict(zip(puzzle.face_down, order, strict=True))
        first = tiles[hint.first].pips
        matches.append(first + tiles[hint.partners.get(first, hint.second)].pips == 4)
    assert hint.chance == Fraction(sum(matches), len(matches)) > 0


def test_no_pair_left():
    assert concentration.hint(Concentration.parse("0-1 2-2")).status == "impossible"


@pytest.mark.parametrize("number", range(1, 6))
def test_hints_finish_a_turn_that_is_begun(number):
    now = Concentration.deal(number, top=3)
    now = now.play(now.read_move("r1c2"))
    for _ in range(30):
        hint = concentration.hint(now)
        before, now = now, now.play(*hint.moves)
        if before.showing and hint.chance in (0, 1):
            assert (len(now.taken) > len(before.taken)) == (hint.chance == 1)
        if now.is_over:
            return
    pytest.fail("the hints did not clear the table")
