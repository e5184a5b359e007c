"""`remake` on an edited .scad gives what the real OpenSCAD gives, or says why it cannot."""
import re
import shlex

import pytest

from support.program import ROOT
from support.scad import (
    SMALL_TRAY, append, assign, design, line, prepend, replace, save_presets, show, solids, without_openscad
)

CUBE = "cube --seed 7 --cells 2"

INCLUDED = {
    "x.scad": "seed = 3;\nfunction half(x) = x / 2;\n",
    "stand.scad": "cube(5);\n",
    "deeper.scad": "function ms_tip_room() = 900;\n",
}

# These need no OpenSCAD.
PLAIN = {
    "plain values": [assign(ball=2.5, seed=12, wall=1.2, lid='"snap"')],
    "another shape": [assign(shape='"hex"')],
    "cells for a rect": [assign(shape='"rect"', cells="[5, 4, 0]", size="[1, 1]")],
    "one number for a size": [assign(shape='"rect"', size=35)],
    "own variables in other letters": [append('Ball = 6; SHAPE = "hex"; Snap_Gap = -9; $fn = 50;')],
    "a later assignment": [append("seed = 99;")],
    "an earlier assignment": [prepend("seed = 99;")],
    "comments": [line("ball", '/* ball = 6;\n" */ ball /* = 5 */ =\n2.5 // ; ball = 4\n;')],
    "strings that look like code": [prepend('note = "a \\" ; ball = 6; // /* { \\\\"; other = "*/";')],
    "no-break spaces": [line("ball", "ball\u00a0=\u00a02.5;")],
    "forms of numbers": [assign(ball=".25e1", wall="1.0", diameter="4500E-2", base="2.0005")],
    "a long seed as text": [assign(seed='"2147483646"')],
    "an argument taken out": [replace("    diameter = diameter,\n", "")],
    "wrong values that do not count": [assign(size='"x"', entry="[]")],
    "screws that a snap lid lacks": [assign(lid='"snap"', screws=99)],
    "a labyrinth": [assign(labyrinth="true")],
    "a label on a tab": [assign(label='"Zo\\u00eb"', tab="true")],
    "a label of spaces": [assign(label='"  "')],
    "the recipe's comment edited": [replace('"seed": 7', '"seed": 8')],
    "every comment gone": [lambda text: re.sub(r"(?m)(^|\s)//.*", "", text)],
    "the library spaced anew": [lambda text: text.replace("\n    ", "\n\t\t").replace(") =", ")=")],
}

WORKED_OUT = {
    "a use with odd signs": [line("shape", 'use\t<a;b="(.scad> shape = "hex";')],
    "an include that sets a value": [append("include <x.scad>")],
    "a function that is included": [prepend("include <x.scad>"), assign(ball="half(5)")],
    "an assignment in bare braces": [append("{ seed = 5; }")],
    "assignments that are not the file's": [
        append("module m(ball = 6) { seed = 5; } function f(seed = 4) = seed; if (true) { seed = 3; }")
    ],
    "rare forms of numbers": [assign(wall="+1.", seed="007")],
    "inches": [prepend("inch = 25.4;"), assign(ball="inch / 8")],
    "more than six digits": [assign(seed="2 ^ 31 - 2", diameter="14 * PI", base="2 + 0.0005")],
    "functions": [append("function twice(x) = 2 * x;"), assign(seed="let (a = 4) twice(len([1, 2]) + a)")],
    "lists": [prepend("box = [20, 15, 9,];"), assign(shape='"rect"', size="[box.x, box[1]] * 2 + [1, 2]")],
    "any text": [assign(label='str("\\"a\\\\%", 1, chr(1070))')],
    "a value that follows one assigned again": [prepend("k = 1;"), assign(seed="k * 2"), append("k = 4;")],
    "a value from another maze": [assign(seed='len(maze_solution(maze("hex", 3)))')],
    "the usual wall": [assign(wall="undef")],
    "an edited argument": [replace("    seed = seed,", "    seed = seed + 1,")],
    "the library's own seed and part": [replace("    seed = seed,\n", ""), replace("    part = part,\n", "")],
    "another maze is shown": [show('other = maze("hex", 3, diameter = 40); maze_show(other);')],
    "a maze in the call": [show('maze_show(solution = false, puzzle = maze("rect", cells = 4));')],
    "a local maze": [show('union() { puzzle = maze("hex", diameter = 40); maze_part(puzzle); }')],
    "moved and coloured": [show('color("red") translate([5, 0, 0]) { #maze_show(puzzle, solution); }')],
    "what is never rendered": [
        append('%cube(5); *sphere(3); module unused() cube(1); if (ball > 1) echo("hi");'),
        append('translate([1, 0, 0]) %scale(2) { cube(1); sphere(2); }'),
    ],
}

