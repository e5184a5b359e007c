"""An outline's .scad holds its figure, and carves the program's maze in it for any ball, size and seed."""
import numpy as np
import pytest
from shapely.geometry import Point

from hosts import openscad
from support import ball, figures, lips, mesh, scad

pytestmark = pytest.mark.host

CHANGES = [{"seed": 2, "ball": 3, "size": 77.7}, {"seed": 3, "ball": 6, "size": 240, "loops": 30},
           {"seed": 4, "ball": 3.175, "size": 150, "lid": "screw", "screws": 7, "difficulty": "medium"}]


def flags(variables):
    return [f"--{key}={value}" for key, value in variables.items()]


@pytest.mark.parametrize("figure, changes", [
    ("--from star", CHANGES), ("--from blocks.svg", CHANGES), ("--from frill.svg", CHANGES[:1]),
    ("--letters Zoë", [{"ball": 3}, *CHANGES[1:]]), ("--from heart", [{"from": "star"}])])
def test_changed_values_give_the_maze_of_the_program(mazesmith, figure, changes):
    figures.write_svg(mazesmith.folder / "blocks.svg", figures.BLOCKS)
    figures.write_svg(mazesmith.folder / "frill.svg", figures.FRILL)
    echo = "echo([maze_links(puzzle), maze_solution(puzzle), maze_screws(puzzle)]);"
    source = scad.design(mazesmith, f"outline --seed 1 {figure}", scad.show(echo))
    for variables in changes:
        report = mazesmith.report(f"outline --seed 1 {figure} -o m.svg", *flags(variables))
        links, solution, screws = openscad.echoes(source, **variables)[0]
        assert (links, solution) == (report["links"], report["solution"]), variables
        assert np.allclose(screws, report.get("screws", []), atol=0.002)


@pytest.mark.parametrize("lid", ["lips", "screw"])
def test_the_render_is_the_mesh_of_the_program_with_its_bridge_and_its_tie(mazesmith, lid):
    figures.write_svg(mazesmith.folder / "blocks.svg", figures.BLOCKS)
    source = scad.design(mazesmith, "outline --seed 1 --from blocks.svg")
    variables = {"size": 70, "lid": lid}
    rendered = mesh.read_stl(openscad.export(source, ".stl", **variables))
    triangles, report = ball.make(mazesmith, "remake maze.scad " + " ".join(flags(variables)))
    assert mesh.assert_closed(rendered)[0] == 1
    # OpenSCAD makes a step of each chamfer.
    edge = figures.footprint(triangles).boundary

    def off_the_chamfers(points):
        is_high_or_low = (points[:, 2] < 0.41) | (points[:, 2] > report["size_mm"][2] - 0.51)
        return [not (near and edge.distance(Point(at[:2])) < 0.8) for near, at in zip(is_high_or_low, points)]

    mesh.assert_same_surface(rendered, triangles, mesh.CHORD_TOLERANCE, off_the_chamfers)
    mesh.assert_same_surface(rendered, triangles, 0.3)
    if lid == "lips":
        lips.assert_plays(rendered, report, slack=0.1)


def test_the_tab_and_the_seed_are_where_the_program_puts_them(mazesmith):
    figures.write_svg(mazesmith.folder / "shoe.svg", figures.HORSESHOE)
    command = "outline --seed 12 --from shoe.svg --size 70 --lid screw --tab --show-seed"
    source = scad.design(mazesmith, command)
    rendered = mesh.centred(mesh.read_stl(openscad.export(source, ".stl")))
    triangles = mesh.centred(ball.make(mazesmith, "remake maze.scad")[0])
    grounds = [ball.plastic_at(each, mesh.bounds(each)[0][2] + 1) for each in (rendered, triangles)]
    assert grounds[0].symmetric_difference(grounds[1]).area < 5
    digits = [ground.difference(ball.plastic_at(each, mesh.bounds(each)[0][2] + 0.42)).buffer(-0.1)
              for ground, each in zip(grounds, (rendered, triangles))]
    assert digits[0].centroid.distance(digits[1].centroid) < 2


def test_a_preset_beside_the_file_keeps_the_outline(mazesmith):
    source = scad.design(mazesmith, "outline --seed 1 --letters 8")
    scad.save_presets(source, mine={"seed": "5", "ball": "3", "format": "2"})
    expected = mazesmith.report("outline --seed 5 --ball 3 --letters 8 -o m.svg")
    assert mazesmith.report("remake maze.scad --preset mine -o m.svg")["links"] == expected["links"]


def test_letters_that_are_edited_in_the_file_are_left_to_the_program(mazesmith):
    source = scad.design(mazesmith, "outline --seed 1 --letters 8", scad.assign(letters='"7"'))
    result = openscad.run(source, source.with_suffix(".stl"))
    assert result.returncode and "only the program can trace" in result.stderr
    expected = mazesmith.report("outline --seed 1 --letters 7 -o m.svg")
    assert mazesmith.report("remake maze.scad -o m.svg")["links"] == expected["links"]


def test_a_preset_without_its_file_is_not_taken_for_a_heart(mazesmith):
    saved = {"seed": "5", "ball": "4.5", "size": "0", "lid": "lips", "format": "2"}
    scad.save_presets(mazesmith.folder / "alone.scad", mine=saved)
    assert "put its .scad file beside it" in mazesmith.error(2, "remake alone.json")
