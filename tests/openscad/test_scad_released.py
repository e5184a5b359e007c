"""Files and presets that were saved with a release keep opening."""
import re
import shutil

import pytest

from hosts import openscad
from support import mesh
from support.program import ROOT
from support.scad import append, assign, prepend, replace, without_openscad

FIRST = ROOT / "tests/data/format-1/whole.scad"
FIRST_COMMAND = "hex --seed 15 --diameter 50 --infill 30 --part maze"

# The preset beside it was saved by the Customizer.
SECOND = ROOT / "tests/data/release-0.2/tray.scad"
SECOND_PRINTING = " --infill 40 --bed 250x210 --part maze"
SECOND_TOY = "rect --seed 21 --size 70x50 --lid snap --label No%1"
SECOND_COMMAND = SECOND_TOY + " --colour-change" + SECOND_PRINTING


def copy(mazesmith, released, *edits):
    text = released.read_text()
    for edit in edits:
        text = edit(text)
    (mazesmith.folder / "old.scad").write_text(text)
    return mazesmith.folder / "old.scad"


def assert_remade_as(mazesmith, remake, command, **options):
    remade, expected = mazesmith.report("remake " + remake, **options), mazesmith.report(command)
    assert [remade[key] for key in ("recipe", "links", "warnings")] == [
        expected[key] for key in ("recipe", "links", "warnings")
    ]


def without_comments(text):
    return re.sub(r"(?m)(^|\s)//.*", "", text)


@pytest.mark.parametrize(
    "released, edits, command",
    [
        (FIRST, [], FIRST_COMMAND),
        (FIRST, [assign(shape='"cube"')], "cube --seed 15 --ball 3 --style lattice --infill 30 --part maze"),
        (SECOND, [], SECOND_COMMAND),
        (SECOND, [without_comments], SECOND_COMMAND),
        (SECOND, [assign(shape='"box"', label='""')], "box --seed 21 --wall 1" + SECOND_PRINTING),
    ],
)
def test_a_released_file_is_remade_without_openscad(mazesmith, released, edits, command):
    copy(mazesmith, released, *edits)
    assert_remade_as(mazesmith, "old.scad", command, env=without_openscad(mazesmith))


@pytest.mark.host
@pytest.mark.parametrize("released, command", [(FIRST, FIRST_COMMAND), (SECOND, SECOND_COMMAND)])
def test_openscad_works_out_expressions_and_includes_in_a_released_file(mazesmith, released, command):
    (mazesmith.folder / "units.scad").write_text("inch = 25.4;\n")
    edits = prepend("include <units.scad>"), assign(ball="inch / 8"), append("echo(maze_size(puzzle));")
    copy(mazesmith, released, *edits)
    assert_remade_as(mazesmith, "old.scad", command + " --ball 3.175")
    copy(mazesmith, released, *edits, append("cube(5);"))
    assert "own geometry" in mazesmith.error(2, "remake old.scad")


@pytest.mark.parametrize("released", [FIRST, SECOND])
def test_a_released_library_is_told_from_an_edited_one(mazesmith, released):
    copy(mazesmith, released, replace("48271", "48272"))
    assert "library" in mazesmith.error(2, "remake old.scad")


def test_the_second_releases_preset_opens_alone_with_its_file_and_with_one_of_today(mazesmith):
    shutil.copy(SECOND.with_suffix(".json"), mazesmith.folder / "old.json")
    assert_remade_as(mazesmith, "old.json", SECOND_TOY + " --part maze --ball 8")
    copy(mazesmith, SECOND)
    assert_remade_as(mazesmith, "old.scad --preset gift", SECOND_COMMAND + " --ball 8")
    mazesmith("hex --colour-change -o old.scad" + SECOND_PRINTING)
    assert_remade_as(mazesmith, "old.scad --preset gift", SECOND_COMMAND + " --ball 8")


@pytest.mark.host
def test_a_released_file_whose_label_makes_openscad_abort_is_packed(mazesmith):
    source = copy(mazesmith, SECOND, assign(ball=8))
    assert openscad.run(source, "plain.echo").returncode != 0
    assert mazesmith.report("pack old.scad")["recipe"]["infill"] == 40
    (packed,) = mesh.read_3mf(mazesmith.folder / "old.3mf").values()
    assert mesh.assert_closed(packed)[0] == 1
