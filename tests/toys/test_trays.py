import random

import numpy as np
import pytest
from shapely.affinity import translate
from shapely.geometry import Point, box

from support import ball, mesh


def test_the_default_is_the_known_puzzle(mazesmith):
    triangles, report = ball.make(mazesmith, "round --seed 7")
    assert report["size_mm"] == [90, 90, 6]
    assert report["mass_g"] == pytest.approx(22.5, abs=0.6)
    assert report["mass_g"] == pytest.approx(mesh.volume(triangles) * 1.24e-3, abs=0.01)
    assert report["triangles"] == len(triangles)
    assert sorted({round(np.hypot(x, y), 1) for x, y, _ in report["cells"]}) == [0, *range(7, 43, 5)]
    assert np.hypot(*report["cells"][report["solution"][0]][:2]) == pytest.approx(42, abs=0.01)
    assert report["cells"][report["solution"][-1]] == [0, 0, 3.5]
    assert report["screws"] == [[42, 0], [0, 42], [-42, 0], [0, -42]]
    assert "M2 x 6" in report["to_buy"] and "90 x 2 mm" in report["to_buy"]


def test_walls_are_1_mm_and_channels_4_mm(mazesmith):
    triangles, _ = ball.make(mazesmith, "round --seed 7")
    corners = triangles[triangles[:, :, 2] > 5.5]
    radii = np.hypot(corners[:, 0], corners[:, 1])
    at_bores = np.abs(corners[:, :2]).min(axis=1) < 1
    faces = {face + 5 * wall for wall in range(9) for face in (4, 5)}
    top_of_chamfer = 44.7
    assert set(np.round(radii[~at_bores], 2)) == faces | {top_of_chamfer}


@pytest.mark.parametrize("shape", ["round", "rect", "hex"])
def test_the_start_and_the_goal_are_marked_in_the_floor(mazesmith, shape):
    triangles, report = ball.make(mazesmith, f"{shape} --seed 3")
    floor = ball.plastic_at(triangles, 1.8)
    grooves = floor.convex_hull.difference(floor)
    marked = [
        cell
        for cell, at in enumerate(report["cells"])
        if grooves.intersection(Point(at[:2]).buffer(2.4)).area > 0.5
    ]
    assert sorted(marked) == sorted([report["solution"][0], report["solution"][-1]])


def test_the_solution_is_worth_playing(mazesmith):
    lengths = [len(mazesmith.report(f"round --seed {seed} -o m.stl")["solution"]) for seed in range(1, 41)]
    assert min(lengths) >= 40


def awkward_round(number):
    draw = random.Random(number)
    size = draw.choice([2, 3, 3.175, 4.5, 6.35, 16, round(draw.uniform(2, 16), 3)])
    wall = round(draw.uniform(0.8, 2.5), 2)
    diameter = round(max(48, draw.uniform(8, 16) * (size * 1.125 + 1 + wall)), 2)
    return (
        f"round --seed {draw.randint(1, 2147483646)} --ball {size} --wall {wall} --diameter {diameter} "
        f"--base {draw.choice([1.5, 2, 3.3])} --screws {draw.choice([0, 3, 4, 4, 5, 6])} "
        f"--screw {draw.choice(['M2', 'M2.5', 'M3'])} "
        + draw.choice(["", f"--clearance {draw.uniform(0.1, 1.5):.2f}"])
    )


@pytest.mark.parametrize("batch", range(10))
def test_the_ball_runs_exactly_the_reported_maze_at_any_size(mazesmith, batch):
    for number in range(20 * batch, 20 * batch + 20):
        triangles, report = ball.make(mazesmith, awkward_round(number))
        mesh.assert_sound(triangles)
        ball.assert_plays(triangles, report)
        assert np.ptp(triangles[:, :, :2], axis=(0, 1)) == pytest.approx(
            report["recipe"]["diameter"], abs=0.002
        )


@pytest.mark.parametrize(
    "command",
    [
        "round --diameter 40",
        "round --diameter 40 --ball 2 --screw M3",
        "round --diameter 200",
        "round --ball 16 --diameter 200",
    ],
)
def test_the_ends_of_the_sensible_range_work(mazesmith, command):
    ball.assert_plays(*ball.make(mazesmith, command + " --seed 5"))


