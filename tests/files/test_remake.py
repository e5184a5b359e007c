import json
import re
import zipfile

import pytest

from support import mesh
from support.golden import fingerprint
from support.program import ROOT

RECIPES = [
    "round --seed 7",
    "rect --cells 9x7 --seed 2147483646 --loops 20 --lid snap",
    "rect --size 70.5x40 --seed 3 --labyrinth",
    "hex --seed 4 --ball 3.175 --difficulty hard --profile draft --bed 250x210",
    "round --seed 5 --part lid --screw M2.5",
    "cube --seed 6 --cells 4x3x2 --style tunnel --slicer cura --pva-extruder 3 --drain 1.5",
    "cube --seed 8 --pitch 12 --algorithm wilson",
]


def write(mazesmith, name, text, encoding="utf-8"):
    (mazesmith.folder / name).write_bytes(text.encode(encoding))
    return name


def read(mazesmith, name):
    return (mazesmith.folder / name).read_text()


@pytest.mark.parametrize("command", RECIPES + ["fit-test --ball 5"])
def test_a_3mf_is_remade_byte_for_byte(mazesmith, command):
    mazesmith(command + " -o old.3mf")
    mazesmith("remake old.3mf -o new.3mf")
    assert (mazesmith.folder / "new.3mf").read_bytes() == (mazesmith.folder / "old.3mf").read_bytes()


@pytest.mark.parametrize("command", RECIPES)
def test_a_scad_file_is_remade_with_its_print_settings(mazesmith, command):
    old, new = mazesmith.report(command + " -o old.scad"), mazesmith.report("remake old.scad -o new.3mf")
    assert [new[key] for key in ("recipe", "cells", "links")] == [
        old[key] for key in ("recipe", "cells", "links")
    ]


@pytest.mark.parametrize(
    "old, change, same_as",
    [
        ("round --diameter 200", "--ball 16", "round --diameter 200 --ball 16"),
        ("cube", "--ball 4", "cube --ball 4"),
        ("cube --pitch 14", "--pitch auto", "cube"),
        ("rect --cells 5x5", "--size 60x40", "rect --size 60x40"),
        ("round", "--lid snap", "round --lid snap"),
        ("cube --style tunnel --slicer prusa", "--style lattice --slicer none", "cube"),
        ("hex --loops 10", "--labyrinth", "hex --labyrinth"),
        ("round --labyrinth", "--labyrinth=no --difficulty easy", "round --difficulty easy"),
    ],
)
def test_flags_change_it_and_derived_values_follow(mazesmith, old, change, same_as):
    mazesmith(old + " --seed 9 -o old.3mf")
    new, expected = mazesmith.report(f"remake old.3mf {change} -o m.stl"), mazesmith.report(
        same_as + " --seed 9 -o m.stl"
    )
    assert (new["recipe"], new["cells"]) == (expected["recipe"], expected["cells"])


@pytest.mark.parametrize("toy", ["round --lid snap --part all", "box --part all"])
def test_each_scad_of_a_series_holds_its_whole_toy(mazesmith, toy):
    mazesmith(toy + " --seed 7 --count 2 --every-seed -o m.scad")
    assert len(mazesmith.report("remake m-8.scad")["parts"]) == 2


def edited_design(mazesmith):
    mazesmith("round --seed 7 -o design.scad")
    text = read(mazesmith, "design.scad").replace("\nball = 3;", "\nball = 3.175; /* was: ball = 3; */")
    return text.replace('\nshape = "round";', '\nshape = "hex";') + "\n// seed = 1;\nseed = 12;\n"


