"""Failures that people met in other tools. Those not here are tested with their subject:

- no way through a classic maze: unit/test_maze.c
- a render that loses the maze, a seed that drifts, a Customizer without decimals: test_openscad.py
- a lid that the walls block: test_lids.py
- a fit test that takes hours, a model off the bed: the slicing tests of each slicer
- a plugin that loses its program or its model: the Cura plugin's tests
"""
from support import ball, mesh


def test_the_solver_takes_the_shortest_path_through_loops(mazesmith):
    for seed in range(1, 11):
        report = mazesmith.report(f"rect --cells 8x8 --loops 100 --seed {seed} -o m.stl")
        assert ball.extra_links(report) > 15
        ball.assert_graph_is_a_maze(report)


def test_a_thin_wall_is_refused_or_warned_of_with_the_least_that_prints(mazesmith):
    assert "use --wall 0.4" in mazesmith.error(2, "round --wall 0.3")
    assert "use --wall 0.8" in mazesmith.report("round --wall 0.5")["warnings"][0]


def test_a_2_mm_ball_works_with_advice(mazesmith):
    triangles, report = ball.make(mazesmith, "round --ball 2 --seed 1")
    ball.assert_plays(triangles, report)
    assert "hard to steer" in report["warnings"][0]


def test_a_small_cube_has_no_ceiling_to_sag_and_its_shaking_is_measured(mazesmith):
    triangles, report = ball.make(mazesmith, "cube --cells 3 --seed 1")
    assert mesh.steep_share(triangles) == 0 and report["metrics"]["shake_steps"] > 26
