"""A guess at an option is the one that was meant, and a summary fits the part that was made."""
import pytest


@pytest.mark.parametrize(
    "command, guess",
    [
        ("round --name Emma", "--label"),
        ("round --easy", "--difficulty easy"),
        ("cube --tunnel", "--style tunnel"),
        ("round --size 100", "--diameter"),
        ("rect --diameter 100", "--size"),
        ("cube --size 5", "--cells"),
        ("hex --daimeter 60", "--diameter"),
        ("hex --copies 3", "--count"),
    ],
)
def test_the_option_that_was_meant_is_named(mazesmith, command, guess):
    assert f"did you mean {guess}?" in mazesmith.error(2, command)


@pytest.mark.parametrize(
    "command", ["text --name Emma", "round --fast", "round --tall 5", "cube --screws 4", "hex --gold"]
)
def test_there_is_no_guess_where_none_fits(mazesmith, command):
    assert "did you mean" not in mazesmith.error(2, command)


@pytest.mark.parametrize(
    "command, is_played",
    [
        ("round --diameter 50", True),
        ("round --diameter 50 --part lid", False),
        ("round --diameter 50 --lid snap --part lid", False),
        ("round --diameter 50 --part solution", False),
        ("cube --cells 2 --part solution", False),
        ("cube --cells 2 --style skeleton --supports none", False),
    ],
)
def test_only_a_toy_has_a_difficulty_and_a_shopping_list(mazesmith, command, is_played):
    summary, report = mazesmith(f"{command} --seed 7"), mazesmith.report(f"{command} --seed 7")
    for label, key in (("How hard", "how_hard"), ("To buy", "to_buy")):
        assert (label in summary) == bool(report.get(key)) == is_played
        assert not is_played or " ".join(report[key].split()) in " ".join(summary.split())


@pytest.mark.parametrize("command", ["box --inside 20x20", "round --diameter 50 --lid snap --part all"])
def test_check_and_the_answer_page_give_the_command_for_the_whole_toy(mazesmith, command):
    made = mazesmith.report(f"{command} --seed 7 -o m.3mf")
    assert mazesmith.report("check m.3mf")["command"] == made["command"]
    made = mazesmith.report(f"{command} --seed 7 --solution -o m.svg")
    assert f">{made['command']}<" in (mazesmith.folder / "m.svg").read_text()


@pytest.mark.parametrize("ball", ["a 6", "an 8", "an 8.5", "an 11", "a 12"])
def test_a_size_follows_the_article_that_is_said_before_it(mazesmith, ball):
    report = mazesmith.report(f"round --diameter 180 --seed 1 --ball {ball.split()[1]} -o m.3mf")
    assert report["to_buy"].startswith(f"{ball} mm ball; ") and "; a 180 x " in report["to_buy"]
    assert f" {ball} mm ball " in mazesmith("check m.3mf")
