import pytest


@pytest.mark.parametrize(
    ("command", "code", "expected"),
    [
        ("chain solve 1-2 3-2 --start 3", 0, {"status": "solved", "line": ["3-2", "2-1"]}),
        ("chain solve 1-2 3-2 --ring", 1, {"status": "impossible", "line": None}),
        ("chain longest 1-2 2-2 5-6 --by pips", 0, {"line": ["5-6"], "tiles": 1, "pips": 11}),
        ("chain longest 1-2 2-2 --start 1 --no-end-double", 0, {"line": ["1-2"], "left": ["2-2"]}),
        ("chain count --top 4", 0, {"lines": 126720}),
        ("prophet predict 5-2", 0, {"possible": True, "ends": [[2, 5]]}),
        ("prophet predict 5-2 --top 9", 1, {"possible": False, "ends": [], "line": None}),
        ("prophet reveal 5 2", 0, {"hidden": ["2-5"]}),
        ("prophet check 0-1 --top 2 --line 0-2,2-1", 1, {"possible": False}),
        ("prophet odds --top 4 --count 10", 0, {"games": 10}),
        ("speed solve 1-2 2-3 --double 1", 1, {"status": "impossible", "line": None}),
        ("concentration solve 0-0 1-1 6-6", 0, {"pairs": [[[0, 0], [0, 2]]], "left": ["1-1"]}),
        ("concentration odds --top 2", 0, {"pairings": 1, "turns": "13/3", "exact": True}),
        ("concentration odds --top 9 --count 50", 0, {"exact": False, "games": 50}),
    ],
)
def test_the_json_and_the_text(cli, command, code, expected):
    result, text = cli(f"{command} --json"), cli(command)
    assert (result.code, text.code, text.err) == (code, code, "")
    assert result.record.items() >= expected.items()


@pytest.mark.parametrize("form", ["", "--json"])
@pytest.mark.parametrize(
    ("name", "verb"), [("speed", "solve"), ("concentration", "solve"), ("prophet", "predict")]
)
def test_generate_feeds_solve_and_solve_feeds_verify(cli, name, verb, form):
    fresh = cli(f"{name} generate --count 3 --seed 1 --top 8 {form}")
    solved = cli(f"{name} {verb} --json", stdin=fresh.out)
    assert [each["valid"] for each in cli(f"{name} verify --json", stdin=solved.out).records] == [
        True
    ] * 3


@pytest.mark.parametrize("verb", ["solve --top 6 --ring", "longest --top 9 --start 2"])
def test_a_chain_verifies(cli, verb):
    assert cli("chain verify", stdin=cli(f"chain {verb} --json").out).code == 0