@pytest.mark.parametrize(
    "command",
    [
        "round",
        "rect",
        "hex",
        "round --screw M3 --screws 7",
        "rect --cells 9x5 --screws 9",
        "hex --screws 6 --ball 2 --base 1",
        "round --sheet 3",
        "rect --screw M2.5 --base 6",
    ],
)
def test_screws_sit_in_solid_bosses_and_never_come_through(mazesmith, command):
    triangles, report = ball.make(mazesmith, command + " --seed 2")
    recipe, top = report["recipe"], report["size_mm"][2]
    length = float(report["to_buy"].split("screws, ")[1].split(" x ")[1].split(";")[0])
    plastic = ball.plastic_at(triangles, top - 0.5)
    assert len(report["screws"]) == recipe["screws"]
    for at in report["screws"]:
        underside, bottom = mesh.heights_at(triangles, *at)
        assert underside == 0 and 0.59 < bottom < top - (length - recipe["sheet"])
        assert plastic.distance(Point(at)) == pytest.approx(recipe["bore"] / 2, abs=0.03)
        assert plastic.contains(
            Point(at).buffer(recipe["bore"] / 2 + 1).difference(Point(at).buffer(recipe["bore"] / 2 + 0.05))
        )


def test_the_judge_notices_a_blocked_link_and_a_missing_wall(mazesmith):
    triangles, report = ball.make(mazesmith, "rect --cells 5x5 --screws 0 --seed 1")
    other, _ = ball.make(mazesmith, "rect --cells 5x5 --screws 0 --seed 2")
    looped, _ = ball.make(mazesmith, "rect --cells 5x5 --screws 0 --seed 1 --loops 30")
    ball.assert_tray_plays(triangles, report)
    for wrong in (other, looped):
        with pytest.raises(AssertionError):
            ball.assert_tray_plays(wrong, report)


@pytest.mark.parametrize(
    "size, outer",
    [("--size 123.4x56.7", [123.4, 56.7]), ("--cells 16x12", [81, 61]), ("--size 4x3in", [101.6, 76.2])],
)
def test_a_rect_tray_is_as_large_as_asked(mazesmith, size, outer):
    assert mazesmith.report(f"rect {size}")["size_mm"][:2] == outer


def test_a_maze_larger_than_the_bed_gets_a_warning(mazesmith):
    assert "bed" in mazesmith.report("round --diameter 210")["warnings"][0]
    assert mazesmith.report("round --diameter 210 --bed 250x210")["warnings"] == []


@pytest.mark.parametrize("shape", ["round", "rect", "hex", "outline --lid screw --ball 3"])
def test_the_solution_part_lies_along_the_solution_and_fits_the_channels(mazesmith, shape):
    tray, maze = ball.make(mazesmith, f"{shape} --seed 4")
    ribbon, report = ball.make(mazesmith, f"{shape} --seed 4 --part solution")
    mesh.assert_sound(ribbon)
    shift = np.subtract(maze["cells"][0], report["cells"][0])
    placed = translate(ball.plastic_at(ribbon, 1), *shift[:2])
    assert not placed.intersects(ball.plastic_at(tray, 4))
    assert all(placed.contains(Point(maze["cells"][maze["solution"][end]][:2])) for end in (0, -1))


@pytest.mark.parametrize("command, top", [
    ("round", 0.3), ("hex --wall 2", 0.4), ("rect --lid lips --ball 4.5", 0.5), ("round --tab", 0.3),
    ("outline --from star", 0.5), ("outline --letters 8 --lid screw --tab", 0.3)])
def test_the_foot_and_the_top_edge_are_chamfered(mazesmith, command, top):
    triangles, report = ball.make(mazesmith, command + " --seed 7")
    height = report["size_mm"][2]

    def edge(z):
        pieces = ball.plastic_at(triangles, z)
        return max(getattr(pieces, "geoms", [pieces]), key=lambda piece: piece.envelope.area).exterior

    assert edge(0.001).distance(edge(0.41)) == pytest.approx(0.38, abs=0.01)
    assert edge(height - 0.001).distance(edge(height - top - 0.01)) == pytest.approx(top, abs=0.01)
    assert mesh.steep_share(triangles) < 0.001


@pytest.mark.parametrize("label, newtons", [("", 180), ("--label Zoë", 90)])
def test_a_key_rings_tab_takes_a_hard_push_on_its_eye(mazesmith, label, newtons):
    """As a beam of PLA that breaks at 50 MPa, with the load at the far side of the hole."""
    triangles, _ = ball.make(mazesmith, f"round --profile key-ring --seed 7 {label}")
    low, high = mesh.bounds(triangles)
    load_at, rim = high[1] - 3, low[1] + high[0] - low[0]
    on_its_back = triangles[:, :, [2, 0, 1]]
    for y in np.arange(rim + 0.013, load_at - 0.5, 0.25):
        plastic = ball.plastic_at(on_its_back, y)
        heights = np.arange(0.025, plastic.bounds[2], 0.05)
        areas = np.array([plastic.intersection(box(z - 0.025, -99, z + 0.025, 99)).area for z in heights])
        from_middle = heights - np.average(heights, weights=areas)
        modulus = (areas * from_middle**2).sum() / np.abs(from_middle).max()
        assert 50 * modulus / (load_at - y) > newtons, y
