"""Seeded recipes over the whole option table. Each gives a sound, playable mesh, or advice that leads to one;
and every command that is printed makes the same file."""
import hashlib
import json
import shlex

import numpy as np
import pytest

from pinned.inputs import prusa_config
from support import ball, faces, lips, mesh, recipes

TOYS = ["round", "rect", "hex", "outline", "faces", "cube", "box"]
MOST_REFUSALS = 14
CHANGED_IN_A_REMAKE = ["lid", "style", "labyrinth", "loops", "difficulty", "cells", "size", "part", "slicer"]


def refusal_of(mazesmith, shape, recipe):
    """None if the recipe is accepted."""
    result = mazesmith.run(f"{shape} -o try.svg", *recipes.as_flags(recipe))
    if result.returncode == 0:
        return None
    assert (result.returncode, result.stdout) == (2, ""), result.stderr
    return result.stderr.strip().removeprefix("mazesmith: ")


def complaint(refusal):
    """What is wrong, without the numbers and the advice."""
    return refusal and [word for word in refusal.split(";")[0].split() if not any(map(str.isdigit, word))]


def mended(mazesmith, shape, recipe):
    """Follows the first piece of each refusal's advice, after trying that every piece ends that refusal."""
    refusal = refusal_of(mazesmith, shape, recipe)
    for _ in range(MOST_REFUSALS):
        if not refusal:
            return recipe
        print(shape, *recipes.as_flags(recipe), "\n   ", refusal)
        ways = recipes.ways_out(recipe, refusal)
        assert ways, f"no value to try: {refusal}"
        next_refusals = [refusal_of(mazesmith, shape, way) for way in ways]
        assert complaint(refusal) not in map(complaint, next_refusals), next_refusals
        recipe, refusal = ways[0], next_refusals[0]
    raise AssertionError("the advice goes round in circles")


def drawn(mazesmith, shape, numbers):
    table = mazesmith.report("options")["options"]
    return [mended(mazesmith, shape, recipes.draw_recipe(table, shape, number)) for number in numbers]


def files_taken(mazesmith, report):
    """The digest of each file of a report, by its name. The files are deleted."""
    digests = {}
    for name in report["files"]:
        digests[name] = hashlib.sha256((mazesmith.folder / name).read_bytes()).hexdigest()
        (mazesmith.folder / name).unlink()
    assert digests
    return digests


def assert_again_makes_the_same(mazesmith, report, output="m.3mf"):
    """Runs the command that a report prints. Returns the digests of the files."""
    made = files_taken(mazesmith, report)
    program, *command = shlex.split(report["command"])
    again = mazesmith.report(*command, "-o", output)
    assert (program, again["command"], again["files"]) == ("mazesmith", report["command"], report["files"])
    assert files_taken(mazesmith, again) == made, report["command"]
    return made


def centred_on_the_tray(mazesmith, recipe, triangles, report):
    """A tab moves the mesh's middle. Returns the mesh moved back, and the report of the tray with no tab."""
    bare = {
        name: value for name, value in recipe.items() if name not in ("tab", "label", "show-seed", "count")
    }
    plain = mazesmith.report(report["recipe"]["shape"], "-o", "plain.svg", *recipes.as_flags(bare))
    return triangles - np.subtract(report["cells"][0], plain["cells"][0]), plain


def for_any_slicer(recipe):
    return {**recipe, "slicer": "prusa"} if recipe.get("slicer", "none") == "none" else recipe


def test_every_box_or_the_one_that_its_refusal_advises_opens_only_by_its_maze(mazesmith):
    for recipe in drawn(mazesmith, "box", range(25)):
        mazesmith("box -o m.3mf", *recipes.as_flags({**recipe, "count": 1, "bed": "2000x2000"}))
        assert mazesmith.report("check m.3mf")["opens_only_by_maze"], recipe


@pytest.mark.parametrize("shape", [shape for shape in TOYS if shape != "box"])
def test_every_recipe_or_the_one_that_its_refusal_advises_is_sound_and_playable(mazesmith, shape):
    played = 0
    for recipe in drawn(mazesmith, shape, range(50)):
        flags = recipes.as_flags({"part": "maze", **recipe, "count": 1})
        print(shape, *flags)
        report = mazesmith.report(f"{shape} -o m.stl", *flags)
        triangles = mesh.read_stl(mazesmith.folder / "m.stl")
        if len(report["parts"]) > 1 or report["recipe"]["part"] not in ("maze", "lid", "solution"):
            continue
        mesh.assert_sound(triangles)
        if report["recipe"]["part"] == "maze" and report["recipe"].get("style") != "skeleton":
            if "tab" in recipe:
                triangles, report = centred_on_the_tray(mazesmith, recipe, triangles, report)
            judge = faces if shape == "faces" else lips if report["recipe"].get("lid") == "lips" else ball
            judge.assert_plays(triangles, report)
            played += 1
    assert played >= 30


