"""The profiles that give a finished toy, and what a summary tells its maker."""
import re

import pytest

PURPOSES = ["round --profile child", "round --profile key-ring", "box --profile cash-box",
            "faces --profile collector"]


def labels(summary):
    return [line[:9].strip() for line in summary.splitlines() if line[:9].strip()]


@pytest.mark.parametrize("command", PURPOSES)
@pytest.mark.parametrize("seed", ["", "--seed 1", "--seed 2"])
def test_a_purpose_is_a_whole_toy_of_its_level_that_needs_at_most_a_ball(mazesmith, command, seed):
    report = mazesmith.report(f"{command} {seed} --bed 180x180 -o toy.3mf")
    assert report["warnings"] == [] and report["files"] == ["toy.3mf"]
    assert re.fullmatch(r"(an? [\d.]+ mm ball)?", report["to_buy"])
    assert report["metrics"]["level"] == report["recipe"]["difficulty"]


@pytest.mark.parametrize("command", PURPOSES)
def test_a_purpose_passes_its_check(mazesmith, command):
    mazesmith(f"{command} --seed 7 --label Zoë -o toy.3mf")
    mazesmith("check toy.3mf")


def test_a_flag_wins_over_a_purpose_which_suits_any_tray(mazesmith):
    recipe = mazesmith.report("rect --profile child --ball 6 -o toy.stl")["recipe"]
    assert (recipe["ball"], recipe["size"], recipe["lid"]) == (6, "120x120", "lips")


def test_a_purpose_for_another_kind_of_toy_is_refused_with_its_command(mazesmith):
    assert "mazesmith box --profile cash-box" in mazesmith.error(2, "round --profile cash-box")


@pytest.mark.parametrize("command, last_steps", [
    ("round", ["Ball", "To close"]), ("round --lid snap", ["Ball", "To close"]),
    ("round --lid lips --ball 4.5", ["Ball"]), ("faces", ["Ball"]), ("box", ["Gift", "To close"]),
    ("cube --cells 3", ["Ball", "Caps"]),
    ("cube --cells 3 --style tunnel --slicer prusa", ["To clean", "Ball", "Caps"]),
])
def test_a_summary_ends_with_the_steps_that_finish_the_toy(mazesmith, command, last_steps):
    rows = labels(mazesmith(f"{command} --seed 7 --bed 250x250 -o toy.3mf"))
    assert rows[-len(last_steps) - 1:] == [*last_steps, "Again"]


def test_a_summary_asks_for_work_by_hand_only_where_there_is_some(mazesmith):
    assert "By hand" not in labels(mazesmith("round --slicer prusa -o toy.3mf"))
    summary = mazesmith("round -o toy.3mf")
    assert "in Cura, choose 0.15 mm layers" in summary
    assert "vase" not in summary and "expansion" not in summary and "skirt" not in summary.lower()


def test_the_time_and_the_filament_are_those_of_the_whole_job(mazesmith):
    one, six = (mazesmith.report(f"round --diameter 150 --seed 7 --count {count} -o toy.3mf")
                for count in (1, 6))
    assert len(six["files"]) == 6
    assert six["print_hours"] == pytest.approx(6 * one["print_hours"], rel=0.03)
    assert six["filament_g"] == pytest.approx(6 * one["filament_g"], rel=0.03)
    assert "a fast printer takes less" in mazesmith("round -o toy.3mf")
