import random

import numpy as np
import pytest
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components
from scipy.spatial import cKDTree

from support import ball, mesh

PLAYABLE = ["lattice", "solid", "tunnel"]
ROUNDING = 0.002  # mm: meshes lie on a grid of microns


def awkward_cube(style, number):
    draw = random.Random(f"{style} {number}")
    cells = "x".join(str(draw.randint(low, 4)) for low in draw.sample([1, 2, 2], 3))
    size = draw.choice([2, 3.175, 6, 6, 16, round(draw.uniform(2, 16), 3)])
    return (
        f"cube --style {style} --seed {draw.randint(1, 2147483646)} --cells {cells} --ball {size} "
        f"--wall {draw.choice([0.8, 1, 1, 1.7])} --loops {draw.choice([0, 0, 30])}"
    )


@pytest.mark.parametrize("style", PLAYABLE)
@pytest.mark.parametrize("batch", range(3))
def test_a_sphere_runs_exactly_the_reported_maze(mazesmith, style, batch):
    for number in range(8 * batch, 8 * batch + 8):
        triangles, report = ball.make(mazesmith, awkward_cube(style, number))
        mesh.assert_sound(triangles)
        ball.assert_plays(triangles, report)
        if style != "tunnel":
            assert mesh.steep_share(triangles) == 0


def seeds_for_each_exit(mazesmith):
    """Seeds of 3 x 3 x 3 cubes, by the face that the exit is in."""
    seeds = {}
    for seed in range(1, 400):
        moves = mazesmith.report(f"cube --cells 3 --algorithm wilson --seed {seed} --solution -o m.stl")[
            "moves"
        ]
        seeds.setdefault(moves.split("(")[1][:-1], seed)
        if len(seeds) == 6:
            return seeds
    raise AssertionError(seeds)


WORDS = {
    "right": (1, 0, 0),
    "left": (-1, 0, 0),
    "away": (0, 1, 0),
    "toward you": (0, -1, 0),
    "up": (0, 0, 1),
    "down": (0, 0, -1),
}


def test_an_exit_works_in_every_face_of_every_style(mazesmith):
    for word, seed in seeds_for_each_exit(mazesmith).items():
        for style in [*PLAYABLE, "skeleton"]:
            command = f"cube --cells 3 --algorithm wilson --seed {seed} --style {style}"
            triangles, report = ball.make(mazesmith, command)
            mesh.assert_sound(triangles)
            if style in PLAYABLE:
                assert tuple(ball.assert_cube_plays(triangles, report)[report["solution"][-1]]) == WORDS[word]
            if style in ("tunnel", "skeleton"):
                mazesmith(command + " --supports pva --slicer cura -o m.3mf")
                mesh.assert_closed(mesh.read_3mf(mazesmith.folder / "m.3mf")[f"maze-cube-{seed} PVA"])


@pytest.mark.parametrize("seed", range(1, 6))
def test_the_moves_lead_from_the_entrance_to_the_exit(mazesmith, seed):
    report = mazesmith.report(f"cube --cells 5x4x3 --seed {seed} --solution -o m.stl")
    cells = np.array(report["cells"])
    at = cells[report["solution"][0]]
    assert list(at) == [cells[:, 0].min(), cells[:, 1].min(), cells[:, 2].max()]
    visited = [at]
    for move in report["moves"].split(", ")[:-1]:
        word, count = move.rsplit(" ", 1)
        visited += [visited[-1] + 10 * step * np.array(WORDS[word]) for step in range(1, int(count) + 1)]
    assert np.allclose(visited, cells[report["solution"]])


@pytest.mark.parametrize("seed", range(1, 11))
def test_the_exit_is_the_farthest_dead_end_on_the_surface(mazesmith, seed):
    report = mazesmith.report(f"cube --seed {seed} --style solid -o m.stl")
    cells, ways = np.array(report["cells"]), ball.neighbours(report)
    on_surface = np.any((cells == cells.min(axis=0)) | (cells == cells.max(axis=0)), axis=1)
    steps = ball.distances(report, report["solution"][0])
    ends = [cell for cell in steps if on_surface[cell] and len(ways[cell]) == 1]
    assert report["solution"][-1] in ends
    assert steps[report["solution"][-1]] == max(steps[cell] for cell in ends)