SAVED = {
    "plain": lambda text: text.encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16, big end first": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "decimal comma": lambda text: text.replace("3.175", "3,175").encode(),
    "upper case": lambda text: text.upper().replace("FALSE", "false").encode(),
    "blank lines": lambda text: ("\n\n" + text.replace("\n", " \n\n")).encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_files_as_people_save_them_give_the_same_maze(mazesmith, way):
    expected = mazesmith.report("hex --seed 12 --ball 3.175 -o m.stl")
    preset = json.dumps(
        {
            "fileFormatVersion": "1",
            "parameterSets": {"é & <b>": {"shape": "hex", "seed": "12", "ball": "3.175"}},
        },
        indent=1,
    )
    for name, text, command in [
        ("Zoë & <Al>.SCAD", edited_design(mazesmith), "remake"),
        ("my presets.json", preset, "remake"),
        ("pro file.ini", "# Zoë's\nball = 3.175\nseed = 12\n", "hex --profile"),
    ]:
        (mazesmith.folder / name).write_bytes(
            SAVED[way](text if way != "upper case" or "json" not in name else text.replace("é", "e")).replace(
                b"\\U", b"\\u"
            )
        )
        report = mazesmith.report(command, name, "-o", "m.stl")
        if way == "decimal comma" and name.endswith(".SCAD"):
            assert "OpenSCAD does not take ball" in report["warnings"].pop(0)
            report["warnings_for_forms"].pop(0)
        assert report == expected


def presets(**sets):
    return json.dumps({"fileFormatVersion": "1", "parameterSets": sets})


def test_one_of_several_presets_is_named_and_laid_over_its_design(mazesmith):
    mazesmith("cube --seed 7 --infill 40 -o design.scad")
    write(
        mazesmith,
        "design.json",
        presets(small={"cells": "[3, 2, 2]", "pitch": "0"}, Large={"cells": "[6, 6, 6]", "other": "x"}),
    )
    assert "'small', 'Large'" in mazesmith.error(2, "remake design.json")
    assert "'small', 'Large'" in mazesmith.error(2, "remake design.json --preset huge")
    assert (
        mazesmith.report("remake design.json --preset small")["command"]
        == "mazesmith cube --seed 7 --cells 3x2x2 --style lattice --infill 40"
    )
    assert mazesmith.report("remake design.json --preset large")["recipe"]["cells"] == "6"


@pytest.mark.parametrize(
    "old, new, status, cause",
    [
        ("\nball = 3;", "\nball = [3, 4];", 2, "not a length"),
        ("\nball = 3;", "\nball = [3;", 1, "bracket"),
        ('"format": 2', '"format": 3', 1, "newer Mazesmith"),
        ('\nshape = "round";', '\nshape = "oval";', 2, "'oval'"),
        ("\nseed = 7;", "\nseed = 1,000;", 2, "whole number"),
    ],
)
def test_a_design_that_cannot_be_read_names_the_cause(mazesmith, old, new, status, cause):
    mazesmith("round --seed 7 -o design.scad")
    write(mazesmith, "design.scad", read(mazesmith, "design.scad").replace(old, new))
    message = mazesmith.error(status, "remake design.scad")
    assert cause in message and "design.scad" in message


def test_a_preset_without_a_seed_is_not_given_a_random_one(mazesmith):
    assert "--seed" in mazesmith.error(2, "remake", write(mazesmith, "p.json", presets(only={"ball": "4"})))
    assert mazesmith.report("remake p.json --seed 3")["command"] == "mazesmith round --seed 3 --ball 4"


def test_a_preset_for_an_unnamed_shape_is_not_taken_for_a_round_one(mazesmith):
    write(mazesmith, "p.json", presets(only={"seed": "4", "cells": "[3, 3, 3]"}))
    assert "names no shape" in mazesmith.error(2, "remake p.json")


def test_a_newer_recipe_and_a_dropped_one_are_each_explained(mazesmith):
    mazesmith("round -o m.3mf")
    folder = mazesmith.folder
    mesh.rewrite_3mf(
        folder / "m.3mf",
        folder / "newer.3mf",
        lambda text: text.replace("format&quot;: 2", "format&quot;: 3"),
    )
    released = ROOT / "tests/data/format-1/rect.3mf"
    mesh.rewrite_3mf(
        released, folder / "saved.3mf", lambda text: re.sub('<metadata name="mazesmith.*', "", text)
    )
    assert "newer Mazesmith" in mazesmith.error(1, "remake newer.3mf")
    assert "a slicer drops it" in mazesmith.error(1, "remake saved.3mf")


def test_the_recipe_is_read_without_the_mesh(mazesmith):
    expected = mazesmith.report("round --seed 7 -o m.3mf")
    model = zipfile.ZipFile(mazesmith.folder / "m.3mf").read("3D/3dmodel.model")
    with zipfile.ZipFile(
        mazesmith.folder / "huge.3mf", "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as huge, huge.open("3D/3dmodel.model", "w") as part:
        part.write(model[: model.index(b"<vertex ")])
        for _ in range(300):
            part.write(b'<vertex x="1" y="2" z="3"/>\n' * 37450)
    assert mazesmith.report("remake huge.3mf -o m.3mf") == expected


STORED = ROOT / "tests/data/format-1"


@pytest.mark.parametrize("name, expected", json.loads((STORED / "expected.json").read_text()).items())
def test_files_of_format_1_keep_opening(mazesmith, name, expected):
    report = mazesmith.report("remake", STORED / name, "-o", "m.stl")
    assert fingerprint(report) == expected["maze"] and report["recipe"].items() >= expected["recipe"].items()
