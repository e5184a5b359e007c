"""What comes with no seed or in a set, and what is said of a toy that is too small."""
import re

import numpy as np
import pytest

from support.golden import fingerprint
from support.players import Maze, graph

SMALL_TRAY = "round --diameter 50 --lid lips --ball 4.5"


def again(mazesmith, report):
    return graph(mazesmith, report["command"].removeprefix("mazesmith "))


def seeds_of(report):
    return [maze["recipe"]["seed"] for maze in report["mazes"]]


@pytest.mark.parametrize("toy, choices", [("round", 5), ("rect", 5), ("hex", 4), ("box", 4), ("text", 4),
                                          ("cube --style solid", 4), (SMALL_TRAY, 1),
                                          ("box --inside 15x15", 2), ("outline", 4),
                                          ("outline --letters MIA", 4)])
def test_with_no_seed_a_maze_is_as_good_as_medium_and_its_command_makes_it_again(mazesmith, toy, choices):
    for _ in range(5):
        report = graph(mazesmith, toy)
        assert Maze(report).real_choices() >= choices and not report["warnings"]
        assert report["recipe"]["algorithm"] == ("prim" if toy.startswith("cube") else "decoy")
    assert again(mazesmith, report)["links"] == report["links"]


@pytest.mark.parametrize("toy, level", [("hex", "extreme"), ("box", "extreme"), (SMALL_TRAY, "medium"),
                                        ("rect --cells 5x4", "hard"), ("rect --size 40x30", "hard"),
                                        ("cube --cells 3 --style solid", "hard"),
                                        ("text --size 9x9", "hard")])
def test_a_level_out_of_reach_is_said_with_a_size_that_reaches_it(mazesmith, toy, level):
    command = f"{toy} --difficulty {level} --seed 1"
    short = graph(mazesmith, command)
    (warning,) = short["warnings"]
    assert f"too small to be {level}, so the maze is only {short['metrics']['level']}" in warning
    flag, size = re.search(r"use (--\w+) (\S+)$", warning).groups()
    larger = graph(mazesmith, re.sub(rf" {flag} \S+", "", command) + f" {flag} {size}")
    assert larger["metrics"]["level"] == level and not larger["warnings"]


def test_a_toy_too_small_for_a_real_choice_gets_a_warning_with_a_size_that_has_one(mazesmith):
    (warning,) = graph(mazesmith, "rect --cells 2x2 --lid snap")["warnings"]
    size = re.search(r"too small for a real choice.*use --cells (\S+)$", warning)[1]
    assert Maze(graph(mazesmith, f"rect --cells {size} --lid snap")).real_choices() > 0
    assert not graph(mazesmith, "rect --cells 2x2 --lid snap --labyrinth")["warnings"]


def test_every_box_of_a_hard_set_is_hard_and_needs_a_push_and_the_summary_says_so(mazesmith):
    command = "box --seed 1 --difficulty hard --count 12 -o m.pdf"
    for maze in mazesmith.report(command)["mazes"]:
        assert Maze(maze).real_choices() >= 6 and min(np.diff([z for _, z in maze["lid_poses"]])) < 0
    summary = mazesmith(command)
    assert re.search(r"(?m)^How hard +hard, all 12: each has 6 (to \d+ )?places to go wrong$", summary)


def test_a_set_passes_over_dull_seeds_unless_told_to_take_every_one(mazesmith):
    vetted, every = (mazesmith.report(f"hex --seed 1 --count 4 {flag} -o m.pdf")
                     for flag in ("", "--every-seed"))
    assert seeds_of(every) == [1, 2, 3, 4] and min(Maze(maze).real_choices() for maze in every["mazes"]) < 4
    assert seeds_of(vetted)[0] == 1
    for maze in vetted["mazes"][1:]:
        assert Maze(maze).real_choices() >= 4
        assert graph(mazesmith, f"hex --seed {maze['recipe']['seed']}")["links"] == maze["links"]


def test_the_mazes_of_a_set_differ_and_each_stored_plate_keeps_its_own(mazesmith):
    made = mazesmith.report(f"{SMALL_TRAY} --seed 1 --difficulty medium --count 48 -o c.3mf")
    assert len(set(map(fingerprint, made["mazes"]))) == 48 and seeds_of(made)[-1] > 48
    assert len(made["files"]) > 1
    remade = [mazesmith.report(f"remake {name} -o again.3mf") for name in made["files"]]
    assert sum(map(seeds_of, remade), []) == seeds_of(made)
