"""The form that OpenSCAD's Customizer makes of a .scad, and what the window shows."""
import re

import numpy as np
import pytest

from hosts import openscad, openscad_window
from hosts.prusa_window import Desktop, wait_for
from support.program import ROOT
from support.scad import SMALL_TRAY, design

pytestmark = pytest.mark.host


def form_of(source):
    """Each variable's group, description and widget, as OpenSCAD has understood them, in order."""
    tree = openscad.export(source, ".ast").read_text()
    return {
        name: dict(re.findall(r"//(\w+)\((.*)\)", notes))
        for notes, name in re.findall(r"((?://.*\n)+)(\w+) = ", tree)
    }


@pytest.mark.parametrize(
    "shapes, first",
    [
        (["round", "rect", "hex"], ["shape", "common_ball", "ball", "diameter", "size", "difficulty"]),
        (["cube"], ["common_ball", "ball", "cells", "difficulty"]),
        (["box"], ["inside", "difficulty"]),
    ],
)
def test_the_form_has_the_options_of_its_own_toys_as_the_table_describes_them(mazesmith, shapes, first):
    form = form_of(design(mazesmith, shapes[-1] + " --seed 7"))
    table = mazesmith.report("options")["options"]
    rows = [row for row in table if row["role"] == "geometry" and set(row["shapes"]) & set(shapes)]
    assert set(form) == {*first, "solution", "format"} | {row["key"] for row in rows}
    assert [name for name, notes in form.items() if notes["Group"] == '"Start here"'] == first
    assert list(form)[: len(first)] == first
    assert all(notes["Group"].startswith('"More: ') for name, notes in form.items() if name not in first)
    for row in rows:
        notes = form[row["key"]]
        assert ("(mm)" in notes["Description"]) == (row["type"] in ("length", "area")), row["key"]
        assert all(f'"{choice}"' in notes["Parameter"] for choice in row.get("choices", []))


def test_a_trays_form_has_sliders_and_menus_and_says_when_a_variable_counts(mazesmith):
    form = form_of(design(mazesmith))
    assert form["ball"]["Parameter"] == "[1 : 0.005 : 20]"
    assert '[4.5, "4.5 mm BB"]' in form["common_ball"]["Parameter"]
    assert re.findall(r'\["(\w+)",', form["shape"]["Parameter"]) == ["round", "rect", "hex"]
    assert "Only for a rectangular tray" in form["size"]["Description"]
    assert "Only with lid: Clear sheet with screws" in form["screws"]["Description"]


def test_the_first_releases_variables_keep_their_names(mazesmith):
    released = re.findall(r"(?m)^(\w+) = ", (ROOT / "tests/data/format-1/round.scad").read_text())
    present = {*form_of(design(mazesmith)), *form_of(design(mazesmith, "cube --seed 7"))}
    assert len(released) == 25 and set(released) - {"puzzle"} <= present


@pytest.mark.parametrize(
    "command", [SMALL_TRAY + " --solution", SMALL_TRAY + " --part lid", "cube --seed 7 --cells 2 --solution"]
)
def test_a_render_has_no_colours(mazesmith, command):
    source = design(mazesmith, command)
    assert "color(" in openscad.export(source, ".csg").read_text()
    assert "color(" not in openscad.export(source, ".csg", "-D", "$preview=false").read_text()


def test_the_window_shows_the_whole_maze_and_its_preset_is_remade(mazesmith, tmp_path):
    source = design(mazesmith, "rect --seed 7 --ball 16 --size 190x120")
    with Desktop(tmp_path) as desktop:
        window = openscad_window.Window(desktop, source)
        maze = window.maze_in_view()
        columns = np.nonzero(maze)[1]
        assert not any(edge.any() for edge in (maze[0], maze[-1], maze[:, 0], maze[:, -1]))
        assert np.ptp(columns) > maze.shape[1] / 2

        window.click(openscad_window.FIRST_GROUP)
        window.choose(openscad_window.COMMON_BALL, 4)
        window.save_preset("gift")
        presets = source.with_suffix(".json")
        wait_for("the preset file", lambda: presets.exists() and "fileFormatVersion" in presets.read_text())
    assert "'gift'" in mazesmith.report("remake maze.scad")["warnings"][0]
    remade = mazesmith.report("remake maze.scad --preset gift")
    assert remade["command"] == "mazesmith rect --seed 7 --ball 8 --size 190x120"


def test_no_name_of_the_library_is_defined_twice():
    """OpenSCAD takes the later definition without a word."""
    names = [name for path in (ROOT / "scad").glob("*.scad")
             for name in re.findall(r"(?m)^(?:function|module) \w+", path.read_text())]
    assert len(names) > 500 and len(names) == len(set(names))
