"""The mazes of the decoy carver, measured and played by support/players.py."""
from statistics import median

import numpy as np
import pytest

from support.players import LEVELS, Maze, graph
from support.program import Program

CUBE = "cube --style solid"
TOYS = ["round", "round --lid lips --ball 4.5", "rect", "hex", "outline --size 115", "box", CUBE]
SEEDS = range(1, 16)


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    """For each default toy and level, one for each seed."""
    program = Program(tmp_path_factory.mktemp("decoy"))
    return {(toy, level): [graph(program, f"{toy} --difficulty {level} --seed {seed}") for seed in SEEDS]
            for toy in TOYS for level in LEVELS}


@pytest.fixture(scope="module")
def mazes(reports):
    return {key: [Maze(report) for report in each] for key, each in reports.items()}


def rises(figures):
    return figures == sorted(set(figures))


def ladder(mazes, toy, measure):
    return [median(map(measure, mazes[toy, level])) for level in LEVELS]


def share_on_solution(maze):
    return len(maze.solution) / len(maze.cells)


@pytest.mark.parametrize("toy", TOYS)
def test_each_level_has_more_real_choices_than_the_one_below(mazes, toy):
    assert rises(ladder(mazes, toy, Maze.real_choices))


@pytest.mark.parametrize("toy", TOYS)
def test_each_level_leads_a_player_who_heads_for_the_goal_further_astray(mazes, toy):
    assert rises(ladder(mazes, toy, Maze.goal_seeker))


@pytest.mark.parametrize("toy", TOYS[:-1])
def test_each_level_leads_a_wall_follower_further_astray_and_no_hand_gets_through_extreme(mazes, toy):
    assert rises(ladder(mazes, toy, lambda maze: maze.wall_follower(1) + maze.wall_follower(-1)))
    luckier = ladder(mazes, toy, lambda maze: min(maze.wall_follower(1), maze.wall_follower(-1)))
    assert luckier[-1] > max(luckier[:-1]) and luckier[-1] > len(mazes[toy, "extreme"][0].cells) / 4


@pytest.mark.parametrize("toy", TOYS)
def test_extreme_costs_a_player_far_more_than_the_longest_corridor_does(mazesmith, mazes, toy):
    corridors = [Maze(graph(mazesmith, f"{toy} --difficulty extreme --algorithm backtracker --seed {seed}"))
                 for seed in SEEDS]
    assert median(map(Maze.goal_seeker, mazes[toy, "extreme"])) > 2 * median(map(Maze.goal_seeker, corridors))


@pytest.mark.parametrize("toy", TOYS)
def test_extreme_has_a_deep_real_choice_for_every_13_cells(mazes, toy):
    extreme = mazes[toy, "extreme"]
    assert median(map(Maze.real_choices, extreme)) >= len(extreme[0].cells) // 13
    assert all(len(layers) >= 6 for maze in extreme for _, layers in maze.real_wrong_ways())
    assert all(0.3 <= share_on_solution(maze) <= 0.5 for maze in extreme)


@pytest.mark.parametrize("toy", ["rect", "hex", CUBE])
def test_most_wrong_ways_come_nearer_to_the_goal_and_nearly_all_wind(mazes, toy):
    nearer, winding = [], []
    for maze in mazes[toy, "extreme"]:
        for fork, layers in maze.real_wrong_ways():
            cells = [cell for layer in layers for cell in layer]
            nearer.append(min(map(maze.to_goal, cells)) < maze.to_goal(fork) - 0.1)
            steps = {tuple(np.sign(np.round(np.subtract(maze.cells[to], maze.cells[at]), 1)))
                     for near, far in zip(layers, layers[1:])
                     for at in near for to in far if to in maze.ways[at]}
            winding.append(len(steps) > 1)
    assert np.mean(nearer) > 0.6 and np.mean(winding) > 0.9


@pytest.mark.parametrize("toy", TOYS)
def test_easy_has_a_few_short_wrong_ways_and_no_turn_to_overshoot(reports, mazes, toy):
    for report, maze in zip(reports[toy, "easy"], mazes[toy, "easy"]):
        assert 1 <= maze.real_choices() <= 3 and share_on_solution(maze) >= 0.15
        assert all(len(layers) <= 6 and sum(map(len, layers)) <= 12 for _, layers in maze.wrong_ways())
        assert report["metrics"]["flypasts"] == 0


def test_a_box_of_medium_or_above_needs_a_push(reports):
    for level in LEVELS[1:]:
        for report in reports["box", level]:
            assert min(np.diff([height for _, height in report["lid_poses"]])) < 0


def test_every_cell_is_reached_in_one_way_and_both_ends_are_dead_ends(mazes):
    """In an outline's tip, a cell beside the start may have no other way than to it."""
    for (toy, _), each in mazes.items():
        for maze in each:
            branches = [sum(maze.layers(maze.start, first), []) for first in maze.ways[maze.start]]
            *stubs, way = sorted(branches, key=len)
            assert list(map(len, stubs)) in ([[], [1]] if toy.startswith("outline") else [[]])
            assert sorted([maze.start, *way, *sum(stubs, [])]) == list(range(len(maze.cells)))
            assert len(maze.ways[maze.goal]) == 1


def test_the_report_counts_the_same_real_choices(reports, mazes):
    for key, each in reports.items():
        counted = [report["metrics"]["real_choices"] for report in each]
        assert counted == list(map(Maze.real_choices, mazes[key]))


@pytest.mark.parametrize("toy", TOYS)
def test_nearly_every_seed_is_rated_as_was_asked_where_the_toy_has_room(reports, toy):
    for level in LEVELS:
        has_room = level != "extreme" or len(reports[toy, level][0]["cells"]) > 100
        rated = [report["metrics"]["level"] for report in reports[toy, level]]
        assert rated.count(level if has_room else "hard") >= len(SEEDS) - 2, (level, rated)


@pytest.mark.parametrize("toy", ["round --diameter 60 --lid lips --ball 4.5", "box --inside 15x15",
                                 "cube --cells 3", "text --size 81x41", "cube --cells 8 --style solid"])
def test_at_other_sizes_no_level_has_fewer_real_choices_than_the_one_below(mazesmith, toy):
    counts = [median(Maze(graph(mazesmith, f"{toy} --difficulty {level} --seed {seed}")).real_choices()
                     for seed in SEEDS[:5]) for level in LEVELS]
    assert counts == sorted(counts) and 1 <= counts[0] < counts[-1]


@pytest.mark.parametrize("toy", ["cube --cells 1x1x2", "cube --cells 1x1x9", "rect --cells 2x2 --screws 0",
                                 "rect --cells 2x40 --screws 0", "round --diameter 43 --screws 7"])
def test_a_cramped_grid_still_gives_a_maze_with_nothing_behind_its_goal(mazesmith, toy):
    for level in LEVELS:
        report = graph(mazesmith, f"{toy} --difficulty {level} --seed 1")
        maze = Maze(report)
        assert len(report["links"]) == len(maze.cells) - 1 and all(maze.ways)
        assert len(maze.ways[maze.goal]) == 1
