"""The caps of a cube, put into its holes."""
import itertools
import re

import numpy as np
import pytest

from support import ball, mesh, physics

# Seeds of `--cells 3 --algorithm wilson`, and the headings of their exits.
EXITS = {"side": (13, (1, 0, 0)), "top": (17, (0, 0, 1)), "underside": (35, (0, 0, -1))}
STYLES = ["lattice", "solid", "tunnel"]
UP = np.array([0.0, 0, 1])


def split(caps):
    """The entrance's cap and the exit's, each about its own axis. They lie side by side along x."""
    xs = np.unique(caps[:, :, 0])
    for cut in (xs[1:] + xs[:-1]) / 2:
        left, right = caps[:, :, 0].max(axis=1) < cut, caps[:, :, 0].min(axis=1) > cut
        if np.all(left | right):
            return [about_its_axis(caps[left]), about_its_axis(caps[right])]
    raise AssertionError("the caps are one piece")


def about_its_axis(cap):
    """Its face is symmetric in x, and has a point on the axis or a round window about it."""
    face = np.unique(cap[cap[:, :, 2] == 0], axis=0)
    middle_x = (face[:, 0].min() + face[:, 0].max()) / 2
    on_middle = np.sort(face[np.abs(face[:, 0] - middle_x) < 0.003, 1])
    return cap - [middle_x, np.median(on_middle), 0]


def pressed_in(cap, cube, cell, heading):
    """The cap, with its shoulder on the highest point of the cube that its head covers."""
    upward = np.array([0.0, 1, 0]) if heading[2] else UP
    axes = np.array([np.cross(upward, -heading), upward, -heading])
    points = (cube.reshape(-1, 3) - cell) @ axes.T
    low, high = mesh.bounds(cap)
    covered = np.all((points[:, :2] > low[:2] - 0.7) & (points[:, :2] < high[:2] + 0.7), axis=1)
    shoulder = np.unique(cap[:, :, 2])[2]
    return (cap + [0, 0, points[covered, 2].min() - shoulder]) @ axes + cell


def capped(mazesmith, options, face):
    seed, heading = EXITS[face]
    command = f"cube --cells 3 --algorithm wilson --seed {seed} {options}"
    caps, _ = ball.make(mazesmith, command + " --part cap")
    mesh.assert_sound(caps, shells=2)
    assert mesh.steep_share(caps) == 0
    cube, report = ball.make(mazesmith, command)
    ends = [np.array(report["cells"][report["solution"][end]]) for end in (0, -1)]
    headings = [UP, np.array(heading, float)]
    return cube, [pressed_in(*each) for each in zip(split(caps), [cube] * 2, ends, headings)], ends, report


@pytest.mark.parametrize(
    "options, face",
    [*itertools.product(STYLES, EXITS), ("lattice --ball 3", "side"), ("tunnel --label Al", "underside")],
)
def test_ribs_wedge_each_cap_and_leave_the_ball_its_room(mazesmith, options, face):
    cube, caps, ends, report = capped(mazesmith, "--style " + options, face)
    size = report["recipe"]["ball"]
    for cap, cell in zip(caps, ends):
        low, high = mesh.bounds(cap)
        column = cube[np.all((cube.max(axis=1) > low)[:, :2] & (cube.min(axis=1) < high)[:, :2], axis=1)]
        near_ends = cap + 0.05 * (np.roll(cap, 1, axis=1) - cap)
        pressed = np.array([at for at in near_ends[:, 0] if mesh.is_inside(column, at)])
        depths = ball.Surface(column).distances(pressed, 0.5)
        assert np.sum(depths > 0.05) >= 8 and depths.max() < 0.105
        assert ball.Surface(cap).distances(cell[None], size)[0] >= size / 2 - 0.002


@pytest.mark.parametrize("style", STYLES)
def test_a_capped_cube_keeps_its_ball_and_shows_it_at_the_exit(mazesmith, style):
    cube, caps, ends, _ = capped(mazesmith, "--style " + style, "side")
    toy, outward = physics.Toy(np.concatenate([cube, *caps]), 6), np.array(EXITS["side"][1])
    assert not physics.Toy(cube, 6).tumble(ends[1], seconds=10).kept
    for end in ends:
        assert toy.tumble(end, seconds=6).kept
    arrived = np.array(toy.steer([ends[1], ends[1] + 20 * outward], reach=1).at)
    face = (caps[1] @ outward).max()
    assert 0 < face - (arrived @ outward + 3) < 3
    sight = np.linspace(arrived + 3 * outward, arrived + 10 * outward, 30)
    assert ball.Surface(caps[1]).distances(sight, 5).min() > 1.9


def test_all_parts_are_the_cube_and_its_caps_and_only_the_cube_has_supports(mazesmith):
    report = mazesmith.report("cube --cells 2 --seed 3 --style tunnel --slicer cura -o m.3mf")
    assert [part["name"] for part in report["parts"]] == ["maze-cube-3", "maze-cube-3-cap"]
    names = set(mesh.read_3mf(mazesmith.folder / "m.3mf"))
    assert names == {"maze-cube-3", "maze-cube-3 PVA", "maze-cube-3-cap"}
    for options in ("--style tunnel", "--supports pva"):
        assert mazesmith.report(f"cube {options} --part cap --seed 3 -o caps.3mf")["warnings"] == []
    assert len(mazesmith.report("cube --style skeleton --cells 2 --part all -o s.3mf")["parts"]) == 1
    assert "no holes" in mazesmith.error(2, "cube --style skeleton --part cap")
    assert "not one of maze|lid|solution|all" in mazesmith.error(2, "round --part cap")


@pytest.mark.parametrize("part", ["cube --part cap", "cube --part solution", "hex --part solution"])
def test_a_part_that_must_match_a_maze_needs_its_seed_or_its_file(mazesmith, part):
    assert "seed" in mazesmith.error(2, part)
    mazesmith(part.split()[0], "-o", "toy.3mf")
    assert mazesmith.report("remake toy.3mf --part", part.split()[-1])["links"]


@pytest.mark.parametrize("toy", ["cube --cells 3 --difficulty hard --ball 4.5", "hex --lid snap", "box"])
def test_the_summary_of_a_lone_maze_gives_the_whole_command_for_the_rest(mazesmith, toy):
    command = re.search(r"(?m)^The rest +mazesmith (.*)", mazesmith(f"{toy} --part maze -o maze.3mf"))[1]
    mazesmith(f"{command} -o rest.3mf")
    mazesmith("remake maze.3mf --part all -o whole.3mf")
    (name, rest), = mesh.read_3mf(mazesmith.folder / "rest.3mf").items()
    assert np.array_equal(rest, mesh.read_3mf(mazesmith.folder / "whole.3mf")[name])
