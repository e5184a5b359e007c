"""The user's own kinds of maze in PrusaSlicer 2's gallery: `plugin add` and `remove`, and the favourites."""
import json
import shutil
import subprocess

import pytest

from support.home import put
from support.recipes import OF_A_SET

OURS = {"round", "rect", "hex", "outline", "faces", "cube", "box",
        "child", "key-ring", "cash-box", "collector"}
HARD = "round-4.5mm-ball-120mm-hard"

# As `plugin add` saved it in format 1. Never change this text: later releases must go on reading it.
FORMAT_1_KIND = """{"format": 1, "recipe": {"shape": "cube", "difficulty": "medium", "loops": 0,
    "labyrinth": false, "ball": 6, "wall": 1, "part": "maze", "cells": "3", "label":
    "Jo Ann", "show_seed": false, "count": 1, "layer_height": 0.15, "infill": 100, "skirt":
    2, "pva_extruder": 2, "slicer": "none", "bed": "200x200"}}"""


@pytest.fixture
def installed(home):
    home.stand_in("prusa-slicer")
    home("plugin install prusa")
    return home


def in_gallery(home):
    return {path.stem.removeprefix("Mazesmith-") for path in (home.data / "shapes").glob("*.stl")}


def warnings_of(home, words):
    result = home.program.run(words, env=home.env)
    assert result.returncode == 0, result.stderr
    return result.stderr


def stocked(home, kind):
    """The report of the maze that the kind's summary names, which must be the very maze in the gallery."""
    summary = (home.data / f"mazesmith/in-stock/{kind}.txt").read_text()
    report = home.program.report(summary.split("Again     mazesmith ")[1].splitlines()[0], "-o", "again.stl")
    made = (home.program.folder / "again.stl").read_bytes()
    assert made == (home.data / f"shapes/Mazesmith-{kind}.stl").read_bytes()
    return report


def test_a_kind_is_added_listed_kept_by_a_new_install_and_removed(installed):
    home = installed
    assert stocked(home, "cube")["recipe"]["difficulty"] == "medium"
    before = set(home.files())
    for ball in "bb", "4,5":
        assert HARD in home(f"plugin add prusa round --ball {ball} --diameter 120 --difficulty hard")
    assert in_gallery(home) == OURS | {HARD} and HARD in home("plugin status prusa")
    first = stocked(home, HARD)["recipe"]
    assert (first["ball"], first["diameter"], first["difficulty"]) == (4.5, 120, "hard")

    home("plugin uninstall prusa")
    assert not in_gallery(home)
    home("plugin install prusa")
    second = stocked(home, HARD)["recipe"]
    assert second["seed"] != first["seed"] and second == {**first, "seed": second["seed"]}
    home(f"plugin remove prusa {HARD}")
    assert set(home.files()) == before

    home("plugin remove prusa hex")
    home("plugin run prusa")
    assert in_gallery(home) == OURS - {"hex"} and "hex" not in home("plugin status prusa").split()


def test_a_file_gives_its_kind_but_neither_its_seed_nor_a_bare_lid(installed):
    installed("hex --seed 7 --diameter 50 --lid snap --part lid -o lid.3mf")
    installed("plugin add prusa lid.3mf --ball 4")
    recipe = stocked(installed, "hex-4mm-ball-50mm-snap")["recipe"]
    assert (recipe["part"], recipe["lid"], recipe["ball"]) == ("all", "snap", 4) and recipe["seed"] != 7


def test_a_kind_is_a_whole_toy_or_says_how_to_make_the_rest(installed):
    home = installed
    assert len(stocked(home, "cube")["parts"]) > 1
    assert "--part maze" in warnings_of(home, "plugin add prusa round --lid snap --diameter 50 --part maze")
    assert len(stocked(home, "round-3mm-ball-50mm-snap")["parts"]) == 2

    assert "only the maze" in warnings_of(home, "plugin add prusa round --ball 8 --lid snap --diameter 150")
    tray = stocked(home, "round-8mm-ball-150mm-snap")
    note = (home.data / "mazesmith/in-stock/round-8mm-ball-150mm-snap.txt").read_text()
    whole = home.program.report(note.split("every part: mazesmith ")[1].splitlines()[0])
    assert (len(tray["parts"]), len(whole["parts"]), whole["links"]) == (1, 2, tray["links"])


