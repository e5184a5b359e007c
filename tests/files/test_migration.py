"""Recipes of format 1 give the mazes that the releases gave. Each fingerprint here is of a release's maze."""
import json
import shutil

import pytest

from support import mesh, scad
from support.golden import GOLDEN, fingerprint, upgraded
from support.program import ROOT

DATA = ROOT / "tests/data"
WITH_LEVEL_ALONE = [command for command in GOLDEN if upgraded(command) != command and "text" not in command]


def values_of(command):
    shape, *words = command.split()
    return {"shape": shape, **{flag[2:]: value for flag, value in zip(words[::2], words[1::2])}}


def edited(mazesmith, name, *edits):
    text = (DATA / name).read_text()
    for edit in edits:
        text = edit(text)
    (mazesmith.folder / "old.scad").write_text(text)
    return mazesmith.folder / "old.scad"


def remade(mazesmith, words):
    return mazesmith.report(f"remake {words} -o new.scad")


@pytest.mark.parametrize("command", WITH_LEVEL_ALONE)
def test_a_preset_with_no_format_gives_its_old_maze_and_so_does_what_is_made_of_it(mazesmith, command):
    scad.save_presets(mazesmith.folder / "old.scad", mine={**values_of(command), "algorithm": "auto"})
    assert fingerprint(remade(mazesmith, "old.json")) == GOLDEN[command]
    assert fingerprint(mazesmith.report("remake new.scad -o again.scad")) == GOLDEN[command]


@pytest.mark.parametrize("name, seed, level, maze", [
    ("format-1/whole.scad", 15, "medium", "227fa2591ec0e4a3"),
    ("release-0.2/tray.scad", 21, "easy", "b3cbb54c2823c223")])
@pytest.mark.parametrize("arithmetic", ["", pytest.param(" + 0", marks=pytest.mark.host)])
def test_a_scad_of_either_release_gives_its_old_maze(mazesmith, name, seed, level, maze, arithmetic):
    edited(mazesmith, name, scad.assign(difficulty=f'"{level}"', seed=f"{seed}{arithmetic}"))
    assert fingerprint(remade(mazesmith, "old.scad")) == maze


def test_a_preset_beside_its_old_scad_gives_its_old_maze(mazesmith):
    scad.save_presets(edited(mazesmith, "release-0.2/tray.scad"), mine={"difficulty": "hard", "ball": "8"})
    assert fingerprint(remade(mazesmith, "old.scad --preset mine")) == "a1c069dc188b6227"


def test_an_old_preset_beside_a_new_scad_gives_what_openscad_shows_and_a_warning(mazesmith):
    scad.save_presets(scad.design(mazesmith), mine={"difficulty": "hard", "algorithm": "auto"})
    report = remade(mazesmith, "maze.scad --preset mine")
    assert report["recipe"]["algorithm"] == "decoy" and "preset is older" in report["warnings"][0]


@pytest.mark.parametrize("edits", [[], pytest.param([scad.assign(seed="3 + 4")], marks=pytest.mark.host)])
def test_a_new_scad_and_its_preset_are_not_migrated(mazesmith, edits):
    made = mazesmith.report("round --seed 7 --difficulty hard -o m.stl")
    source = scad.design(mazesmith, "round --seed 7 --difficulty hard", *edits)
    assert made["recipe"]["algorithm"] == "decoy" and remade(mazesmith, source.name)["links"] == made["links"]
    assert "\nformat = 2;" in source.read_text()
    scad.save_presets(mazesmith.folder / "alone", mine={"seed": "7", "difficulty": "hard", "format": "2"})
    assert remade(mazesmith, "alone.json")["links"] == made["links"]


def test_an_old_plate_keeps_its_seeds_and_its_mazes_and_passes_its_check(mazesmith):
    shutil.copy(DATA / "release-0.2/set.3mf", mazesmith.folder)
    old = ["8e79b23047ffe591", "35b67aa3421959cd", "a6b0d12efce389dc"]
    first = mazesmith.report("remake set.3mf -o new.3mf")
    command = first["command"].removeprefix("mazesmith ")
    for report in first, mazesmith.report("remake new.3mf"), mazesmith.report(command):
        assert list(map(fingerprint, report["mazes"])) == old
    assert fingerprint(remade(mazesmith, "set.3mf --maze rect-2")) == old[1]
    mazesmith("check set.3mf --maze rect-2")


def test_a_level_on_the_command_line_has_todays_meaning(mazesmith):
    shutil.copy(DATA / "format-1/round.scad", mazesmith.folder)
    assert remade(mazesmith, "round.scad --ball 4")["recipe"]["algorithm"] == "backtracker"
    assert remade(mazesmith, "round.scad --difficulty easy")["recipe"]["algorithm"] == "decoy"


def test_a_profile_with_no_format_gives_a_seed_its_old_maze_and_says_so(mazesmith):
    profile = mazesmith.folder / "mine.ini"
    profile.write_text("difficulty = hard\n")
    old = mazesmith.report("round --profile mine.ini --seed 373710 -o m.scad")
    assert fingerprint(old) == GOLDEN["round --difficulty hard --seed 373710"]
    assert "format = 2" in old["warnings"][0]
    assert mazesmith.report("round --profile mine.ini -o m.scad")["recipe"]["algorithm"] == "decoy"
    profile.write_text("difficulty = hard\nformat = 2\n")
    new = mazesmith.report("round --profile mine.ini --seed 373710 -o m.scad")
    assert new["recipe"]["algorithm"] == "decoy" and not new["warnings"]
    profile.write_text("format = 3\n")
    assert "newer Mazesmith" in mazesmith.error(1, "round --profile mine.ini")


def test_a_form_of_format_1_gains_what_the_migration_adds_and_reports_keep_their_own_format(mazesmith):
    fields = "options hex --seed 7 --difficulty medium --count 2"
    old, new = mazesmith.report(fields + " --format 1"), mazesmith.report(fields)
    assert old["values"] == {**new["values"], "algorithm": "kruskal", "every-seed": "true"}
    made = mazesmith.report("hex --seed 7 -o m.scad")
    assert old["format"] == made["format"] == mazesmith.report("options")["format"] == 1
    stored = (mazesmith.folder / "m.scad").read_text().split("// Mazesmith recipe:")[1].splitlines()[0]
    assert json.loads(stored)["format"] == 2


def test_an_old_and_a_new_maze_of_one_seed_and_level_are_two_toys_in_a_file(mazesmith):
    def renew_the_second(text):
        start = '"format": {}, "recipe": {{"shape": "rect", "seed": {},'.replace('"', "&quot;")
        return text.replace(start.format(1, 2), start.format(2, 1))

    mesh.rewrite_3mf(DATA / "release-0.2/set.3mf", mazesmith.folder / "mixed.3mf", renew_the_second,
                     "Metadata/Slic3r_PE_model.config")
    algorithms = [remade(mazesmith, f"mixed.3mf --maze {name}")["recipe"]["algorithm"]
                  for name in ("rect-1", "rect-1-2")]
    assert algorithms == ["kruskal", "decoy"]
