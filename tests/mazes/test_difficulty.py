"""What the program says about how hard a maze is, and the seeds that it picks."""
import itertools
import re

import numpy as np
import pytest
from scipy.sparse.csgraph import breadth_first_order

from support import ball
from support.players import LEVELS, graph


def tilts_of(shape):
    if shape == "cube":
        orders = np.array(list(itertools.permutations([0.8, 0.5, 0.25])))
        return np.concatenate([orders * signs for signs in itertools.product([1, -1], repeat=3)])
    angles = (np.arange(48) + 0.5) * 2 * np.pi / 48
    return np.column_stack([np.cos(angles), np.sin(angles), np.zeros(48)])


def expected_tilts(report):
    """From a dense linear system over the cells that the ball gets to. None if one of them is a trap."""
    cells, ways = np.array(report["cells"]), ball.neighbours(report)
    start, goal = report["solution"][0], report["solution"][-1]
    downs = tilts_of(report["recipe"]["shape"])
    onward = []
    for cell, others in enumerate(ways):
        steps = cells[others] - cells[cell]
        slopes = downs @ (steps / np.linalg.norm(steps, axis=1)[:, None]).T
        rolls = (slopes.max(axis=1) > 0) & (cell != goal)
        onward.append(np.where(rolls, np.array(others)[slopes.argmax(axis=1)], cell))
    rests, chances = np.array(onward), np.zeros((len(cells), len(cells)))
    for _ in range(10):
        rests = np.take_along_axis(rests, rests, axis=0)
    for cell, ends in enumerate(rests):
        np.add.at(chances[cell], ends, 1 / 48)
    visited = [cell for cell in breadth_first_order(chances, start)[0] if cell != goal]
    if not set(visited) <= set(breadth_first_order(chances.T.copy(), goal)[0]):
        return None
    system = np.eye(len(visited)) - chances[np.ix_(visited, visited)]
    return np.linalg.solve(system, np.ones(len(visited)))[visited.index(start)]


def test_random_tilts_solves_the_linear_system_or_is_null_where_the_ball_is_trapped(mazesmith):
    shapes = ["cube", "cube --loops 30", "cube --cells 4 --labyrinth", "rect --cells 8x7",
              "hex --diameter 60"]
    measured = []
    for shape, seed in itertools.product(shapes, range(1, 6)):
        report = graph(mazesmith, f"{shape} --seed {seed}")
        measured.append(expected_tilts(report))
        assert report["metrics"]["random_tilts"] == pytest.approx(measured[-1], rel=1e-5)
    assert 0 < measured.count(None) < 12


def test_random_tilts_is_null_without_a_ball_and_for_a_huge_maze(mazesmith):
    for report in mazesmith.report("text --seed 1"), graph(mazesmith, "rect --cells 80x80 --seed 1"):
        assert report["metrics"]["random_tilts"] is None and report["metrics"]["level"] in LEVELS


@pytest.mark.parametrize("shape", ["round", "hex", "cube --style solid"])
def test_without_a_seed_a_default_toy_has_the_level_that_was_asked_for(mazesmith, shape):
    for level in LEVELS[:2]:
        assert graph(mazesmith, f"{shape} --difficulty {level}")["metrics"]["level"] == level
    assert graph(mazesmith, f"{shape} --difficulty extreme")["metrics"]["level"] in LEVELS[2:]
    assert graph(mazesmith, f"{shape} --labyrinth --seed 1")["metrics"]["level"] == "easy"


def drops_off_the_solution(report):
    cells, ways, cell = np.array(report["cells"]), ball.neighbours(report), report["solution"][0]
    while below := [other for other in ways[cell] if cells[other][2] < cells[cell][2]]:
        (cell,) = below
    return cell not in report["solution"]


def test_a_picked_seed_gives_a_cube_worth_printing_and_names_the_same_maze_again(mazesmith):
    picked = [graph(mazesmith, "cube --style solid") for _ in range(20)]
    assert len({report["recipe"]["seed"] for report in picked}) > 15
    for report in picked:
        assert len(report["solution"]) >= 17 and not drops_off_the_solution(report)
    again = graph(mazesmith, f"cube --style solid --seed {picked[0]['recipe']['seed']}")
    assert again["links"] == picked[0]["links"]
    given = [graph(mazesmith, f"cube --style solid --seed {seed}") for seed in range(1, 11)]
    assert any(map(drops_off_the_solution, given)) and any(len(each["solution"]) < 17 for each in given)


def test_the_summary_and_the_paper_give_the_level_and_its_reasons_in_plain_words(mazesmith):
    commands = ["round --difficulty easy", "rect --size 180x180 --difficulty medium", "box --difficulty hard",
                "cube --difficulty extreme", "rect --labyrinth"]
    told = []
    for command in commands:
        report = mazesmith.report(command + " --seed 1 -o m.svg")
        metrics, asked = report["metrics"], report["recipe"]["difficulty"]
        (said,) = re.findall(r"^How hard +(.*)$", mazesmith(command + " --seed 1 -o m.svg"), re.MULTILINE)
        assert said.startswith(metrics["level"])
        assert (f"though {asked} for its size" in said) == (asked not in ("any", metrics["level"]))
        choices = f"{metrics['real_choices']} places" if metrics["real_choices"] else "no real chance"
        assert f"{choices} to go wrong on a way of {metrics['solution_cells']} cells" in said
        assert ("overshoot" in said) == (metrics["flypasts"] > 0) and ("push" in said) == ("box" in command)
        paper = " ".join(re.findall(r">([^<]+)</text>", (mazesmith.folder / "m.svg").read_text()))
        assert said in paper and not re.search("flypast|shak|decision", paper)
        told += re.findall("though|overshoot|no real", said)
    assert set(told) == {"though", "overshoot", "no real"}


@pytest.mark.parametrize("screws", [9, 12])
def test_each_piece_of_advice_on_a_labyrinth_works(mazesmith, screws):
    command = f"round --screw M3 --screws {screws} --labyrinth --seed 1 -o m.scad"
    message = mazesmith.error(2, command)
    advice = re.findall(r"use (--\w+) (\d+)", message)
    assert [flag for flag, _ in advice] == ["--screws"] and "only 0" not in message
    for flag, value in advice:
        mazesmith(re.sub(rf"{flag} \d+", f"{flag} {value}", command))
    assert message.endswith("leave out --labyrinth\n")
    mazesmith(command.replace("--labyrinth", ""))