@pytest.mark.parametrize("shape", TOYS)
def test_the_printed_command_makes_the_same_file_after_flags_and_profiles(mazesmith, shape):
    for recipe in map(for_any_slicer, drawn(mazesmith, shape, range(100, 112))):
        by_flags = mazesmith.report(f"{shape} -o m.3mf", *recipes.as_flags(recipe))
        made = assert_again_makes_the_same(mazesmith, by_flags)
        (mazesmith.folder / "mine.ini").write_text("format = 2\n" + recipes.as_profile(recipe))
        by_profile = mazesmith.report(f"{shape} --profile mine.ini -o m.3mf")
        assert by_profile["command"] == by_flags["command"]
        assert files_taken(mazesmith, by_profile) == made, by_flags["command"]


@pytest.mark.parametrize("shape", TOYS)
def test_the_printed_command_makes_the_same_file_after_a_remake_with_changes(mazesmith, shape):
    """What the file holds may not apply to what the flags ask for, as screws do not to a snap lid."""
    drawn_recipes = list(map(for_any_slicer, drawn(mazesmith, shape, range(200, 225))))
    compared = 0
    for stored, other in zip(drawn_recipes, drawn_recipes[1:]):
        mazesmith(f"{shape} -o old.scad", *recipes.as_flags({**stored, "count": 1}))
        changes = {name: value for name, value in other.items() if name in CHANGED_IN_A_REMAKE}
        remade = mazesmith.run("remake old.scad -o m.3mf --json", *recipes.as_flags(changes))
        if remade.returncode == 0:
            assert_again_makes_the_same(mazesmith, json.loads(remade.stdout))
            compared += 1
    assert compared >= 15


@pytest.mark.parametrize(
    "made, change",
    [
        ("round --diameter 50 --screw M3", "--lid snap"),
        ("round --diameter 50 --lid snap --snap-gap 0.3", "--lid screw"),
        ("rect --cells 5x5 --ball 4.5 --lid lips --entry 4.2", "--lid screw"),
        ("cube --cells 2 --style tunnel --drain 1 --supports none", "--style lattice"),
        ("rect --cells 5x5 --loops 20 --algorithm kruskal", "--labyrinth"),
    ],
)
def test_the_printed_command_leaves_out_what_no_longer_applies(mazesmith, made, change):
    mazesmith(f"{made} --seed 7 -o a.3mf")
    assert_again_makes_the_same(mazesmith, mazesmith.report(f"remake a.3mf {change} -o m.3mf"))


def test_the_printed_command_has_the_project_and_the_solution(mazesmith):
    (mazesmith.folder / "my printer.ini").write_text(prusa_config())
    report = mazesmith.report("round --diameter 50 --project 'my printer.ini' -o m.3mf")
    assert_again_makes_the_same(mazesmith, report)
    assert "--project 'my printer.ini'" in report["command"]
    report = mazesmith.report("round --diameter 50 --solution -o m.svg")
    assert_again_makes_the_same(mazesmith, report, output="m.svg")
    assert "--solution" in report["command"]
    assert report["command"] in mazesmith(report["command"].removeprefix("mazesmith ") + " -o m.svg")


@pytest.mark.parametrize(
    "command",
    [
        "round --ball 16",
        "round --diameter 20",
        "round --ball 2 --diameter 20 --screws 6 --screw M3",
        "hex --diameter 25",
        "round --ball 7.77 --wall 2.3 --diameter 33",
        "hex --ball 12",
        "hex --diameter 25 --screws 0",
        "cube --pitch 8",
        "round --ball 1 --base 0.6 --clearance 0.2",
        "cube --style tunnel --drain 5",
        "cube --style tunnel --pitch 9",
        "hex --lid snap --base 1",
    ],
)
def test_every_way_out_that_a_refusal_names_works(mazesmith, command):
    shape, *words = command.split()
    recipe = {name.removeprefix("--"): value for name, value in zip(words[::2], words[1::2])}
    ways = recipes.ways_out(recipe, refusal_of(mazesmith, shape, recipe))
    assert ways
    for way in ways:
        mazesmith(f"{shape} -o m.stl", *recipes.as_flags(way))
