import pytest


@pytest.mark.parametrize("form", ["", "--json"])
def test_generate_feeds_grade_solve_and_verify(cli, form):
    fresh = cli(f"dominosa generate --top 10 --difficulty hard --count 2 --seed 1 {form}").out
    assert [each["difficulty"] for each in cli("dominosa grade --json", stdin=fresh).records] == [
        "hard"
    ] * 2
    solved = cli(f"dominosa solve {form}", stdin=fresh).out
    assert cli("dominosa verify", stdin=solved).out.count("Valid") == 2


def test_the_json(cli):
    assert cli("dominosa generate --seed 1 --json").record["puzzle"].startswith("6:")
    record = cli("dominosa solve 011/001 --json").record
    assert (record["status"], record["unique"], record["grid"]) == (
        "solved",
        False,
        [[0, 1, 1], [0, 0, 1]],
    )
    assert cli("dominosa count 011/001 --json").record["solutions"] == 3
    assert len(cli("dominosa solve 011/001 --all --json").records) == 3


@pytest.mark.parametrize("verb", ["solve", "solve --all", "grade", "hint"])
def test_a_grid_without_a_solution(cli, verb):
    result = cli(f"dominosa {verb} 010/101 --json")
    assert (result.code, result.record["status"]) == (1, "impossible")
