"""The parts of the Cura plugin that need no Cura: stored settings, the program, files, and the package."""
import json
import os
import platform
import random
import shutil
import subprocess
import sys
import zipfile

import pytest
from shapely import affinity
from shapely.geometry import MultiPoint, box

from support.golden import GOLDEN, fingerprint
from support.program import PATH, ROOT

sys.path.append(str(ROOT / "plugins/cura"))
from Mazesmith import maze_file, placement, program  # noqa: E402
from Mazesmith.colour_change import Layers  # noqa: E402
from Mazesmith.maker import Maker  # noqa: E402
from Mazesmith.options import Kind, OptionTable  # noqa: E402
from Mazesmith.printer import Printer  # noqa: E402
from Mazesmith.store import Store  # noqa: E402

PLUGIN = ROOT / "plugins/cura/Mazesmith"
PACKAGE = PATH.parents[1] / "plugins/cura/Mazesmith.curapackage"

# As release 0.1.0 stores it. Never change this text: later releases must go on reading it.
FORMAT_1 = """{"format": 1, "program": "/opt/maze/mazesmith", "shape": "cube",
    "inserted": {"shape": "hex", "values": {"ball": "1/8in"}}, "drafts": {"cube": {"cells": "7x5x4"}}}"""


class Preferences:
    """Stands in for Cura's."""

    def __init__(self, text):
        self.text = text

    def addPreference(self, key, default):
        pass

    def getValue(self, key):
        return self.text

    def setValue(self, key, value):
        self.text = value


def test_settings_of_format_1_still_open():
    store = Store(Preferences(FORMAT_1))
    assert (store.program, store.shape) == ("/opt/maze/mazesmith", "cube")
    assert store.inserted == Kind("hex", {"ball": "1/8in"}) and store.drafts == {"cube": {"cells": "7x5x4"}}
    assert store.checks_slices


@pytest.mark.parametrize("text", ["", None, True, "{", "[]", '{"format": 1, "inserted": 3, "program": []}',
                                  '{"format": 1, "inserted": {"shape": 1, "values": {"ball": []}}}'])
def test_damaged_settings_give_the_defaults(text):
    store = Store(Preferences(text))
    assert (store.program, store.inserted, store.drafts) == ("", Kind("round", {}), {})


def test_a_draft_and_a_toy_of_format_1_give_their_old_mazes(tmp_path):
    maker = Maker(program.Program(str(PATH)))
    draft = {"seed": "373710", "difficulty": "hard"}
    store = Store(Preferences(json.dumps({"format": 1, "drafts": {"hex": draft}})))
    kind = maker.migrated(Kind("hex", store.drafts["hex"]), store.format)
    report = maker.write(kind, [], str(tmp_path / "m.stl"))
    assert fingerprint(report) == GOLDEN["hex --difficulty hard --seed 373710"]
    assert maker.migrated(Kind("hex", draft), Store(Preferences("")).format).values == draft

    recipe = maze_file.read_recipe(str(ROOT / "tests/data/release-0.2/set.3mf"))
    kind = maker.migrated(maker.table.kind_of(recipe), recipe["format"])
    assert (kind.values["algorithm"], kind.values["every_seed"]) == ("kruskal", "true")


def test_a_newer_releases_settings_are_left_alone():
    newer = FORMAT_1.replace('"format": 1', '"format": 3')
    preferences = Preferences(newer)
    store = Store(preferences)
    store.save()
    assert store.inserted == Kind("round", {}) and preferences.text == newer


def test_stored_values_that_the_program_does_not_take_are_not_passed(mazesmith):
    table = OptionTable(mazesmith.report("options"))
    kind = Kind("round", {"ball": "4", "pitch": "12", "withdrawn": "1", "open": "prusa", "snap_gap": "0.3"})
    assert table.flags(kind) == ["--ball=4", "--snap-gap=0.3"]


@pytest.mark.parametrize("part", ["lid", "maze", "cap", "all"])
def test_a_random_maze_is_one_whole_toy_with_none_of_the_last_ones_texts(mazesmith, part):
    table = OptionTable(mazesmith.report("options"))
    texts = {row["key"]: "Anna" for row in table.questions("hex") if row["type"] == "text"}
    kind = Kind("hex", {"ball": "4", "seed": "3", "count": "6", "part": part, **texts})
    assert texts and kind.as_random_toy() == Kind("hex", {"ball": "4", "part": "all"})


