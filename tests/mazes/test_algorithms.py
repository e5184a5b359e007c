import statistics
from collections import Counter

import numpy as np
import pytest

from support import ball, mesh
from support.golden import GOLDEN, fingerprint, upgraded
from support.players import LEVELS, graph

ALGORITHMS = ["prim", "backtracker", "kruskal", "wilson", "decoy"]
SHAPES = ["round --diameter 70", "rect --size 60x45", "hex --diameter 75", "cube --cells 3x3x2"]


@pytest.mark.parametrize("command", GOLDEN)
def test_a_recipe_names_one_maze_for_good(mazesmith, command):
    assert fingerprint(graph(mazesmith, upgraded(command))) == GOLDEN[command]


def test_no_two_golden_recipes_name_the_same_maze():
    """A difficulty that picks its first candidate gives the plain maze, and says nothing of the ranking."""
    assert len(set(GOLDEN.values())) == len(GOLDEN)


@pytest.mark.parametrize("shape", SHAPES[:3])
def test_the_judge_of_trays_notices_each_dead_end_that_a_report_leaves_out(mazesmith, shape):
    triangles, report = ball.make(mazesmith, f"{shape} --seed 1")
    room = ball.room_of(triangles, report)
    ends = [cell for cell, ways in enumerate(ball.neighbours(report)) if len(ways) == 1]
    ends = [cell for cell in ends if cell not in report["solution"]]
    assert len(ends) > 5 and ball.reported_ground(report).contains(room)
    for end in ends:
        cells = report["cells"][:end] + report["cells"][end + 1:]
        links = [[cell - (cell > end) for cell in link] for link in report["links"] if end not in link]
        assert not ball.reported_ground({**report, "cells": cells, "links": links}).contains(room)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    "carving",
    [f"--algorithm {name}" for name in ALGORITHMS]
    + ["--loops 40", "--loops 100", "--labyrinth", "--difficulty hard"],
)
def test_every_shape_plays_with_every_algorithm(mazesmith, shape, carving):
    for seed in (1, 2147483646):
        triangles, report = ball.make(mazesmith, f"{shape} {carving} --seed {seed}")
        mesh.assert_sound(triangles)
        ball.assert_plays(triangles, report)


@pytest.mark.parametrize("options", ["", "--screws 0", "--screws 7 --ball 2 --screw M3", "--diameter 40"])
def test_classic_has_long_rings_and_plays(mazesmith, options):
    triangles, report = ball.make(mazesmith, f"round --algorithm classic --seed 9 {options}")
    ball.assert_plays(triangles, report)
    radii = [round(np.hypot(x, y), 1) for x, y, _ in report["cells"]]
    along = Counter(radii[a] for a, b in report["links"] if radii[a] == radii[b])
    gaps = Counter(max(radii[a], radii[b]) for a, b in report["links"] if radii[a] != radii[b])
    rings = sorted(gaps)
    whole = rings[1:-2] if "M3" in options else rings[1:-1]
    assert all(along[ring] == radii.count(ring) - 1 and gaps[ring] == 2 for ring in whole)


@pytest.mark.parametrize("shape", SHAPES[:3])
def test_loops_leave_no_lone_post(mazesmith, shape):
    triangles, report = ball.make(mazesmith, f"{shape} --loops 100 --seed 3")
    islands = ball.plastic_at(triangles, 4).geoms
    assert len(islands) == ball.extra_links(report) + 1 > 5
    assert min(island.area for island in islands) > 3.9


def test_loops_open_their_share_of_the_walls(mazesmith):
    extra = {
        percent: ball.extra_links(graph(mazesmith, f"cube --cells 4 --seed 1 --loops {percent}"))
        for percent in (0, 25, 100)
    }
    assert extra == {0: 0, 25: 20, 100: 3 * 4 * 4 * 3 - 63}


