"""Trays that hold their ball with no lid."""
import random

import numpy as np
import pytest
from shapely.geometry import Point, Polygon
from shapely.ops import polylabel

from support import ball, lips, mesh

SHAPES = ["round", "rect", "hex"]


@pytest.mark.parametrize("shape", SHAPES)
def test_the_default_tray_is_one_shell_that_holds_its_ball_and_needs_nothing_else(mazesmith, shape):
    triangles, report = ball.make(mazesmith, f"{shape} --lid lips --ball 4.5 --seed 7")
    lips.assert_sound_toy(triangles, report)
    assert report["recipe"]["entry"] == 4.3 and report["size_mm"][0] == 90
    assert report["to_buy"] == "a 4.5 mm ball" and report["screws"] == [] and report["warnings"] == []


def awkward_tray(shape, number):
    draw = random.Random(f"{shape}{number}")
    size = draw.choice([1, 3, 4.5, 6, 16, round(draw.uniform(2, 16), 3)])
    wall = draw.choice([0.4, 1, round(draw.uniform(0.4, 4), 2)])
    clearance = draw.choice([1, round(draw.uniform(0.05, 0.6) * size + 0.1, 2)])
    pitch = size + clearance + wall
    extent = {
        "round": f"--diameter {pitch * draw.uniform(6.7, 12):.2f}",
        "rect": f"--cells {draw.randint(2, 6)}x{draw.randint(2, 6)}",
        "hex": f"--diameter {pitch * draw.uniform(10, 15):.2f}",
    }[shape]
    carving = draw.choice(["", "--algorithm prim", "--loops 40", "--loops 100", "--labyrinth"])
    return (f"{shape} {extent} --lid lips --seed {number + 1} --ball {size} --wall {wall} "
            f"--clearance {clearance} {carving}")


@pytest.mark.parametrize("shape", SHAPES)
def test_lips_hold_the_ball_at_any_size_and_any_junction(mazesmith, shape):
    most_ways = 0
    for number in range(25):
        triangles, report = ball.make(mazesmith, awkward_tray(shape, number))
        lips.assert_sound_toy(triangles, report)
        most_ways = max(most_ways, *map(len, ball.neighbours(report)))
    assert most_ways >= (6 if shape == "hex" else 4)


@pytest.mark.parametrize("size, slot, height", [(3, 1.8, 5.9), (4.5, 2.7, 7.25), (6, 3.6, 8.6)])
def test_the_slot_is_six_tenths_of_the_ball(mazesmith, size, slot, height):
    triangles, report = ball.make(mazesmith, f"rect --cells 4x4 --lid lips --seed 1 --ball {size}")
    assert report["size_mm"][2] == height
    middle = ball.route(report, *report["solution"][1:3]).centroid
    assert 2 * lips.channels_at(triangles, height - 0.4).boundary.distance(middle) == pytest.approx(slot)


@pytest.mark.parametrize("entry", [3.375, 4.1, 4.499])
def test_entry_sets_the_hole_and_nothing_under_it_is_narrower(mazesmith, entry):
    triangles, report = ball.make(mazesmith, f"hex --lid lips --ball 4.5 --seed 2 --entry {entry}")
    lips.assert_holds_the_ball(triangles, report)
    start = Point(report["cells"][report["solution"][0]][:2])
    for z in np.arange(4.01, report["size_mm"][2], 0.5):
        assert 2 * lips.channels_at(triangles, z).boundary.distance(start) > entry - 0.04


def test_the_judge_notices_slots_that_are_too_wide(mazesmith):
    triangles, report = ball.make(mazesmith, "rect --cells 5x5 --lid lips --ball 4.5 --seed 1 --loops 100")
    report["recipe"]["ball"] = 3.5
    with pytest.raises(AssertionError):
        lips.assert_holds_the_ball(triangles, report)


@pytest.mark.parametrize(
    "options, advice",
    [
        ("--lid lips --entry 3", "fall out; use --entry 2.8"),
        ("--lid lips --entry 2", "less than 2.25 mm"),
        ("--lid lips --screws 3", "need no sheet, screws or ring"),
        ("--lid lips --sheet 1", "need no sheet, screws or ring"),
        ("--lid lips --part lid", "holds its ball by itself"),
        ("--lid lips --part solution", "a PDF can show"),
        ("--entry 2.8", "only lips have"),
        ("--lid snap --entry 2.8", "only lips have"),
    ],
)
def test_options_that_do_not_go_with_lips_are_refused(mazesmith, options, advice):
    assert advice in mazesmith.error(2, "round " + options)


def test_a_small_ball_gets_advice(mazesmith):
    (warning,) = mazesmith.report("round --lid lips")["warnings"]
    assert "use --ball 4.5" in warning


@pytest.mark.parametrize("shape", SHAPES)
def test_check_proves_that_the_ball_stays_in_with_no_lid(mazesmith, shape):
    mazesmith(f"{shape} --lid lips --ball 4.5 --seed 2 --entry 4.45 -o m.3mf")
    assert "no lid" in mazesmith("check m.3mf")
    result = mazesmith.run("check m.3mf --ball 4.4")
    assert result.returncode == 1 and "falls out" in result.stdout + result.stderr


@pytest.mark.parametrize("size, entries",
                         [(4.5, [4.1, 4.2, 4.3, 4.4, 4.45]), (1.5, [1.3, 1.35, 1.4, 1.45, 1.475])])
def test_the_fit_test_has_a_ladder_of_entries_and_lets_the_ball_out(mazesmith, size, entries):
    triangles, report = ball.make(mazesmith, f"fit-test --lid lips --ball {size}")
    mesh.assert_sound(triangles, shells=2)
    ladder = triangles[triangles[:, :, 0].min(axis=1) > first_gap(triangles)]

    def widest_circles(z):
        holes = sorted(map(Polygon, ball.plastic_at(ladder, z).interiors), key=lambda hole: hole.centroid.y)
        return [2 * hole.exterior.distance(polylabel(hole, 0.002)) for hole in holes]

    assert widest_circles(ladder[:, :, 2].max() - 0.1) == pytest.approx(entries, abs=0.035)
    exits = widest_circles(0.3)
    assert len(exits) == 5 and min(exits) > size + 0.5
    assert f"{entries[0]} to {entries[-1]}" in str(report["notes"])


def first_gap(triangles):
    """The x at which the piece on the left ends."""
    return min(piece.bounds[2] for piece in ball.plastic_at(triangles, 0.3).geoms)


@pytest.mark.parametrize("shape", ["round", "rect", "hex", "outline"])
def test_the_opening_over_the_goal_is_a_star(mazesmith, shape):
    triangles, report = ball.make(mazesmith, f"{shape} --lid lips --ball 4.5 --seed 7")
    goal = Point(report["cells"][report["solution"][-1]][:2])
    opening = lips.channels_at(triangles, report["size_mm"][2] - 0.1, report)
    points_and_slot = opening.intersection(goal.buffer(2.7).difference(goal.buffer(2.4)))
    assert len(points_and_slot.geoms) >= 5
