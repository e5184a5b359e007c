"""The gift box in the real slicers and the real OpenSCAD."""
import numpy as np
import pytest
from scipy.spatial import cKDTree

from hosts import openscad
from hosts.cura import ONE_EXTRUDER, Cura
from hosts.cura_toolpaths import ADHESION, reaches
from hosts.prusa import MK3, PrusaSlicer
from support import box, gcode, mesh, scad

pytestmark = pytest.mark.host

RING_BOX = "--inside 15x15 --seed 7"


def assert_prints_its_grooves_and_nubs(moves, mazesmith):
    """Wherever the slicer has put the parts."""
    tube, lid, report = box.make(mazesmith, RING_BOX)
    assert not [move for move in moves if "support" in move.kind or "overhang" in move.kind]
    assert gcode.grams(moves) == pytest.approx(report["mass_g"], rel=0.08)
    outer = [move for move in moves if move.kind in ("external perimeter", "wall-outer")]
    assert reaches(outer, under=moves).max() < 0.45

    printed = gcode.points(outer, 0.1)
    top = printed[printed[:, 2] == printed[:, 2].max(), :2]
    tube_at = (top.min(axis=0) + top.max(axis=0)) / 2
    lid_at = tube_at + np.subtract(report["parts"][1]["at"], report["parts"][0]["at"])
    for part, at, sign in ((tube, tube_at, 1), (lid, lid_at, -1)):
        designed = box.facing(part, sign).mean(axis=1) + [*at, 0]
        assert cKDTree(printed).query(designed)[0].max() < 0.5


def test_prusaslicer_prints_both_parts_without_supports(mazesmith, tmp_path):
    mazesmith(f"box {RING_BOX} -o ring.3mf")
    slicer = PrusaSlicer(tmp_path)
    moves = slicer.slice("ring.3mf", slicer.config(MK3)).moves
    of_parts = [move for move in moves if "skirt" not in move.kind and move.kind != "custom"]
    assert_prints_its_grooves_and_nubs(of_parts, mazesmith)


def test_a_box_that_prusaslicer_has_saved_is_checked_and_remade_whole(mazesmith, tmp_path):
    report = mazesmith.report(f"box {RING_BOX} -o ring.3mf")
    PrusaSlicer(tmp_path).run("--export-3mf", "-o", "saved.3mf", "ring.3mf")
    assert "only by the maze" in mazesmith("check saved.3mf")
    assert mazesmith.report("remake saved.3mf -o again.3mf")["command"] == report["command"]


def test_cura_prints_both_parts_without_supports(mazesmith, tmp_path):
    mazesmith(f"box {RING_BOX} -o ring.3mf")
    with Cura(tmp_path / "cura", ONE_EXTRUDER) as cura:
        cura.open(tmp_path / "ring.3mf")
        assert [model["outside"] for model in cura.models()] == [False, False]
        moves = gcode.read_moves(cura.slice(tmp_path / "ring.gcode"))
    assert_prints_its_grooves_and_nubs([move for move in moves if move.kind not in ADHESION], mazesmith)


@pytest.mark.parametrize(
    "variables",
    [
        {"seed": 7},
        {"seed": 2, "inside": [15, 15], "algorithm": "wilson", "loops": 40},
        {"seed": 3, "inside": [65.5, 31], "difficulty": "easy", "clearance": 0.6, "wall": 0.8},
        {"seed": 4, "inside": [20, 30], "labyrinth": True, "pitch": 4.7},
    ],
    ids=str,
)
def test_openscad_makes_the_same_box(mazesmith, variables):
    options = " ".join(f"--{key}={'x'.join(map(str, value)) if key == 'inside' else value}"
                       for key, value in variables.items())
    *made, report = box.make(mazesmith, options)
    graph = scad.show("echo([maze_links(puzzle), maze_solution(puzzle)]);")
    probe = scad.design(mazesmith, "box --seed 1", graph)
    assert openscad.echoes(probe, **variables)[0] == [report["links"], report["solution"]]
    source = scad.design(mazesmith, "box --seed 1")
    both = mesh.read_stl(openscad.export(source, ".stl", **variables))
    assert mesh.assert_closed(both)[0] == 2
    rendered = [both[side * both[:, 0, 0] > 0] for side in (-1, 1)]
    rendered = [part - [sum(mesh.bounds(part))[0] / 2, 0, 0] for part in rendered]
    for ours, theirs in zip(made, rendered):
        assert mesh.volume(theirs) == pytest.approx(mesh.volume(ours), rel=0.004)
        assert np.allclose(mesh.bounds(theirs), mesh.bounds(ours), atol=0.003)
        assert mesh.steep_share(theirs) < 0.001
    if variables["seed"] != 3:
        box.assert_opens_only_by_its_maze(*rendered, report)


def test_a_boxs_file_has_no_shape_to_change(mazesmith):
    source = scad.design(mazesmith, "box --seed 5")
    command = openscad.last_line(source, shape="round", inside=[20, 30])
    assert command == 'mazesmith box --inside 20x30 --seed "5"'


def test_openscad_cuts_a_label_into_the_tube(mazesmith):
    source = scad.design(mazesmith, f"box {RING_BOX} --part maze --label Jo --label-on tube")
    plain, _, _ = box.make(mazesmith, RING_BOX)
    lettered = mesh.read_stl(openscad.export(source, ".stl"))
    assert mesh.assert_closed(lettered)[0] == 1 and np.isclose(lettered[:, :, 2], 0.6).any()
    assert 5 < mesh.volume(plain) - mesh.volume(lettered) < 80
