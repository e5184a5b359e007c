"""How trays play in a physics engine."""
import numpy as np
import pytest

from support import ball, mesh, physics

SMALL = ["round --diameter 60", "rect --cells 5x4", "hex --diameter 80"]
COMPASS = range(10, 360, 45)


def solution_of(report):
    return [report["cells"][cell] for cell in report["solution"]]


def test_the_engine_measures_the_tilt_that_geometry_gives():
    """A ball over a slot of half its width tips out at 30 degrees, and rolls off a level floor at once."""
    floor = np.concatenate([mesh.box([-20, -20, 0], [-1, 20, 2]), mesh.box([1, -20, 0], [20, 20, 2])])
    over_slot, level = physics.Toy(floor, 4).leaving_tilts([([0, 0, 4], 0), ([8, 0, 4], 0)])
    assert 29 <= over_slot <= 31 and level == 1


def test_the_engine_loses_the_ball_of_an_open_tray_and_is_stopped_by_a_wall(mazesmith):
    triangles, report = ball.make(mazesmith, "rect --cells 5x4 --seed 1")
    assert not physics.Toy(triangles, 3).tumble(solution_of(report)[0], seconds=3).kept
    other, _ = ball.make(mazesmith, "rect --cells 5x4 --seed 2")
    assert not physics.solve(other, report, lid=True).arrived


@pytest.mark.parametrize(
    "tray",
    [*SMALL, "round --ball 4.5", "rect --cells 4x4 --ball 16", "rect --cells 5x4 --ball 2 --clearance 0.3",
     "round --ball 4.5 --diameter 60 --lid lips"],
)
def test_the_goal_holds_the_ball_to_20_degrees_and_the_start_does_not(mazesmith, tray):
    triangles, report = ball.make(mazesmith, tray + " --seed 3")
    path, size = solution_of(report), report["recipe"]["ball"]
    toy = physics.Toy(triangles, size)
    at_goal = toy.leaving_tilts([(path[-1], way) for way in COMPASS], distance=0.4 * size, most=35)
    assert 21 <= min(at_goal) <= 28
    onward = physics.bearing(*physics.tray_route(report)[:2])
    assert toy.leaving_tilts([(path[0], onward)])[0] <= 5


@pytest.mark.parametrize("tray", SMALL)
def test_a_ball_that_lies_against_the_rim_at_the_arrowhead_is_not_held(mazesmith, tray):
    triangles, report = ball.make(mazesmith, tray + " --seed 3")
    start = np.array(solution_of(report)[0])
    corners = triangles[np.isclose(triangles[:, :, 2], 1.4)]
    arrowhead = np.unique(corners[np.linalg.norm(corners - start, axis=1) < 4], axis=0)
    assert len(arrowhead) == 3
    tip = min(arrowhead, key=lambda corner: np.linalg.norm(corner - start))
    trial = ([*tip[:2], start[2]], physics.bearing(tip, start))
    assert physics.Toy(triangles, 3).leaving_tilts([trial], distance=0.8)[0] <= 2


@pytest.mark.parametrize("tray", SMALL)
@pytest.mark.parametrize("lid", ["screw", "lips"])
def test_a_player_steers_the_ball_to_the_goal(mazesmith, tray, lid):
    triangles, report = ball.make(mazesmith, f"{tray} --seed 3 --lid {lid}")
    assert physics.solve(triangles, report, lid=lid != "lips").arrived


@pytest.mark.parametrize("tray", SMALL)
def test_lips_keep_a_tumbled_ball(mazesmith, tray):
    triangles, report = ball.make(mazesmith, tray + " --seed 3 --lid lips --ball 4.5 --loops 60")
    tumble = physics.Toy(triangles, 4.5).tumble(solution_of(report)[0], seconds=40)
    assert tumble.kept
    cells = np.array(report["cells"])
    visited = np.linalg.norm(tumble.track[:, None] - cells, axis=2).min(axis=0) < 2.25
    assert visited.mean() > 0.8