OWN_GEOMETRY = "has its own geometry"
NEEDS_OPENSCAD = {
    "an addition": ([append("cube(5);")], OWN_GEOMETRY),
    "an addition at the top": ([prepend("translate([0, 0, 6]) text(\"a=b\");")], OWN_GEOMETRY),
    "a hole": ([show("difference() { maze_show(puzzle, solution); cylinder(d = 3, h = 9); }")], OWN_GEOMETRY),
    "scaled": ([show("scale(2) maze_show(puzzle, solution);")], OWN_GEOMETRY),
    "mirrored": ([show("mirror([1, 0, 0]) maze_show(puzzle, solution);")], OWN_GEOMETRY),
    "twice": ([append("translate([50, 0, 0]) maze_part(puzzle);")], OWN_GEOMETRY),
    "in a loop": ([show("for (x = [0, 50]) translate([x, 0, 0]) maze_part(puzzle);")], OWN_GEOMETRY),
    "in an else": ([append("if (false) echo(); else cube(5);")], OWN_GEOMETRY),
    "a module of the user's": ([append("module maze_stand() cube(5); maze_stand();")], OWN_GEOMETRY),
    "the cutter": ([show("maze_cutter(puzzle);")], OWN_GEOMETRY),
    "an include that adds": ([append("include <stand.scad>")], OWN_GEOMETRY),
    "an include that changes the library": ([append("include <deeper.scad>")], "function ms_tip_room"),
    "an edited library": (
        [replace("function ms_tip_room() = 400;", "function ms_tip_room() = 900;")],
        "library",
    ),
    "a function of the library again": ([append("function ms_tip_room() = 900;")], "library"),
    "a function of OpenSCAD's again": ([append("function ceil(x) = x + 2;")], "ceil(x)=x+2;) gives"),
    "another PI": ([prepend("PI = 2;")], "(PI=2;) gives"),
}

BROKEN = {
    "a semicolon missing": ([line("ball", "ball = 4")], "syntax error"),
    "a semicolon missing before geometry": ([append("x = 4\ncube(x);")], "syntax error"),
    "a bracket missing": ([append("cube(5;")], "bracket"),
    "curly quotes": ([assign(shape="“hex”")], "syntax error"),
    "a comment left open": ([append("/* ball = 4;")], "never closed"),
    "a word without quotes": ([assign(shape="hex")], "shape = undef"),
    "a toy of another file": ([assign(shape='"box"')], "does not make shape box"),
    "half a seed": ([assign(seed="15 / 2")], "whole number"),
    "no seed": ([assign(seed=0)], "too small"),
    "hardly any clearance": ([assign(clearance=0.0001)], "too small"),
    "some cells of 0": ([assign(shape='"rect"', cells="[0, 0, 5]")], "too small"),
    "the call switched off": ([show("*maze_show(puzzle, solution);")], "shows no maze"),
}

LOOSE = {
    "a capital": (assign(shape='"Hex"'), "hex --seed 7 --diameter 44"),
    "a length as text": (assign(ball='"2.5mm"'), SMALL_TRAY + " --ball 2.5"),
    "a decimal comma": (assign(ball="2,5"), SMALL_TRAY + " --ball 2.5"),
    "1 for true": (assign(labyrinth=1), SMALL_TRAY + " --labyrinth"),
}


@pytest.fixture(autouse=True)
def files_to_include(mazesmith):
    for name, text in INCLUDED.items():
        (mazesmith.folder / name).write_text(text)


