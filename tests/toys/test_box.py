"""The gift box."""
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy import ndimage
from shapely.geometry import Point, Polygon

from support import ball, box, mesh, recipes

BOXES = [
    "--seed 7",
    "--seed 1 --inside 15x15",
    "--seed 2 --inside 10x10 --wall 0.8 --pitch 4.5 --clearance 0.3 --algorithm prim",
    "--seed 3 --inside 22.5x41.3 --difficulty easy --clearance 0.5",
    "--seed 4 --inside 62x25 --algorithm wilson --loops 50",
    "--seed 5 --inside 25x36 --labyrinth",
    "--seed 6 --inside 30x35 --clearance 0.8 --wall 2 --difficulty hard",
]


@pytest.mark.parametrize("options", BOXES)
def test_the_lid_comes_off_along_the_solution_and_passes_no_wall(mazesmith, options):
    tube, lid, report = box.make(mazesmith, options)
    ball.assert_graph_is_a_maze(report)
    assert box.assert_opens_only_by_its_maze(tube, lid, report) > len(report["cells"])
    assert mazesmith.report("check box.3mf")["opens_only_by_maze"]


def test_the_judge_notices_another_maze_and_a_loose_lid(mazesmith):
    tube, lid, report = box.make(mazesmith, "--inside 15x15 --seed 1")
    other, _, _ = box.make(mazesmith, "--inside 15x15 --seed 2")
    for parts in ((other, lid), (tube, lid * [1.09, 1.09, 1])):
        with pytest.raises(AssertionError):
            box.assert_opens_only_by_its_maze(*parts, report)


@pytest.mark.parametrize("across, deep", [(30, 50), (15, 15), (10, 10), (47.3, 75.1), (180, 200)])
def test_each_part_is_one_shell_without_overhangs_and_the_room_is_as_asked(mazesmith, across, deep):
    tube, lid, report = box.make(mazesmith, f"--inside {across}x{deep} --seed 1")
    for part in (tube, lid):
        assert mesh.assert_sound(part) == 0 and mesh.steep_share(part) < 0.003
    floor, top = mesh.heights_at(tube, 0, 0)[-1], tube[:, :, 2].max()
    assert top - floor == pytest.approx(deep, abs=0.001) and floor >= 1.6
    for z in (floor + 0.1, top - 0.1):
        (bore,) = ball.plastic_at(tube, z).interiors
        assert 0 <= 2 * bore.distance(Point(0, 0)) - across < 0.01
    assert not report["to_buy"]
    assert ["too small for a real choice" in each for each in report["warnings"]] == [True] * (across == 10)


def test_the_closed_lid_hides_the_maze_and_its_grip_lines_up(mazesmith):
    tube, lid, report = box.make(mazesmith, "--seed 7")
    closed = box.closed_lid(lid, report)
    mouth = closed[:, :, 2].min()
    grip = Polygon(ball.plastic_at(tube, mouth - 0.41).exterior)
    assert grip.symmetric_difference(Polygon(ball.plastic_at(closed, mouth + 5).exterior)).area < 0.2
    assert grip.convex_hull.area - grip.area > 2, "the ribs"
    for z in (mouth - 0.39, mouth + 0.5):
        radii = np.hypot(*np.array(ball.plastic_at(tube, z).exterior.coords).T)
        assert np.ptp(radii) < 0.03, "a groove shows"

    poses = box.Poses(tube, lid, report)
    turns = np.degrees(poses.angles[:30])
    gaps = poses.gaps()[0]
    assert turns[np.argmax(gaps[:30] < 0)] < 2.5 and turns[np.argmax(gaps[::-1][:30] < 0)] < 2.5


@pytest.mark.parametrize("options, count",
                         [("", 2), ("--inside 10x10 --pitch 4.5", 2), ("--inside 70x20", 4)])
def test_nubs_have_two_and_a_half_times_the_usual_root(mazesmith, options, count):
    tube, lid, report = box.make(mazesmith, options + " --seed 1")
    poses = box.Poses(tube, lid, report)
    radii, _ = poses.nubs()
    roots, found = ndimage.label(np.roll(radii < np.median(radii) - 0.06, 40, axis=1))
    pixel = box.PIXEL * poses.angles[1] * np.median(radii)
    assert found == count and np.bincount(roots.ravel())[1:].min() * pixel > 2.5 * 1.65 * 2.7


def test_the_maze_has_no_seam(mazesmith):
    crossings = 0
    for seed in range(1, 11):
        report = mazesmith.report(f"box --seed {seed} -o box.stl")
        crossings += sum(a - b == 10 for a, b in report["links"])
    assert crossings > 25, "of 70 places, about half are open"


def test_the_moves_in_words_are_the_poses(mazesmith):
    report = mazesmith.report("box --seed 7 --solution -o box.svg")
    poses = np.array(report["lid_poses"])
    steps = {"turn right": [poses[1, 0], 0], "turn left": [-poses[1, 0], 0], "pull": [0, 5], "push": [0, -5]}
    runs = re.findall(r"([a-z][a-z ]*) (\d+)", report["moves"])
    told = [steps[move] for move, count in runs for _ in range(int(count))]
    assert poses[1, 0] > 0 and np.allclose(np.diff(poses[:-1], axis=0), told, atol=0.01)
    assert report["moves"].endswith("pull the lid off")
    assert "turn right" in " ".join(ElementTree.parse(mazesmith.folder / "box.svg").getroot().itertext())