def test_the_default_lattice_is_light_and_about_70_mm(mazesmith):
    report = mazesmith.report("cube --cells 7 --seed 1 --part maze")
    assert report["recipe"]["style"] == "lattice" and report["recipe"]["algorithm"] == "prim"
    assert all(70 <= side <= 75 for side in report["size_mm"])
    assert report["mass_g"] < 150 and report["warnings"] == []


@pytest.mark.parametrize("options", ["", "--ball 2", "--ball 16", "--ball 4 --clearance 3", "--pitch 16"])
def test_no_window_of_the_lattice_passes_half_of_the_ball(mazesmith, options):
    triangles, report = ball.make(mazesmith, f"cube --cells 2 --seed 1 {options}")
    recipe, ports = report["recipe"], ball.assert_cube_plays(triangles, report)
    surface, cells, ways = ball.Surface(triangles), np.array(report["cells"]), ball.neighbours(report)
    for cell in (0, 7):
        opened = [(cells[other] - cells[cell]) / recipe["pitch"] for other in ways[cell]] + [
            ports.get(cell, np.zeros(3))
        ]
        for heading in ball.HEADINGS:
            widest = ball.widest_ball_through(surface, cells[cell], heading, recipe)
            if any(way @ heading > 0.5 for way in opened):
                assert widest > recipe["ball"]
            else:
                assert 0 < widest <= 0.5 * recipe["ball"] + ROUNDING


@pytest.mark.parametrize(
    "options, drain", [("", 2), ("--drain 0.8", 0.8), ("--drain 3.5", 3.5), ("--ball 2", 1.4)]
)
def test_every_node_has_drains_of_the_size_asked(mazesmith, options, drain):
    triangles, report = ball.make(mazesmith, f"cube --style tunnel --cells 3 --seed 8 {options}")
    ball.assert_cube_plays(triangles, report)
    surface, radius, ways = (
        ball.Surface(triangles),
        (report["recipe"]["ball"] + 1) / 2,
        ball.neighbours(report),
    )
    depths = np.linspace(0.7, 1.05, 8)[:, None] * radius
    holes = 0
    for centre in np.array(report["cells"]):
        widths = [2 * surface.distances(centre + depths * heading, radius).min() for heading in ball.HEADINGS]
        found = sum(abs(width - drain) < 0.1 * drain for width in widths)
        assert found >= 1
        holes += found
    # Each tie, and each opening past the first, is one handle, so there is no hole that was not measured.
    assert max(map(len, ways)) < 5
    assert mesh.assert_sound(triangles) == holes + 1 + len(ties_of(triangles, report))


def ties_of(triangles, report):
    """The neighbouring cells that have plastic halfway between them."""
    cells = np.array(report["cells"])
    neighbours = cKDTree(cells).query_pairs(1.01 * report["recipe"]["pitch"])
    return [(a, b) for a, b in neighbours if mesh.is_inside(triangles, (cells[a] + cells[b]) / 2)]


@pytest.mark.parametrize("cells", ["3", "5", "2x2x9", "8x2x2"])
@pytest.mark.parametrize("algorithm", ["prim", "backtracker"])
def test_no_one_tube_carries_more_than_a_few_cells_of_a_tunnel_cube(mazesmith, cells, algorithm):
    command = f"cube --style tunnel --cells {cells} --algorithm {algorithm} --seed 7"
    triangles, report = ball.make(mazesmith, command)
    joints, count = np.array(report["links"] + ties_of(triangles, report)), len(report["cells"])
    for broken in range(len(joints)):
        a, b = np.delete(joints, broken, axis=0).T
        piece_of = connected_components(coo_matrix((np.ones(len(a)), (a, b)), (count, count)), False)[1]
        assert count - np.bincount(piece_of).max() <= 2


