import pytest

from dominolab import InputError
from dominolab.settings import read_pairs_or_toml, typed


@pytest.mark.parametrize(
    "text",
    [
        "piles=7 from-double=no",
        "Piles = 7; from_double = NO",
        "piles=7,from-double=false",
        "version = 1\r\npiles = 7\r\nfrom-double = false\r\n",
        "# Seven piles\nversion = 1\npiles = 7\nfrom-double = false",
    ],
)
def test_each_spelling_says_the_same(text):
    read = read_pairs_or_toml(text, "the rules")
    assert {key: typed(value) for key, value in read.items()} == {"piles": 7, "from-double": False}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("piles 7", "expected a rule as key=value"),
        ("piles=7 piles=8", "can't be both '7' and '8'"),
        ("version = 2", "only version 1 of the rules"),
        ("[luzon]\npiles = 7", "without the heading"),
        ('title = "Seven', "the rules are not valid TOML"),
    ],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(InputError, match=message):
        read_pairs_or_toml(text, "the rules")


@pytest.mark.parametrize(
    "command", ["game rules all-fives --rule target", "luzon odds --rule total"]
)
def test_no_command_takes_two_values_for_a_rule(cli, command):
    result = cli(f"{command}=10 --rule {command.split()[-1]}=11")
    assert result.code == 2
    assert "can't be both '10' and '11'" in result.err


def test_house_rules_may_state_their_version(cli, tmp_path):
    (tmp_path / "rules.toml").write_text('version = 1\nbase = "all-fives"\ntarget = 50')
    assert cli("game deal rules.toml --json").record["rules"] == {"target": 50}
