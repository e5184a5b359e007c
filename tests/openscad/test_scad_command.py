"""The command that a .scad prints in OpenSCAD's console, and the maze that it stands for."""
import filecmp
import json
import random
import shlex

import pytest

from hosts import openscad
from support.recipes import as_flags, draw_recipe, draw_value
from support.scad import SHOW, SMALL_TRAY, design, options_of_one_maze, show

pytestmark = pytest.mark.host

# For a recipe that names no size, since OpenSCAD's time grows with the cells.
SMALL = {
    "round": {"diameter": "56"},
    "rect": {"size": "50x40"},
    "hex": {"diameter": "66"},
    "faces": {"cells": "3"},
    "cube": {"cells": "2"},
    "box": {"inside": "24x30"},
}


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


def assert_carved_and_commanded_alike(mazesmith, report, printing):
    """The report is that of maze.scad and expected.stl."""
    source = mazesmith.folder / "maze.scad"
    with_graph = show("echo([maze_links(puzzle), maze_solution(puzzle)]);" + SHOW)
    source.write_text(with_graph(source.read_text()))
    lines = openscad.export(source, ".echo").read_text().splitlines()
    assert lines[0] == f"ECHO: {[report['links'], report['solution']]}", report["command"]
    program, command = lines[-1].split(" ", 1)
    assert program == "mazesmith"
    made = mazesmith.report(command + " -o made.3mf -o made.stl")["recipe"]
    assert filecmp.cmp(mazesmith.folder / "made.stl", mazesmith.folder / "expected.stl", False), command
    assert [made.get(key) for key in printing] == [report["recipe"].get(key) for key in printing], command


@pytest.mark.parametrize(
    "shape, least", [("round", 15), ("rect", 15), ("hex", 15), ("cube", 15), ("faces", 3), ("box", 3)]
)
def test_any_recipe_gives_the_programs_maze_and_a_command_that_makes_the_same_file(mazesmith, shape, least):
    """Recipes are drawn until enough have been compared, and each stored option has been in one."""
    table = options_of_one_maze(mazesmith)
    printing = [row["key"] for row in table if row["role"] == "printing"]
    unseen = {
        row["name"] for row in table if shape in row["shapes"] and row["role"] in ("geometry", "printing")
    }
    compared = 0
    for recipe in recipes_to_try(table, shape):
        if compared >= least and not unseen & set(recipe):
            continue
        size = {} if "cells" in recipe else SMALL[shape]
        command = shlex.join([shape, *as_flags(size | recipe)])
        result = mazesmith.run(command + " -o maze.scad -o expected.3mf -o expected.stl --json")
        if result.returncode:
            assert result.returncode == 2 and result.stderr.startswith("mazesmith: "), result.stderr
            continue
        assert_carved_and_commanded_alike(mazesmith, json.loads(result.stdout), printing)
        unseen -= set(recipe)
        compared += 1
    assert compared >= least and not unseen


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
