"""The form that OpenSCAD's Customizer makes of a .scad, and what the window shows."""
import re

import numpy as np
import pytest

from hosts import openscad, openscad_window
from hosts.prusa_window import Desktop, wait_for
from support.program import ROOT
from support.scad import SMALL_TRAY, assign, design, show

pytestmark = pytest.mark.host


def form_of(source):
    """Each variable's group, description and widget, as OpenSCAD has understood them, in order."""
    source.write_text(show("")(source.read_text()))  # the geometry is slow, and no part of the form
    tree = openscad.export(source, ".ast").read_text()
    return {
        name: dict(re.findall(r"//(\w+)\((.*)\)", notes))
        for notes, name in re.findall(r"((?://.*\n)+)(\w+) = ", tree)
    }


@pytest.mark.parametrize(
    "shapes, first",
    [
        (["round", "rect", "hex"], ["ball", "diameter", "difficulty", "lid", "label", "seed"]),
        (["round", "hex", "rect"], ["ball", "size", "difficulty", "lid", "label", "seed"]),
        (["faces"], ["ball", "cells", "difficulty", "label", "seed"]),
        (["cube"], ["ball", "cells", "difficulty", "style", "label", "seed"]),
        (["box"], ["inside", "difficulty", "label", "seed"]),
    ],
)
def test_the_form_has_the_options_of_its_own_toys_as_the_table_describes_them(mazesmith, shapes, first):
    form = form_of(design(mazesmith, shapes[-1] + " --seed 7 --algorithm prim"))
    table = mazesmith.report("options")["options"]
    rows = [row for row in table if row["role"] == "geometry" and set(row["shapes"]) & set(shapes)]
    assert set(form) - {"shape"} == {"solution", "format"} | {row["key"] for row in rows}
    assert [name for name, notes in form.items() if notes["Group"] == '"Start here"'] == first
    assert list(form)[: len(first)] == first
    assert all(notes["Group"].startswith('"More: ') for name, notes in form.items() if name not in first)
    for row in rows:
        notes = form[row["key"]]
        assert ("(mm" in notes["Description"]) == (row["type"] in ("length", "area")), row["key"]
        assert len(notes["Description"].strip('"')) <= 48, row["key"]
        assert all(f'"{choice}"' in notes["Parameter"] for choice in row.get("choices", []))


def test_a_trays_form_has_sliders_and_menus_and_sets_other_shapes_apart(mazesmith):
    form = form_of(design(mazesmith))
    assert form["ball"]["Parameter"] == "[1 : 0.005 : 20]"
    assert re.findall(r'\["(\w+)",', form["shape"]["Parameter"]) == ["round", "rect", "hex"]
    apart = [name for name, notes in form.items() if "Other shapes" in notes["Group"]]
    assert apart == ["shape", "size", "cells"]
    assert "for rect" in form["size"]["Description"]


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


def test_the_preview_of_an_impossible_value_is_a_sign_with_the_reason_and_the_remedy(mazesmith):
    source = design(mazesmith, "round --seed 7", assign(ball="16"))
    words = " ".join(re.findall(r'text\(text = "(.*?)"', openscad.export(source, ".csg").read_text()))
    assert words == "diameter = 90 is too small for this ball; use 108.1 or more, or a smaller ball"
    red, green, _ = openscad.preview(source)
    assert np.sum(red > green + 80) > 1000


def test_a_tray_in_two_colours_fills_the_view(mazesmith):
    red, _, blue = openscad.preview(design(mazesmith, SMALL_TRAY + " --colour-change"))
    columns = np.nonzero(red > blue + 80)[1]
    assert np.ptp(columns) > red.shape[1] / 2


def test_the_box_that_the_window_zooms_to_holds_the_tab(mazesmith):
    command = SMALL_TRAY + r" --tab --label 'Al\nJo'"
    ((low, high),) = openscad.echoes(design(mazesmith, command, show("echo(ms_rough_box(puzzle));")))
    depth = mazesmith.report(command + " -o maze.stl")["size_mm"][1]
    assert 60 < depth <= high[1] - low[1]


def test_a_label_with_no_room_hides_the_toy_behind_its_sign(mazesmith):
    source = design(mazesmith, SMALL_TRAY, assign(label='"' + "W" * 60 + '"'))
    tree = openscad.export(source, ".csg").read_text()
    assert "legibly" in tree and "polygon(" not in tree
    assert openscad.run(source, "out.stl").returncode == 1


def test_the_window_shows_the_whole_maze_and_its_preset_is_remade(mazesmith, tmp_path):
    source = design(mazesmith, "rect --seed 7 --ball 16 --size 190x120")
    with Desktop(tmp_path) as desktop:
        window = openscad_window.Window(desktop, source)
        maze = window.maze_in_view()
        columns = np.nonzero(maze)[1]
        assert not any(edge.any() for edge in (maze[0], maze[-1], maze[:, 0], maze[:, -1]))
        assert np.ptp(columns) > maze.shape[1] / 2

        window.click(openscad_window.FIRST_GROUP)
        window.enter(openscad_window.BALL, "8")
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
