"""Seeded recipes over the whole option table. Each gives a sound, playable mesh, or advice that leads to one;
and every command that is printed makes the same file."""
import shlex

import numpy as np
import pytest

from pinned.inputs import prusa_config
from support import ball, faces, lips, mesh, recipes

TOYS = ["round", "rect", "hex", "outline", "faces", "cube", "box"]
MOST_REFUSALS = 14


def refusal_of(mazesmith, shape, recipe):
    """None if the recipe is accepted. A drawing is carved and not meshed, so it is quick."""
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
    for _ in range(MOST_REFUSALS):
        refusal = refusal_of(mazesmith, shape, recipe)
        if not refusal:
            return recipe
        print(shape, *recipes.as_flags(recipe), "\n   ", refusal)
        ways = recipes.ways_out(recipe, refusal)
        assert ways, f"no value to try: {refusal}"
        for way in ways:
            next_refusal = refusal_of(mazesmith, shape, way)
            assert next_refusal != refusal
            assert complaint(next_refusal) != complaint(refusal), next_refusal
        recipe = ways[0]
    raise AssertionError("the advice goes round in circles")


def drawn(mazesmith, shape, numbers):
    table = mazesmith.report("options")["options"]
    return [mended(mazesmith, shape, recipes.draw_recipe(table, shape, number)) for number in numbers]


def assert_again_makes_the_same(mazesmith, *command, output="m.3mf"):
    report = mazesmith.report(*command, "-o", output)
    files = {name: (mazesmith.folder / name).read_bytes() for name in report["files"]}
    assert files
    for name in files:
        (mazesmith.folder / name).unlink()
    program, first, *rest = shlex.split(report["command"])
    again = mazesmith.report(first, *rest, "-o", output)
    assert (program, again["command"], again["files"]) == ("mazesmith", report["command"], report["files"])
    assert all(
        (mazesmith.folder / name).read_bytes() == contents for name, contents in files.items()
    ), report["command"]
    return report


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
        by_flags = assert_again_makes_the_same(mazesmith, shape, *recipes.as_flags(recipe))
        (mazesmith.folder / "mine.ini").write_text("format = 2\n" + recipes.as_profile(recipe))
        by_profile = assert_again_makes_the_same(mazesmith, f"{shape} --profile mine.ini")
        assert by_profile["command"] == by_flags["command"]


@pytest.mark.parametrize("shape", TOYS)
def test_the_printed_command_makes_the_same_file_after_a_remake_with_changes(mazesmith, shape):
    """What the file holds may not apply to what the flags ask for, as screws do not to a snap lid."""
    first, *others = map(for_any_slicer, drawn(mazesmith, shape, range(200, 225)))
    compared = 0
    for number, changes in enumerate(others):
        stored = others[number - 1] if number else first
        mazesmith(f"{shape} -o old.scad", *recipes.as_flags({**stored, "count": 1}))
        flags = recipes.as_flags(
            {
                name: changes[name]
                for name in changes
                if name
                in ("lid", "style", "labyrinth", "loops", "difficulty", "cells", "size", "part", "slicer")
            }
        )
        if mazesmith.run("remake old.scad -o m.3mf", *flags).returncode == 0:
            assert_again_makes_the_same(mazesmith, "remake old.scad", *flags)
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
    assert_again_makes_the_same(mazesmith, f"remake a.3mf {change}")


def test_the_printed_command_has_the_project_and_the_solution(mazesmith):
    (mazesmith.folder / "my printer.ini").write_text(prusa_config())
    report = assert_again_makes_the_same(mazesmith, "round --diameter 50 --project 'my printer.ini'")
    assert "--project 'my printer.ini'" in report["command"]
    report = assert_again_makes_the_same(mazesmith, "round --diameter 50 --solution", output="m.svg")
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