@pytest.mark.parametrize(
    "shape, filled",
    [
        ("round", 0),
        ("hex", 0),
        ("rect --cells 16x12", 0),
        ("rect --screws 0", 0),
        ("rect", 2),
        ("cube --cells 5", 0),
        ("cube --cells 4x3x2", 0),
        ("cube --cells 1x1x6", 0),
        ("text", 0),
    ],
)
def test_a_labyrinth_is_one_path_through_all_that_the_grid_allows(mazesmith, shape, filled):
    cells = len(graph(mazesmith, shape)["cells"])
    reports = [graph(mazesmith, f"{shape} --labyrinth --seed {seed}") for seed in range(1, 6)]
    for report in reports:
        assert sorted(report["solution"]) == list(range(cells - filled)) and ball.extra_links(report) == 0
        assert len(report["cells"]) == cells - filled and report["metrics"]["decisions"] == 0
    assert len(set(map(fingerprint, reports))) == (1 if "1x1" in shape else 5)


@pytest.mark.parametrize(
    "command",
    [
        "round",
        "round --algorithm classic",
        "rect --cells 8x8 --loops 100",
        "hex --loops 30",
        "cube --cells 4",
        "cube --cells 5 --loops 15",
        "rect --labyrinth",
    ],
)
def test_shake_steps_solves_the_linear_system(mazesmith, command):
    report = graph(mazesmith, command + " --seed 11")
    ways = ball.neighbours(report)
    system, ones = np.eye(len(ways)), np.ones(len(ways))
    for cell, others in enumerate(ways):
        if cell == report["solution"][-1]:
            ones[cell] = 0
        else:
            system[cell, others] = -1 / len(others)
    assert report["metrics"]["shake_steps"] == pytest.approx(
        np.linalg.solve(system, ones)[report["solution"][0]], rel=1e-9
    )


@pytest.mark.parametrize("command", ["rect", "hex --algorithm prim", "cube", "cube --loops 20"])
def test_the_counted_metrics_are_those_of_the_links(mazesmith, command):
    report = graph(mazesmith, command + " --seed 12")
    cells, ways, path = np.array(report["cells"]), ball.neighbours(report), report["solution"]

    def in_line(a, b, c):
        return np.allclose(cells[b] - cells[a], cells[c] - cells[b], atol=0.01)

    flypasts = sum(
        not in_line(a, b, c) and any(in_line(a, b, on) for on in ways[b])
        for a, b, c in zip(path, path[1:], path[2:])
    )
    for key in ("shake_steps", "random_tilts", "level", "real_choices"):
        del report["metrics"][key]
    assert report["metrics"] == {
        "solution_cells": len(path),
        "decisions": sum(len(ways[cell]) > 2 for cell in path),
        "dead_ends": sum(len(way) == 1 for way in ways),
        "flypasts": flypasts,
    }


def test_a_huge_maze_with_loops_says_that_it_leaves_shake_steps_out(mazesmith):
    report = graph(mazesmith, "text --size 801x801 --loops 5")
    assert "shake_steps" not in report["metrics"] and "shake_steps" in report["warnings"][0]


COUNTS = ["solution_cells", "decisions", "flypasts", "shake_steps"]


def medians(mazesmith, command):
    metrics = [graph(mazesmith, f"{command} --seed {seed}")["metrics"] for seed in range(1, 16)]
    return {key: statistics.median(each[key] for each in metrics) for key in COUNTS}


@pytest.mark.parametrize(
    "shape",
    [
        "round --algorithm backtracker",
        "rect --algorithm kruskal",
        "hex --algorithm kruskal",
        "cube --style skeleton --algorithm kruskal",
        "round --algorithm wilson",
        "round --algorithm classic",
        "cube --cells 3 --algorithm prim",
    ],
)
def test_with_a_plain_algorithm_each_level_is_harder_to_shake(mazesmith, shape):
    levels = [medians(mazesmith, f"{shape} --difficulty {level}") for level in LEVELS]
    steps = [level["shake_steps"] for level in levels]
    assert steps == sorted(set(steps))
    assert levels[0]["flypasts"] <= min(level["flypasts"] for level in levels[1:])


def test_a_hard_cube_is_long_and_has_decisions_and_an_easy_one_few_flypasts(mazesmith):
    hard, easy, usual = (
        medians(mazesmith, f"cube --cells 7 --style solid --difficulty {level}")
        for level in ("hard", "easy", "any")
    )
    assert hard["solution_cells"] >= 95 and hard["decisions"] >= 10
    assert easy["flypasts"] < usual["flypasts"]