def test_a_node_with_six_tubes_drains_at_its_corners(mazesmith):
    triangles, report = ball.make(mazesmith, "cube --style tunnel --cells 3 --loops 100 --seed 1")
    mesh.assert_sound(triangles)
    middle = np.array(report["cells"][13])
    width = 2 * ball.Surface(triangles).distances(np.linspace(middle, middle + 5, 80), 5).min()
    assert 1.5 < width < 0.7 * 6


@pytest.mark.parametrize("drain", [0.5, 1, 2.1, 2.2, 3.1])
def test_the_least_clearance_lets_the_ball_past_every_facet(mazesmith, drain):
    ball.assert_plays(
        *ball.make(mazesmith, f"cube --style tunnel --cells 3 --seed 2 --clearance 0.375 --drain {drain}")
    )
    assert "0.375" in mazesmith.error(2, "cube --style tunnel --clearance 0.37 -o m.stl")


def test_the_tunnel_cube_stands_on_flat_soles(mazesmith):
    triangles, _ = ball.make(mazesmith, "cube --style tunnel --seed 1")
    soles = triangles[triangles[:, :, 2].max(axis=1) == 0]
    assert -mesh.normals(soles)[:, 2].sum() / 2 > 25 * 12
    assert np.all(np.ptp(soles[:, :, :2], axis=(0, 1)) > 43)


def test_the_skeleton_and_the_solution_are_solid_where_the_passages_are(mazesmith):
    rods, report = ball.make(mazesmith, "cube --style skeleton --cells 3 --seed 4")
    assert mesh.assert_sound(rods) == 0
    assert all(mesh.is_inside(rods, cell) for cell in report["cells"])
    path, report = ball.make(mazesmith, "cube --part solution --cells 4 --seed 4")
    assert mesh.assert_sound(path) == 0
    assert {cell for cell, at in enumerate(report["cells"]) if mesh.is_inside(path, at)} == set(
        report["solution"]
    )


def test_a_pva_3mf_needs_a_slicer_and_always_warns(mazesmith):
    assert "--slicer" in mazesmith.error(2, "cube --style tunnel -o m.stl -o m.3mf")
    assert not list(mazesmith.folder.iterdir())
    for outputs in ("-o m.stl -o m.scad", "--slicer prusa", "--slicer cura"):
        (warning,) = mazesmith.report(f"cube --style tunnel --cells 2 {outputs}")["warnings"]
        assert "one extruder" in warning and "lattice" in warning


def test_the_pva_body_touches_every_overhang_and_overlaps_nothing(mazesmith):
    mazesmith("cube --style tunnel --cells 3 --seed 5 --slicer cura --part maze -o m.3mf")
    body, pva = mesh.read_3mf(mazesmith.folder / "m.3mf").values()
    normal = mesh.normals(body)
    area = np.linalg.norm(normal, axis=1)
    steep = np.flatnonzero((normal[:, 2] < -0.72 * area) & (body[:, :, 2].min(axis=1) > 0.3) & (area > 3))
    assert len(steep) > 200
    for face in steep[::3]:
        middle, outward = body[face].mean(axis=0), normal[face] / area[face]
        assert mesh.is_inside(pva, middle + 0.15 * outward) and not mesh.is_inside(
            pva, middle - 0.15 * outward
        )


@pytest.mark.parametrize("style", ["lattice", "solid"])
def test_the_rods_of_a_solution_take_pva_whatever_the_style(mazesmith, style):
    command = f"cube --part solution --style {style} --supports pva --slicer cura --cells 3 --seed 4"
    mazesmith(command + " -o m.3mf -o m.scad")
    assert len(mesh.read_3mf(mazesmith.folder / "m.3mf")) == 2
    for stored in ("m.3mf", "m.scad"):
        assert mazesmith.report(f"remake {stored} -o again.3mf")["recipe"]["supports"] == "pva"
    assert "no overhang" in mazesmith.error(2, command.replace("--part solution", ""))


def test_a_lattices_crown_and_exit_frame_are_two_lines_thick(mazesmith):
    triangles, _ = ball.make(mazesmith, "cube --part maze --cells 3 --seed 7")
    crown, frame = ball.plastic_at(triangles, 32.4).geoms
    assert all(rim.exterior.distance(rim.interiors[0]) > 0.94 for rim in (crown, frame))
