"""How cubes play in a physics engine, and how much of the ball shows."""
import numpy as np
import pytest
from scipy.spatial.transform import Rotation
from shapely.geometry import Point, Polygon
from shapely.ops import unary_union

from support import ball, physics

COMPASS = range(0, 360, 45)


@pytest.mark.parametrize("options", ["", "--ball 4.5", "--ball 16"])
def test_the_lattice_lets_its_ball_out_of_a_floor_at_25_degrees(mazesmith, options):
    triangles, report = ball.make(mazesmith, f"cube --cells 2 --seed 1 {options}")
    size, middle = report["recipe"]["ball"], np.array(report["cells"][0])
    trials = [(middle, way) for way in COMPASS] + [(middle + [size / 8, 0, 0], 90)]
    tilts = physics.Toy(triangles, size).leaving_tilts(trials, distance=size / 7, most=30)
    assert 10 < min(tilts) and max(tilts) <= 25


@pytest.mark.parametrize("up, most", [((0, 0, 1), 25), ((1, 0, 0), 25), ((0, 0, -1), 49)])
def test_the_ball_takes_every_level_way_of_the_lattice_at_the_tilt_in_the_manual(mazesmith, up, most):
    """A ceiling that prints without supports slopes by over 45 degrees, and is a floor once it is turned."""
    triangles, report = ball.make(mazesmith, "cube --cells 3 --seed 1")
    turn = Rotation.align_vectors([[0, 0, 1], [1, 0, 0]], [up, np.roll(up, 1)])[0].as_matrix().round()
    cells, ways = np.array(report["cells"]) @ turn.T, ball.neighbours(report)
    ends = report["solution"][0], report["solution"][-1]
    has_floor = [cell for cell, at in enumerate(cells) if min(cells[ways[cell], 2]) > at[2] - 1]
    trials = [
        (cells[cell], physics.bearing(cells[cell], cells[other]))
        for cell in has_floor if cell not in ends
        for other in ways[cell] if abs(cells[other][2] - cells[cell][2]) < 1
    ]
    tilts = physics.Toy(triangles @ turn.T, 6).leaving_tilts(trials, distance=5.5)
    assert len(tilts) >= 12 and max(tilts) <= most


def visible_share(triangles, middle, radius, axis):
    """Of the ball's disc, seen from far along an axis against the light."""
    across = [other for other in range(3) if other != axis]
    flat = triangles[:, :, across] - middle[across]
    flat = flat[np.all((flat.max(axis=1) > -radius) & (flat.min(axis=1) < radius), axis=1)]
    shadow = unary_union([face for face in map(Polygon, flat) if face.area > 1e-6])
    disc = Point(0, 0).buffer(radius)
    return disc.difference(shadow).area / disc.area


def test_most_of_the_ball_shows_face_on_in_the_lattice(mazesmith):
    triangles, report = ball.make(mazesmith, "cube --cells 3 --seed 1")
    on_its_floor = np.array(report["cells"][13]) - [0, 0, 0.5]
    shares = [visible_share(triangles, on_its_floor, 3, axis) for axis in range(3)]
    assert min(shares[:2]) > 0.66 and shares[2] > 0.61


@pytest.mark.parametrize("style", ["lattice", "solid", "tunnel"])
def test_a_player_steers_the_ball_through_a_cube(mazesmith, style):
    triangles, report = ball.make(mazesmith, f"cube --cells 3 --difficulty medium --seed 2 --style {style}")
    assert physics.solve(triangles, report).arrived
