"""The six-face cube in the real OpenSCAD."""
import numpy as np
import pytest

from hosts import openscad
from support import ball, mesh, scad

pytestmark = pytest.mark.host


@pytest.mark.parametrize(
    "variables",
    [
        {"seed": 7},
        {"seed": 2, "cells": 3, "ball": 4.5, "difficulty": "easy", "loops": 60, "entry": 3.9},
        {"seed": 3, "cells": 3, "ball": 16, "difficulty": "medium", "wall": 1},
        {"seed": 4, "cells": 5, "algorithm": "wilson", "clearance": 1.5},
    ],
    ids=str,
)
def test_openscad_makes_the_same_cube(mazesmith, variables):
    made, report = ball.make(mazesmith, "faces " + " ".join(f"--{key}={variables[key]}" for key in variables))
    graph = scad.append("echo([maze_links(puzzle), maze_solution(puzzle)]);")
    source = scad.design(mazesmith, "faces --seed 1", graph)
    result = openscad.run(source, source.with_suffix(".stl"), **variables)
    assert result.returncode == 0 and str([report["links"], report["solution"]]) in result.stderr
    rendered = mesh.read_stl(source.with_suffix(".stl"))
    assert mesh.assert_sound(rendered) == mesh.assert_sound(made)
    assert np.allclose(mesh.bounds(rendered), mesh.bounds(made), atol=0.001)
    assert mesh.volume(rendered) == pytest.approx(mesh.volume(made), abs=0.5)
    corners = np.unique(made.reshape(-1, 3), axis=0)
    assert mesh.distances(corners, rendered, 0.01).max() < 0.003
