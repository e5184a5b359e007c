"""What OpenSCAD renders of a written .scad is the program's mesh, point for point."""
import pytest

from hosts import openscad
from support import ball, mesh
from support.scad import design, replace

pytestmark = pytest.mark.host

ARCS = mesh.CHORD_TOLERANCE
NO_ARCS = 0.003

TRAYS = ["round --diameter 50", "rect --size 41x33", "hex --diameter 60"]
TRAY_PARTS = [
    "--part maze --screws 3 --screw M3 --base 3",
    "--part maze --tab --loops 40",
    "--part all --lid snap",
    "--part all --lid lips --ball 4.5 --loops 30",
    "--part lid",
    "--part lid --lid snap",
    "--part solution",
]
CUBES = [f"cube --cells 3x2x2 --style {style}" for style in ("lattice", "solid", "tunnel")]

TOLERANCES = {
    **{f"{tray} {part}": ARCS for tray in TRAYS for part in TRAY_PARTS},
    **{f"{cube} --part {part}": NO_ARCS for cube in CUBES for part in ("all", "cap")},
    "cube --cells 3x2x2 --part maze": NO_ARCS,
    "cube --cells 3x2x2 --style skeleton --part all": NO_ARCS,
    "cube --cells 3x2x2 --part solution": NO_ARCS,
    "box --inside 15x15 --part maze": ARCS,
    "box --inside 15x15 --part lid": NO_ARCS,
    "box --inside 65.5x31 --clearance 0.6 --wall 0.8 --part all": ARCS,
}


def assert_rendered_as_made(mazesmith, command, tolerance, *edits):
    """Each side lays out several parts in its own way, so they are compared one by one."""
    command += " --seed 7"
    rendered = mesh.read_stl(openscad.export(design(mazesmith, command, *edits), ".stl"))
    made, _ = ball.make(mazesmith, command)
    assert mesh.assert_closed(rendered) == mesh.assert_closed(made)
    for theirs, ours in zip(mesh.shells(rendered), mesh.shells(made)):
        mesh.assert_same_surface(mesh.centred(theirs), mesh.centred(ours), tolerance)


@pytest.mark.parametrize("command", TOLERANCES)
def test_the_render_has_the_surface_of_the_programs_mesh(mazesmith, command):
    assert_rendered_as_made(mazesmith, command, TOLERANCES[command])


@pytest.mark.parametrize(
    "statement",
    ['ms_tint("SteelBlue") ms_pits(puzzle);', "ms_goal_dimple(puzzle);", "ms_start_arrowhead(puzzle, top);"],
)
def test_a_render_that_lacks_its_pits_is_told_from_the_programs_mesh(mazesmith, statement):
    with pytest.raises(AssertionError, match="points of the .* surface are off the other"):
        assert_rendered_as_made(mazesmith, "rect --size 41x33 --part maze", ARCS, replace(statement, ";"))