def test_a_kind_that_an_earlier_release_saved_keeps_its_name_and_becomes_whole(installed):
    name = "cube-6mm-ball-3-cells-medium-label-JoAnn"
    put(installed.data / f"mazesmith/favourites/{name}.recipe", FORMAT_1_KIND)
    installed("plugin run prusa")
    report = stocked(installed, name)
    assert report["recipe"]["label"] == "Jo Ann" and len(report["parts"]) > 1


# Many are alike: in all but letter case, in what a file's name can hold, or in their first words.
LABELS = ["jo", "JO", "Привет", "ПРИВЕТ", "Γεια", "a/b", "a:b", "?", "!",
          "Many happy returns of the day, Ann", "Many happy returns of the day, Al"]


@pytest.mark.parametrize("way", ["plugin add", "a saved file"])
def test_kinds_with_labels_get_distinct_readable_names_that_stay(installed, way):
    home, names = installed, {}
    for kind in OURS:
        home(f"plugin remove prusa {kind}")  # The test is quicker without them.
    for number, label in enumerate(LABELS):
        options = "rect --size 120x20 --ball 6 --label"
        if way == "plugin add":
            home(f"plugin add prusa {options}", label)
        else:  # Each file sorts before those that are there.
            home(options, label, "-o", home.data / f"mazesmith/favourites/{99 - number}.3mf")
            home("plugin run prusa")
        names[label], = in_gallery(home) - set(names.values())
    assert len({name.casefold() for name in names.values()}) == len(LABELS)
    assert all(f"-label-{label}" in names[label] for label in LABELS if label.isalpha())

    home("plugin remove prusa", names.pop("jo"))
    home("plugin uninstall prusa")
    home("plugin install prusa")
    assert in_gallery(home) - OURS == set(names.values())
    assert {label: stocked(home, name)["recipe"]["label"] for label, name in names.items()} == {
        label: label for label in names}


@pytest.mark.parametrize("folder, carried", [("PrusaSlicer", set()),
                                             ("PrusaSlicer3", {"layer-height", "infill", "skirt"})])
def test_each_print_setting_that_an_insert_cannot_bring_is_named(home, folder, carried):
    data = home.path / ".config" / folder
    data.mkdir(parents=True)
    home("plugin install prusa")
    assert not warnings_of(home, "plugin add prusa rect --size 30x30")
    rows = [row for row in home.program.report("options")["options"]
            if row["role"] == "printing" and "rect" in row["shapes"] and "when" not in row
            and row["name"] not in (*OF_A_SET, "bed")]  # A kind is one toy, and the bed lays its parts out.
    assert len(rows) >= 4
    for row in rows:
        flag = f"--{row['name']}"
        value = "true" if row["type"] == "flag" else round(row["min"] + 9 * row["step"], 3)
        warnings = warnings_of(home, f"plugin add prusa rect --size 30x30 {flag}={value}")
        read_me = (data / "mazesmith/favourites/README.txt").read_text()
        assert (flag in warnings, flag in read_me) == (row["name"] not in carried,) * 2


