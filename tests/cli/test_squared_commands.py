import pytest


def test_the_json(cli):
    assert cli("squared count --json").record == {
        "layouts": 685440,
        "grids": 372960,
        "essential": 34,
        "solutions": 34,
        "classes": None,
        "reason": None,
        "level": None,
    }
    record = cli("squared solve --json").record
    assert (record["status"], record["grid"][2][0]) == ("solved", None)
    assert (len(record["dominoes"]), record["dominoes"][0][0]) == (28, [0, 0])


def test_all_streams_the_essential_solutions(cli):
    solved = cli("squared solve --all --no-split-doubles --json")
    assert [
        record["valid"] for record in cli("squared verify - --json", stdin=solved.out).records
    ] == [True] * 30
    drawn = cli("squared solve --all")
    assert cli("squared verify -", stdin=drawn.out).out.count("Valid") == 34


@pytest.mark.parametrize("options", ["", "--all", "--solver cp-sat"])
def test_a_sound_frame_without_a_solution(cli, options):
    result = cli(f"squared solve --json {options}", "/".join(["#" * 14] * 4))
    assert (result.code, result.record["status"]) == (1, "impossible")


@pytest.mark.parametrize("options", ["", "--json", "--frame random --off-rim 0", "--top 10"])
def test_generate_feeds_count(cli, options):
    fresh = cli(f"squared generate --count 2 --seed 1 {options}")
    assert [
        record["grids"] for record in cli("squared count - --json", stdin=fresh.out).records
    ] == [1, 1]


def test_fixed_numbers_and_tiles(cli):
    record = cli("squared solve --json --placed", "5 at r8c8, 3-6 at r1c2-r1c3").record
    assert (record["grid"][7][7], record["grid"][0][1:3]) == (5, [3, 6])
    assert [[0, 1], [0, 2]] in record["dominoes"]


def test_other_tops_get_the_reason(cli):
    result = cli("squared solve --top 9")
    assert (result.code, "fills 11 cells" in result.err) == (2, True)


def test_the_ascii_drawing_reads_back(cli):
    drawing = cli("squared solve --ascii").out
    assert drawing.isascii()
    assert cli("squared verify", drawing).code == 0


def test_a_pipe_comes_before_the_default_frame(cli):
    assert cli("squared count --json", stdin="perplexus").record["layouts"] == 10_080


def test_slips_in_a_batch_are_reported(cli):
    assert "did you mean 'off-rim: 0'" in cli("squared count", stdin="off-rin: 0\nlucas").err
    assert cli("squared count --json", stdin="lukas\nperplexus").records[0]["line"] == 1
    counts = cli("squared count --json", stdin="perplexus\n\noff-rim: 0\nlucas").records
    assert [each["layouts"] for each in counts] == [10_080, 40_320]


def test_a_puzzle_made_by_logic_feeds_grade_and_explain(cli):
    fresh = cli("squared generate --logic basic --seed 1").out
    assert cli("squared grade - --json", stdin=fresh).record["logic"] == "basic"
    steps = cli("squared solve - --explain --json", stdin=fresh).record["steps"]
    assert sum(step["laid"] is not None for step in steps) == 28


def test_there_are_no_steps_without_a_solution(cli):
    assert cli("squared solve --explain --json", "0#0#/####/.##./.##.").record["steps"] is None
    assert cli("squared solve --explain", "0#0#/####/.##./.##.").out.startswith("Impossible")