def assert_remade_as_shown(mazesmith, source, *remake, openscad_options=(), env=None):
    shown = solids(source, *openscad_options)
    report = mazesmith.report("remake", *remake, "-o", "again.scad", env=env)
    assert shown and shown == solids(source.with_name("again.scad")), report["command"]
    return report


@pytest.mark.host
@pytest.mark.parametrize("name", PLAIN)
def test_a_file_with_plain_edits_is_remade_as_openscad_shows_it_without_openscad(mazesmith, name):
    source = design(mazesmith, SMALL_TRAY, *PLAIN[name])
    report = assert_remade_as_shown(mazesmith, source, "maze.scad", env=without_openscad(mazesmith))
    assert not any("OpenSCAD" in warning for warning in report["warnings"])


@pytest.mark.host
@pytest.mark.parametrize("name", WORKED_OUT)
def test_openscad_works_out_any_other_edit(mazesmith, name):
    source = design(mazesmith, SMALL_TRAY, *WORKED_OUT[name])
    assert_remade_as_shown(mazesmith, source, "maze.scad")
    assert not list(mazesmith.folder.glob("mazesmith-*"))


@pytest.mark.parametrize("name", WORKED_OUT)
def test_without_openscad_any_other_edit_is_refused_with_its_line(mazesmith, name):
    design(mazesmith, SMALL_TRAY, *WORKED_OUT[name])
    message = mazesmith.error(1, "remake maze.scad", env=without_openscad(mazesmith))
    assert re.search(r"line \d+ \(.+\) is for OpenSCAD to work out: cannot find OpenSCAD", message)


@pytest.mark.host
@pytest.mark.parametrize(
    "edits", [[assign(ball="2mm")], [assign(ball="mine"), append("mine = 2;")], [line("base", "")]]
)
def test_a_name_that_openscad_does_not_know_is_refused_and_not_taken_for_the_usual_value(mazesmith, edits):
    design(mazesmith, SMALL_TRAY, *edits)
    assert "unknown variable" in mazesmith.error(2, "remake maze.scad")


@pytest.mark.host
def test_a_file_that_includes_a_written_one_is_remade_with_its_print_settings(mazesmith):
    design(mazesmith, SMALL_TRAY + " --infill 40 --colour-change")
    (mazesmith.folder / "other").mkdir()
    (mazesmith.folder / "other/mine.scad").write_text("include <../maze.scad>\nseed = 9;\n")
    expected = mazesmith.report("round --seed 9 --diameter 44 --infill 40 --colour-change")
    assert mazesmith.report("remake other/mine.scad")["recipe"] == expected["recipe"]


@pytest.mark.host
@pytest.mark.parametrize("edit", [assign(style='"lattice"'), assign(cells=0, part='"solution"')])
def test_an_edited_tunnel_cube_keeps_only_the_print_settings_that_still_apply(mazesmith, edit):
    source = design(mazesmith, "cube --seed 7 --cells 3x2x1 --supports pva --slicer cura --infill 40", edit)
    assert assert_remade_as_shown(mazesmith, source, "maze.scad")["recipe"]["infill"] == 40


@pytest.mark.host
@pytest.mark.parametrize("name", NEEDS_OPENSCAD)
def test_what_only_openscad_can_tell_is_refused_and_sent_to_pack(mazesmith, name):
    edits, cause = NEEDS_OPENSCAD[name]
    design(mazesmith, SMALL_TRAY, *edits)
    message = mazesmith.error(2, "remake maze.scad")
    assert cause in message and "`mazesmith pack maze.scad`" in message
    assert not list(mazesmith.folder.glob("*.3mf"))


@pytest.mark.host
def test_the_refusal_gives_the_addition_and_the_command_for_the_plain_maze(mazesmith):
    design(mazesmith, SMALL_TRAY, assign(ball=2.5), append("cube(5);"))
    message = mazesmith.error(2, "remake maze.scad")
    assert "its own geometry (cube)" in message
    assert f"`mazesmith {SMALL_TRAY.replace('--diameter', '--ball 2.5 --diameter')}`" in message