def with_vertices(mazesmith, part, change):
    """Checks box.3mf after `change` has moved the points of one part."""

    def edit(text):
        pieces = text.split("<vertices>")

        def move(match):
            return 'x="%.3f" y="%.3f" z="%.3f"' % tuple(change(np.array(match.groups(), float)))

        pieces[part + 1] = re.sub(r'x="(\S+)" y="(\S+)" z="([^"]+)"', move, pieces[part + 1])
        return "<vertices>".join(pieces)

    mesh.rewrite_3mf(mazesmith.folder / "box.3mf", mazesmith.folder / "changed.3mf", edit)
    return mazesmith.error(1, "check changed.3mf")


def with_radius(point, radius):
    return [*(point[:2] * radius / np.hypot(*point[:2])), point[2]]


def test_check_finds_a_lid_that_is_tight_and_a_maze_that_is_blocked_worn_or_has_no_click(mazesmith):
    _, _, report = box.make(mazesmith, "--seed 7")
    tube, lid, cells = 0, 1, np.array(report["cells"])
    on_the_way = cells[report["solution"][20]]

    def radius(point):
        return np.hypot(*point[:2])

    def blocked(point):
        return with_radius(point, 17.6) if np.linalg.norm(point - on_the_way) < 1.3 else point

    def worn(point):
        return with_radius(point, 16.5) if 17.6 < radius(point) < 17.8 and 25 < point[2] < 36 else point

    def smooth(point):
        return with_radius(point, 16.3) if 16.75 < radius(point) < 16.85 else point

    assert "does not fit" in with_vertices(mazesmith, lid, lambda point: point * [0.96, 0.96, 1])
    assert "jams on the way" in with_vertices(mazesmith, tube, blocked)
    assert "can pass a wall" in with_vertices(mazesmith, tube, worn)
    assert "does not click" in with_vertices(mazesmith, tube, smooth)


@pytest.mark.parametrize("part", ["maze", "lid"])
def test_one_part_alone_is_the_same_and_is_checked_against_the_other(mazesmith, part):
    both = dict(zip(["maze", "lid"], box.make(mazesmith, "--seed 7")))
    mazesmith(f"box --seed 7 --part {part} -o alone.3mf")
    (alone,) = mesh.read_3mf(mazesmith.folder / "alone.3mf").values()
    assert np.array_equal(alone, both[part])
    summary = mazesmith("check alone.3mf")
    assert "only by the maze" in summary and "made from the recipe" in summary


def lettering(part):
    plastic = ball.plastic_at(part, 0.3)
    return Point(0, 0).buffer(15.8).difference(plastic).geoms


def test_many_boxes_carry_their_label_and_each_is_checked_with_its_own_lid(mazesmith):
    report = mazesmith.report("box --inside 25x20 --seed 4 --count 3 --label Emma -o many.3mf")
    parts = list(mesh.read_3mf(mazesmith.folder / "many.3mf").values())
    assert len(parts) == 6 and len({str(maze["links"]) for maze in report["mazes"]}) == 3
    assert all(len(lettering(lid)) == len("Emma") for lid in parts[1::2])
    summary = mazesmith("check many.3mf")
    assert summary.count("only by the maze") == 3 and "made from the recipe" not in summary


@pytest.mark.parametrize(
    "options", ["--clearance 0.7 --pitch 5", "--inside 12x30 --pitch 12", "--inside 10x10 --clearance 1.5"]
)
def test_an_impossible_box_is_told_what_works(mazesmith, options):
    flags = recipes.advised_flags(mazesmith.error(2, "box " + options))
    assert flags
    for flag in flags:
        mazesmith(f"box {options} {flag} -o box.stl")


def test_the_fit_test_adds_two_rings_that_click(mazesmith):
    triangles, _ = ball.make(mazesmith, "fit-test --rings --ring-gap 0.3")
    mesh.assert_sound(triangles, shells=7)
    pieces = sorted(ball.plastic_at(triangles, 0.1).geoms, key=lambda piece: piece.bounds[0])[-2:]
    tube, lid = (triangles[np.abs(triangles[:, :, 0].mean(axis=1) - piece.centroid.x) < 12.5]
                 - [*piece.envelope.centroid.coords[0], 0] for piece in pieces)
    surface, bore = (np.hypot(*mesh.section(box.facing(part, sign), z).reshape(-1, 2).T)
                     for part, sign, z in ((tube, 1, 2), (lid, -1, 0.5)))
    assert bore.min() - surface.max() == pytest.approx(0.3, abs=0.04)
    tips = np.hypot(*lid[:, :, :2].reshape(-1, 2).T).min()
    floors = np.unique(np.hypot(*box.facing(tube, 1)[:, :, :2].reshape(-1, 2).T).round(2))
    assert floors[0] - tips == pytest.approx(-0.3, abs=0.02)
    assert floors[floors < tips + 0.5].max() - tips == pytest.approx(0.2, abs=0.02)


@pytest.mark.parametrize("gap", [0.1, 1.5])
def test_the_rings_try_any_clearance_that_a_box_takes(mazesmith, gap):
    triangles, _ = ball.make(mazesmith, f"fit-test --rings --ring-gap {gap}")
    mesh.assert_sound(triangles, shells=7)