PRINTER = Printer("Two extruders", 300, 300, 300, (300, 300), build_extruder=0, pva_extruder=1)
SMALL = {"round": {"diameter": "60"}, "rect": {"size": "50x40"}, "hex": {"diameter": "60"},
         "cube": {"cells": "2"}, "box": {"inside": "20x25"}}


def values_to_try(row, usual):
    """As a user would type them. `usual` is the value that a finished recipe has without the option."""
    if row["type"] == "text" and "picks" in row:
        return [pick["value"] for pick in row["picks"] if pick["value"] != usual]
    if row["type"] in ("flag", "text"):
        return ["true"] if row["type"] == "flag" else ["Jo"]
    if row["type"] == "choice":
        return [choice for choice in row["choices"] if choice != usual]
    numbers = [float(number) for number in str(usual or row["min"]).split("x")]
    return ["x".join(f"{number + steps * row['step']:g}" for number in numbers) for steps in (1, -1, 10)]


def parts_of(path):
    with zipfile.ZipFile(path) as package:
        return {name: package.read(name) for name in package.namelist()}


def test_each_option_gives_the_plugin_the_file_that_it_gives_the_command_line(mazesmith, tmp_path):
    """Each row of the table is tried once, on the first toy that has it."""
    maker, tried = Maker(program.Program(str(PATH))), []
    for shape in maker.table.shapes:
        for row in (row for row in maker.table.questions(shape) if row not in tried and "opaque" not in row):
            tried.append(row)
            values = {**maker.table.starting_kind(shape).values, **SMALL.get(shape, {}), "seed": "7"}
            if "when" in row:
                values[row["when"]["option"].replace("-", "_")] = row["when"]["values"].split("|")[0]
            if row["key"] in ("skip", "every_seed"):
                values["count"] = "2"
            if row["key"] == "cells":
                values.pop("size", None)  # They exclude each other.

            def words(values):
                return [shape, "--slicer=cura", "--bed=300x300x300", "-o", "wanted.3mf",
                        *(f"--{key.replace('_', '-')}={value}" for key, value in values.items())]

            usual = mazesmith.report(*words(values))["recipe"].get(row["key"])
            without = parts_of(tmp_path / "wanted.3mf")
            asked = next(asked for value in values_to_try(row, usual)
                         if mazesmith.run(*words(asked := {**values, row["key"]: value})).returncode == 0)
            with maker.made(Kind(shape, asked), PRINTER) as (maze, path):
                assert parts_of(path) == parts_of(tmp_path / "wanted.3mf") != without, (shape, row["key"])
                is_offered = row["name"] not in maker.judge(Kind(shape, asked)).hidden
                assert (row["label"] in maze.choices.get(row["key"], "")) == is_offered
    assert len(tried) > 35


@pytest.mark.parametrize("first, other, floor, layer", [
    (0.2, 0.15, 2, 14), (0.3, 0.15, 2, 13), (0.2, 0.2, 2, 11), (0.28, 0.12, 1.2, 10), (0.6, 0.2, 0.6, 2)])
def test_the_walls_begin_with_the_first_layer_whose_middle_is_above_the_floor(first, other, floor, layer):
    assert f"add Filament Change at layer {layer}," in Layers(first, other, False, []).advice(floor)[0]
    assert f"from layer 30 to layer {layer}," in Layers(first, other, False, [30]).advice(floor)[0]
    assert Layers(first, other, False, [30, layer]).advice(floor) == []