@pytest.mark.host
@pytest.mark.parametrize("name", BROKEN)
def test_a_file_that_openscad_cannot_render_is_refused_with_the_cause(mazesmith, name):
    edits, cause = BROKEN[name]
    assert not solids(design(mazesmith, SMALL_TRAY, *edits))
    result = mazesmith.run("remake maze.scad")
    assert result.returncode in (1, 2) and cause in result.stderr, result.stderr


@pytest.mark.host
@pytest.mark.parametrize("name", LOOSE)
def test_a_value_that_only_a_flag_could_have_is_taken_with_a_warning(mazesmith, name):
    edit, meant = LOOSE[name]
    assert not solids(design(mazesmith, SMALL_TRAY, edit))
    report = mazesmith.report("remake maze.scad -o m.stl")
    assert report["links"] == mazesmith.report(meant + " -o m.stl")["links"]
    assert "OpenSCAD does not take" in report["warnings"][0]


def test_variables_of_the_users_own_leave_the_print_settings_alone(mazesmith):
    design(mazesmith, SMALL_TRAY, append("skirt = 12; infill = 5; bed = [1, 2];"))
    assert mazesmith.report("remake maze.scad")["command"] == "mazesmith " + SMALL_TRAY


@pytest.mark.host
@pytest.mark.parametrize("keyword", ["use", "include"])
def test_a_design_that_uses_the_installed_library_is_remade(mazesmith, keyword):
    text = f'{keyword} <scad/mazesmith.scad>\nmaze_part(maze("box", 9));\n'
    (mazesmith.folder / "mine.scad").write_text(text)
    report = mazesmith.report("remake mine.scad", env={"OPENSCADPATH": str(ROOT)})
    assert (report["command"], report["warnings"]) == ("mazesmith box --seed 9", [])


def test_a_file_that_is_cut_short_is_never_remade_in_silence(mazesmith):
    source = design(mazesmith, SMALL_TRAY, append("seed = 8;"))
    whole = source.read_text()
    for length in range(1, whole.rindex("\nmodule "), 1499):
        source.write_text(whole[:length])
        result = mazesmith.run("remake maze.scad -o m.svg", env=without_openscad(mazesmith))
        assert result.returncode in (1, 2) or "cut short" in result.stderr, length


@pytest.mark.parametrize(
    "text", ["(" * 5000, "cells = " + "[" * 5000 + "]" * 5000 + ";", ";" * 1000000], ids=len
)
def test_deep_nesting_and_a_million_statements_are_refused(mazesmith, text):
    design(mazesmith, SMALL_TRAY, append(text))
    assert mazesmith.run("remake maze.scad", env=without_openscad(mazesmith)).returncode in (1, 2)


# ---- Presets ----

PRESETS = {
    "sliders": ([], {"ball": "2.5", "diameter": "50", "labyrinth": "true"}),
    "the three cells of an earlier release": ([], {"shape": "rect", "cells": "[4, 3, 0]", "pitch": "0"}),
    "a value that follows": ([assign(diameter="ball * 16")], {"ball": "2.5", "diameter": "44"}),
    "a slider of the user's": ([prepend("k = 1;"), assign(seed="k + 1")], {"k": "5", "Ball": "6"}),
    "over a later assignment": ([append("seed = 9;")], {"seed": "1e+06"}),
    "a seed as text": ([assign(seed='"1234567"')], {"seed": "2147483646"}),
}


@pytest.mark.host
@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_is_remade_as_openscad_shows_it_from_either_file(mazesmith, name):
    edits, values = PRESETS[name]
    source = design(mazesmith, SMALL_TRAY, *edits)
    save_presets(source, Gift=values, other={"seed": "2"})
    options = ("-p", "maze.json", "-P", "Gift")
    report = assert_remade_as_shown(
        mazesmith, source, "maze.scad", "--preset", "gift", openscad_options=options
    )
    assert report == mazesmith.report("remake maze.json --preset Gift -o again.scad")


