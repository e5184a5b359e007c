"""Trays in the real slicers, and lips in the real OpenSCAD."""
import re

import numpy as np
import pytest
from scipy.spatial import cKDTree

from hosts import openscad
from hosts.cura import ONE_EXTRUDER, Cura
from hosts.cura_toolpaths import model_moves, reaches
from hosts.prusa import MK3, PrusaSlicer
from support import ball, gcode, lips, mesh

pytestmark = pytest.mark.host

WITH_LIPS = "--lid lips --ball 4.5 --seed 7"
HALF_A_LINE = 0.2


@pytest.fixture(scope="module")
def cura(tmp_path_factory):
    with Cura(tmp_path_factory.mktemp("cura"), ONE_EXTRUDER) as running:
        yield running


def assert_printed_lips_hold_the_ball(moves, report, middle=(0, 0)):
    assert not [move for move in moves if "support" in move.kind or "overhang" in move.kind]
    recipe = report["recipe"]
    walls = [move for move in moves if move.z > recipe["base"] + 0.2]
    outlines = [move for move in walls if "perimeter" in move.kind or "wall" in move.kind]
    assert reaches(outlines, under=walls).max() < 0.6, "a lip hangs in the air"

    printed = gcode.points(walls, 0.1) - [*middle, 0]
    routes = [ball.route(report, *link) for link in report["links"]]
    way = np.array([line.interpolate(share, normalized=True).coords[0]
                    for line in routes for share in np.linspace(0, 1, 9)])
    ball_middles = np.column_stack([way, np.full(len(way), recipe["base"] + recipe["ball"] / 2)])
    assert cKDTree(printed).query(ball_middles)[0].min() > recipe["ball"] / 2 + HALF_A_LINE

    top = cKDTree(printed[printed[:, 2] > report["size_mm"][2] - 0.3, :2])
    openings = 2 * (top.query(way)[0] - HALF_A_LINE)
    start = report["cells"][report["solution"][0]][:2]
    assert openings[np.linalg.norm(way - start, axis=1) > recipe["ball"] / 2].max() < 0.87 * recipe["ball"]
    assert 2 * (top.query(start)[0] - HALF_A_LINE) == pytest.approx(recipe["entry"], abs=0.15)


@pytest.mark.parametrize("tray", ["round --diameter 50", "rect --cells 4x4", "hex --diameter 60"])
def test_prusaslicer_prints_the_lips(mazesmith, tmp_path, tray):
    report = mazesmith.report(f"{tray} {WITH_LIPS} -o maze.3mf")
    slicer = PrusaSlicer(tmp_path)
    assert_printed_lips_hold_the_ball(slicer.slice("maze.3mf", slicer.config(MK3)).moves, report, (100, 100))


@pytest.mark.parametrize("tray", ["round --diameter 50", "hex --diameter 60"])
def test_cura_prints_the_lips(cura, mazesmith, tmp_path, tray):
    report = mazesmith.report(f"{tray} {WITH_LIPS} -o maze.3mf")
    cura.clear()
    cura.open(tmp_path / "maze.3mf")
    assert_printed_lips_hold_the_ball(model_moves(cura, tmp_path / "maze.gcode"), report)


def test_an_ender_3_takes_at_most_four_and_a_half_hours_in_cura(cura, mazesmith, tmp_path):
    report = mazesmith.report("round --ball 4.5 --seed 7 -o maze.3mf")
    cura.clear()
    cura.set_setting("layer_height", 0.15)
    cura.open(tmp_path / "maze.3mf")
    moves = model_moves(cura, tmp_path / "maze.gcode")
    assert np.median(gcode.layer_heights(moves)) == 0.15
    assert gcode.grams(moves) == pytest.approx(report["mass_g"], rel=0.03)
    assert int(re.search(r";TIME:(\d+)", (tmp_path / "maze.gcode").read_text())[1]) < 4.5 * 3600


@pytest.mark.parametrize("tray", ["round", "rect --cells 6x5 --loops 50", "hex --loops 100 --entry 4.1"])
def test_openscad_renders_the_same_lips(mazesmith, tmp_path, tray):
    triangles, report = ball.make(mazesmith, f"{tray} {WITH_LIPS}")
    mazesmith(f"{tray} {WITH_LIPS} -o maze.scad")
    rendered = mesh.read_stl(openscad.export(tmp_path / "maze.scad", ".stl"))
    assert mesh.assert_closed(rendered)[0] == 1
    assert mesh.volume(rendered) == pytest.approx(mesh.volume(triangles), rel=0.01)
    assert np.allclose(mesh.bounds(rendered), mesh.bounds(triangles), atol=0.01)
    mesh.assert_same_surface(rendered, triangles, 0.1)  # chords, and the twist of a flare between them
    lips.assert_plays(rendered, report, slack=0.08)  # OpenSCAD's chords are longer
    lips.assert_holds_the_ball(rendered, report)