def test_a_bundled_curas_libraries_do_not_reach_the_program(monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH", "/somewhere")
    monkeypatch.delenv("APPIMAGE", raising=False)
    assert program.child_environment()["LD_LIBRARY_PATH"] == "/somewhere"
    monkeypatch.setenv("APPIMAGE", "/Cura.AppImage")
    assert "LD_LIBRARY_PATH" not in program.child_environment()


@pytest.mark.parametrize("script, words", [("echo hello", "is not the mazesmith program"),
                                           ("echo no libzip >&2; exit 127", "status 127. no libzip"),
                                           ("""echo '{"format": 2}'""", "another release")])
def test_a_wrong_or_broken_program_is_named(tmp_path, script, words):
    path = tmp_path / "other"
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    with pytest.raises(program.Problem, match=words):
        program.find_program(str(path)).report(["options"])


def test_the_packages_program_gets_its_run_bit_back_and_yields_to_a_located_one(monkeypatch, tmp_path):
    packaged = tmp_path / program.packaged_name(platform.system(), platform.machine())
    packaged.parent.mkdir(parents=True)
    shutil.copyfile(PATH, packaged)
    monkeypatch.setattr(program, "PLUGIN_FOLDER", str(tmp_path))
    monkeypatch.setenv("PATH", str(PATH.parent))
    assert not os.access(packaged, os.X_OK)
    assert program.find_program("").path == str(packaged) and os.access(packaged, os.X_OK)
    assert program.find_program(str(PATH)).path == str(PATH)
    assert program.find_program(str(tmp_path / "moved away")).path == str(packaged)


@pytest.mark.parametrize("command, supports", [
    ("cube --style tunnel", "pva"), ("cube --style tunnel --part cap", "none"), ("cube", "none"),
    ("cube --style tunnel --supports none", "none"), ("round", "none")])
def test_the_program_says_whether_a_stored_toy_has_pva(mazesmith, tmp_path, command, supports):
    mazesmith(f"{command} --seed 1 --slicer cura -o maze.3mf")
    stored = maze_file.read_recipe(str(tmp_path / "maze.3mf"))
    assert Maker(program.find_program(str(PATH))).with_supports(stored)["supports"] == supports


def test_only_our_files_have_a_recipe(mazesmith, tmp_path):
    mazesmith("hex --seed 9 --skirt 3 -o maze.3mf")
    recipe = maze_file.read_recipe(str(tmp_path / "maze.3mf"))
    assert (recipe["shape"], recipe["seed"], recipe["skirt"]) == ("hex", 9, 3)
    (tmp_path / "cut.3mf").write_bytes((tmp_path / "maze.3mf").read_bytes()[:5000])
    with zipfile.ZipFile(tmp_path / "other.3mf", "w") as archive:
        archive.writestr("3D/3dmodel.model", '<model><metadata name="Title">A boat</metadata></model>')
    for name in ("cut.3mf", "other.3mf", "missing.3mf"):
        assert maze_file.read_recipe(str(tmp_path / name)) is None


@pytest.mark.parametrize("seed", range(30))
def test_placed_shapes_lie_on_the_bed_and_overlap_nothing(seed):
    draw = random.Random(seed).uniform

    def blob(x, y):
        return MultiPoint([(x + draw(-25, 25), y + draw(-25, 25)) for _ in range(8)]).convex_hull

    def footprints(shapes):
        return [placement.footprint(shape.exterior.coords, 0.1) for shape in shapes]

    fixed = [blob(draw(-100, 100), draw(-100, 100)) for _ in range(2)]
    moving = [blob(draw(-300, 300), draw(-300, 300)) for _ in range(1 + seed % 5)]
    for shape, move in zip(moving, placement.find_moves(footprints(moving), footprints(fixed), (250, 210))):
        placed = affinity.translate(shape, *move)
        assert box(-125, -105, 125, 105).contains(placed) and not any(map(placed.intersects, fixed))
        fixed.append(placed)


def test_the_free_rectangle_gives_up_the_side_that_costs_least():
    clip = [(-10, 90), (10, 90), (10, 100), (-10, 100)]
    strip = [(110, -100), (125, -100), (125, 100), (110, 100)]
    assert placement.free_rectangle((250, 200), [clip, strip]) == pytest.approx((220, 180))


@pytest.mark.built
def test_the_package_holds_the_whole_plugin_at_the_programs_version(mazesmith):
    with zipfile.ZipFile(PACKAGE) as archive:
        for path in filter(os.path.isfile, PLUGIN.iterdir()):
            assert archive.read(f"files/plugins/Mazesmith/{path.name}") == path.read_bytes()
        assert json.loads(archive.read("package.json"))["package_version"] in mazesmith("--version").split()


@pytest.mark.built
def test_the_package_has_the_same_bytes_whenever_it_is_built(tmp_path):
    files = [*filter(os.path.isfile, PLUGIN.iterdir()), ROOT / "LICENSE"]
    subprocess.run([sys.executable, ROOT / "plugins/cura/bundle.py", "package", tmp_path / "again", *files],
                   env={"TZ": "Pacific/Auckland"}, check=True)
    assert (tmp_path / "again").read_bytes() == PACKAGE.read_bytes()