def test_presets_beside_a_file_are_named_unless_one_is_taken(mazesmith):
    source = design(mazesmith, name="gift.scad")
    assert "save preset" in mazesmith.error(2, "remake gift.scad --preset big")
    presets = save_presets(source, big={"ball": "6", "diameter": "120"}, small={})
    result = mazesmith.run("remake gift.scad")
    assert result.returncode == 0 and all(
        word in result.stderr for word in ("gift.json", "--preset", "'big', 'small'")
    )
    assert "'big', 'small'" in mazesmith.report("remake gift.scad")["warnings"][0]
    assert "'big', 'small'" in mazesmith.error(2, "remake gift.scad --preset huge")
    report = mazesmith.report("remake gift.scad --preset big -o m.svg")
    assert (report["command"], report["warnings"]) == ("mazesmith round --seed 7 --ball 6 --diameter 120", [])

    presets.write_text('{"parameterSets": "", "fileFormatVersion": "1"}')
    assert mazesmith.report("remake gift.scad")["warnings"] == []
    presets.write_text('{"parameterSets": {"big"')
    assert "damaged" in mazesmith.report("remake gift.scad")["warnings"][0]


def test_a_preset_alone_reads_no_cells_as_the_usual_cube(mazesmith):
    save_presets(
        mazesmith.folder / "p",
        cube={"shape": "cube", "seed": "7", "ball": "6", "Ball": "9", "cells": "[0, 0, 0]"},
    )
    assert mazesmith.report("remake p.json")["command"] == "mazesmith cube --seed 7"


def test_a_preset_alone_takes_its_common_ball(mazesmith):
    save_presets(mazesmith.folder / "p", bb={"seed": "7", "common_ball": "4.5", "ball": "3"})
    assert mazesmith.report("remake p.json")["command"] == "mazesmith round --seed 7 --ball 4.5"


def test_a_preset_that_openscad_would_pass_over_is_refused(mazesmith):
    save_presets(design(mazesmith, CUBE), odd={"cells": "4"})
    assert "would pass it over" in mazesmith.error(2, "remake maze.json")


@pytest.mark.parametrize("command", ["cube --seed 7 --cells 2 --style solid", "box --seed 7 --inside 20x30"])
def test_a_preset_alone_is_known_by_its_variables_for_a_toy_that_has_no_shape(mazesmith, command):
    source = design(mazesmith, command)
    form = source.read_text().partition("module end_of_options")[0]
    variables = {name: value.strip('"') for name, value in re.findall(r"(?m)^(\w+) = (.*?);", form)}
    save_presets(mazesmith.folder / "alone", only=variables)
    assert mazesmith.report("remake alone.json")["recipe"] == mazesmith.report(command)["recipe"]


def test_a_preset_for_a_toy_of_another_file_is_not_laid_over_this_one(mazesmith):
    save_presets(design(mazesmith), old={"shape": "box", "seed": "3", "inside": "[20, 30]"})
    for command in ("remake", "pack"):
        assert "is for shape box" in mazesmith.error(2, command, "maze.scad", "--preset", "old")
    assert mazesmith.report("remake maze.json")["command"] == "mazesmith box --seed 3 --inside 20x30"


@pytest.mark.host
@pytest.mark.parametrize("edits", [[], [assign(seed="3 + 4")]])
def test_a_null_in_a_preset_is_no_label_and_no_value(mazesmith, edits):
    values = {"seed": "7", "label": None, "lid": None, "ball": None}
    save_presets(design(mazesmith, SMALL_TRAY + " --label Jo", *edits), none=values)
    save_presets(mazesmith.folder / "alone", none=values)
    assert mazesmith.report("remake maze.scad --preset none")["command"] == "mazesmith " + SMALL_TRAY
    assert mazesmith.report("remake alone.json")["command"] == "mazesmith round --seed 7"


@pytest.mark.host
def test_the_advice_for_a_preset_of_a_design_with_own_geometry_names_both(mazesmith):
    source = design(mazesmith, SMALL_TRAY, append("cube(5);"), name="Zoë's maze.scad")
    presets = save_presets(source, **{"for Al": {}})
    advice = re.search("`mazesmith (pack .*?)`", mazesmith.error(2, "remake", presets.name))[1]
    assert shlex.split(advice) == ["pack", source.name, "--preset", "for Al"]