def test_files_saved_among_the_favourites_are_stocked_and_never_lost(installed):
    home, favourites = installed, installed.data / "mazesmith/favourites"
    home("rect --size 40x30 --seed 1 -o", favourites / "Zoë's.3MF")
    home("rect --size 40x30 --seed 1 -o", favourites / "the same.scad")
    presets = {name: {"shape": "hex", "diameter": size} for name, size in (("small", "45"), ("large", "55"))}
    (favourites / "mine.json").write_text(json.dumps({"parameterSets": presets}), encoding="utf-16")
    home("cube --cells 2 --style tunnel --slicer prusa -o", favourites / "tubes.3mf")
    put(favourites / "boat.3mf")
    home("plugin run prusa")
    small = "rect-3mm-ball-40x30mm"
    assert in_gallery(home) == OURS | {small, "hex-3mm-ball-45mm", "hex-3mm-ball-55mm"}
    notes = (favourites / "README.txt").read_text()
    assert "Not stocked: boat.3mf" in notes and "Not stocked: tubes.3mf: this maze needs supports" in notes

    assert "several presets" in home.error(2, "plugin remove prusa hex-3mm-ball-45mm").splitlines()[-1]
    home(f"plugin remove prusa {small}")
    assert {path.name for path in (favourites / "removed").iterdir()} == {"Zoë's.3MF", "the same.scad"}
    (favourites / "mine.json").unlink()
    home("plugin run prusa")
    assert in_gallery(home) == OURS


@pytest.mark.host
def test_a_favourite_scad_with_arithmetic_is_read_by_openscad(installed):
    home, design = installed, installed.data / "mazesmith/favourites/mine.scad"
    home("hex --diameter 45 --seed 1 -o", design)
    design.write_text(design.read_text().replace("\ndiameter = 45;", "\ndiameter = 2 * 26;"))
    (home.bin / "openscad").symlink_to(shutil.which("openscad"))
    home("plugin run prusa")
    assert in_gallery(home) == OURS | {"hex-3mm-ball-52mm"}


SAVE_AND_INSERT = """
import hashlib, pathlib, shutil, time
data = pathlib.Path.home() / ".config/PrusaSlicer"
shape = data / "shapes/Mazesmith-hex-3mm-ball-45mm.stl"
def wait_for_another(identity):
    give_up = time.monotonic() + 60
    while not shape.exists() or shape.stat().st_ino == identity:
        assert time.monotonic() < give_up
        time.sleep(0.05)
shutil.copy("mine.3mf", data / "mazesmith/favourites")
wait_for_another(None)
time.sleep(1)  # as long as a user takes to open the gallery
for turn in range(2):
    identity = shape.stat().st_ino
    print(hashlib.sha256(shape.read_bytes()).hexdigest())
    wait_for_another(identity)
"""


def test_a_kind_saved_while_the_slicer_runs_gives_a_new_maze_each_time_and_keeps_its_papers(installed):
    home = installed
    home("hex --diameter 45 --seed 1 -o mine.3mf")
    home.stand_in("prusa-slicer", SAVE_AND_INSERT)
    assert len(set(home("plugin run prusa").split())) == 2
    commands = (home.data / "mazesmith/used.txt").read_text().splitlines()
    assert len(commands) == 2
    for command in commands:
        report = home.program.report(command.removeprefix("mazesmith "), "--solution", "-o", "again.pdf")
        papers = home.data / f"mazesmith/inserted/maze-hex-{report['recipe']['seed']}"
        summary = papers.with_suffix(".txt").read_text()
        assert all(words in summary for words in (command, report["to_buy"], report["moves"]))
        pages = [subprocess.check_output(["pdftoppm", "-r", "30", path])
                 for path in (papers.with_suffix(".pdf"), home.program.folder / "again.pdf")]
        assert pages[0] == pages[1]


def test_a_wrong_request_is_named_and_changes_nothing(home):
    assert "plugin install prusa" in home.error(1, "plugin add prusa round --dir nowhere")
    home.stand_in("prusa-slicer")
    home("plugin install prusa")
    before = home.files()
    for words, named in [("add prusa", "SHAPE"), ("add prusa rund", "'rund'"), ("add prusa text", "'text'"),
                         ("add cura round", "dialog"), ("add prusa round --seed 3", "--seed"),
                         ("add prusa round --part lid", "--part lid"), ("add prusa hex --json", "--json"),
                         ("add prusa round --diameter 12", "--diameter"), ("add prusa hex --bal 3", "--ball"),
                         ("add prusa cube --style tunnel", "supports"), ("remove prusa", "NAME"),
                         ("remove prusa ../shapes", "no kind"), ("remove prusa hex --ball 3", "--ball")]:
        assert named in home.error(2, f"plugin {words}")
    assert home.files() == before
