"""The command that a .scad prints in OpenSCAD's console."""
import filecmp
import json
import random
import shlex

import pytest

from hosts import openscad
from support.recipes import as_flags, draw_recipe, draw_value
from support.scad import SMALL_TRAY, design, options_of_one_maze

pytestmark = pytest.mark.host


def console_command(source, **variables):
    program, command = openscad.last_line(source, **variables).split(" ", 1)
    assert program == "mazesmith"
    return command


def recipes_to_try(table, shape):
    """Random recipes. Then each option that needs another, since chance seldom gets both right."""
    for number in range(200):
        yield draw_recipe(table, shape, number)
    draw = random.Random(shape)
    for row in table:
        if shape in row["shapes"] and "when" in row and row["role"] != "run":
            condition = {row["when"]["option"]: row["when"]["values"].split("|")[0]}
            for _ in range(100):
                yield {"seed": "7", "slicer": "prusa", **condition, row["name"]: draw_value(draw, row)}


@pytest.mark.parametrize("shape", ["round", "rect", "hex", "faces", "cube", "box"])
def test_the_command_makes_the_same_file_for_any_recipe(mazesmith, shape):
    """Recipes are drawn until each stored option has been in one."""
    table = options_of_one_maze(mazesmith)
    printing = [row["key"] for row in table if row["role"] == "printing"]
    options_seen, compared = set(), 0
    for recipe in recipes_to_try(table, shape):
        given, command = set(recipe), shlex.join([shape, *as_flags(recipe)])
        if given <= options_seen:
            continue
        result = mazesmith.run(command + " -o maze.scad -o expected.3mf -o expected.stl --json")
        assert result.returncode in (0, 2), result.stderr
        if result.returncode:
            continue
        expected = json.loads(result.stdout)["recipe"]
        made = mazesmith.report(console_command(mazesmith.folder / "maze.scad") + " -o made.3mf -o made.stl")[
            "recipe"
        ]
        assert filecmp.cmp(
            mazesmith.folder / "made.stl", mazesmith.folder / "expected.stl", shallow=False
        ), command
        assert [made.get(key) for key in printing] == [expected.get(key) for key in printing], command
        options_seen |= given
        compared += 1
    stored = {
        row["name"] for row in table if shape in row["shapes"] and row["role"] in ("geometry", "printing")
    }
    assert compared >= 3 and not stored - options_seen


@pytest.mark.parametrize(
    "written, variables, expected",
    [
        (
            SMALL_TRAY,
            {"ball": 3.175, "seed": "2147483646"},
            "round --seed 2147483646 --ball 3.175 --diameter 44",
        ),
        (SMALL_TRAY + " --screw M3", {"lid": "snap"}, SMALL_TRAY + " --lid snap"),
        (SMALL_TRAY + " --infill 40", {"shape": "rect", "cells": 4}, "rect --seed 7 --cells 4 --infill 40"),
        (
            "cube --seed 7 --cells 2",
            {"style": "tunnel"},
            "cube --seed 7 --cells 2 --style tunnel --slicer prusa",
        ),
        (
            "cube --seed 7 --cells 2 --supports pva",
            {"style": "solid"},
            "cube --seed 7 --cells 2 --style solid",
        ),
    ],
)
def test_the_command_follows_the_customizer(mazesmith, written, variables, expected):
    made = mazesmith.report(console_command(design(mazesmith, written), **variables))
    assert made["recipe"] == mazesmith.report(expected)["recipe"]


@pytest.mark.parametrize("label", ["No%1", "a+b%20c", "--x", "-5%", "%1%2'%3", "1 %s %%2"])
def test_any_label_stays_text_in_the_render_and_in_the_command(mazesmith, label):
    source = design(mazesmith, "rect --seed 7 --size 60x30 --ball 8 --screws 0 --label=" + shlex.quote(label))
    assert f'text(text = "{label}"' in openscad.export(source, ".csg").read_text()
    assert mazesmith.report(console_command(source))["recipe"]["label"] == label
    assert mazesmith.report("remake maze.scad")["recipe"]["label"] == label


def test_the_file_opens_on_its_three_steps(mazesmith):
    top = design(mazesmith, SMALL_TRAY).read_text().splitlines()[:11]
    assert [line[:5] for line in top[2:5]] == ["// 1.", "// 2.", "// 3."]
    assert max(map(len, top)) <= 70
