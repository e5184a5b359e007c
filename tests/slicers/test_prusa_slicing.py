"""What the real PrusaSlicer makes of plain 3MF files, judged from its G-code."""
import re

import numpy as np
import pytest
from scipy import ndimage
from scipy.spatial import cKDTree

from hosts.prusa import MK3, MK4S, MMU, V2_9, Presets, PrusaSlicer
from support import box
from support.gcode import grams, layer_heights, points
from support.program import Program

pytestmark = pytest.mark.host

MIDDLE = np.array([100, 100, 0])  # of the bed that a file is placed for by default
LAYER = 0.15
HALF_LINE = 0.225


@pytest.fixture
def slicer(tmp_path):
    return PrusaSlicer(tmp_path)


def slice_on_mk3(folder, model):
    slicer = PrusaSlicer(folder)
    return slicer.slice(model, slicer.config(MK3))


def slice_on_mk4s(folder, model):
    """In PrusaSlicer 2.9, with the stock presets but as text."""
    slicer = PrusaSlicer(folder, V2_9)
    sliced = slicer.slice(model, slicer.config(MK4S, binary_gcode=0))
    assert "PrusaSlicer 2.9" in sliced.text[:100] and sliced.settings["printer_model"] == "MK4S"
    return sliced


def ball_way(report, step=0.25):
    """Points on the straight lines between linked cells, on the bed."""
    cells = np.array(report["cells"]) + [*report["parts"][0]["at"][:2], 0]
    count = int(report["recipe"]["pitch"] / step)
    return np.concatenate([np.linspace(cells[a], cells[b], count) for a, b in report["links"]])


def retractions(gcode):
    return len(re.findall(r"^G1 E[\d.]+ F", gcode, re.MULTILINE))


def line_centres(moves, step=0.2):
    return points(moves, step) - [0, 0, LAYER / 2]


def layers(moves):
    by_height = {}
    for move in moves:
        by_height.setdefault(move.z, []).append(move)
    return [by_height[z] for z in sorted(by_height)]


def distances(of_moves, to_moves):
    """How far, seen from above, each point of some moves is from other moves."""
    return cKDTree(points(to_moves, 0.1)[:, :2]).query(points(of_moves)[:, :2])[0]


def assert_walls_rest_on_the_layer_below(moves, inner_line=2 * HALF_LINE):
    stack = layers(moves)
    for below, layer in zip(stack, stack[1:]):
        walls = [move for move in layer if "perimeter" in move.kind]
        outer = [move for move in walls if move.kind != "perimeter"]
        for lines, width in ((walls, inner_line), (outer, 2 * HALF_LINE)):
            assert distances(lines, below).max() < width, f"a wall hangs in the air at {layer[0].z} mm"


def rolling_regions(walls, radius, cells, pixel=0.1):
    """Numbers for the connected areas in which a ball clears the walls and which hold cells. 0 is a wall."""
    clear = np.ones((2000, 2000), bool)
    clear[tuple(np.rint(walls / pixel).astype(int).T)] = False
    regions = ndimage.label(ndimage.distance_transform_edt(clear, pixel) > radius + HALF_LINE)[0]
    with_cells = set(regions[tuple(np.rint(cells[:, :2] / pixel).astype(int).T)])
    assert regions[0, 0] not in with_cells, "the ball can leave the tray"
    return with_cells


@pytest.mark.parametrize("slice_on_printer", [slice_on_mk3, slice_on_mk4s])
def test_the_default_tray_prints_solid_in_fine_layers_with_clear_channels(mazesmith, slice_on_printer):
    report = mazesmith.report("round --seed 7 -o maze.3mf")
    sliced = slice_on_printer(mazesmith.folder, "maze.3mf")
    assert (sliced.settings["layer_height"], sliced.settings["fill_density"]) == ("0.2", "15%")
    assert set(layer_heights(sliced.moves)) == {LAYER}
    assert grams(sliced.moves) == pytest.approx(report["mass_g"], rel=0.05)
    assert not [move for move in sliced.moves if "support" in move.kind]
    printed = line_centres(sliced.moves)
    assert printed[:, :2].min(axis=0) == pytest.approx([55, 55], abs=0.5)
    assert printed[:, :2].max(axis=0) == pytest.approx([145, 145], abs=0.5)
    walls = printed[printed[:, 2] > report["recipe"]["base"] + LAYER / 2]
    regions = rolling_regions(walls[:, :2], report["recipe"]["ball"] / 2, np.array(report["cells"]) + MIDDLE)
    assert 0 not in regions and len(regions) == 1, "printed lines keep the ball from some cells"


def test_a_whole_cube_prints_on_an_mk4s_with_a_clear_way_and_no_wall_in_the_air(mazesmith):
    report = mazesmith.report("cube --cells 3 --part all --seed 7 -o maze.3mf")
    moves = slice_on_mk4s(mazesmith.folder, "maze.3mf").moves
    assert set(layer_heights(moves)) == {LAYER}
    assert not [move for move in moves if "support" in move.kind]
    assert grams(moves) == pytest.approx(report["mass_g"], rel=0.05)
    radius = report["recipe"]["ball"] / 2
    room = cKDTree(ball_way(report)).query(line_centres(moves), distance_upper_bound=2 * radius)[0].min()
    assert radius + HALF_LINE < room < 2 * radius
    assert_walls_rest_on_the_layer_below(moves)


def test_a_gift_box_prints_on_an_mk4s_with_its_grooves_and_nubs(mazesmith):
    tube, lid, _ = box.make(mazesmith, "--seed 7")
    report = mazesmith.report("box --seed 7 -o maze.3mf")
    moves = slice_on_mk4s(mazesmith.folder, "maze.3mf").moves
    assert set(layer_heights(moves)) == {LAYER}
    assert not [move for move in moves if "support" in move.kind]
    assert grams(moves) == pytest.approx(report["mass_g"], rel=0.05)
    printed = cKDTree(points([move for move in moves if "perimeter" in move.kind]))
    for mesh, part, outward in zip((tube, lid), report["parts"], (1, -1)):
        designed = box.facing(mesh, outward).mean(axis=1) + [*part["at"][:2], 0]
        assert len(designed) > 100 and printed.query(designed)[0].max() < 0.5
    assert_walls_rest_on_the_layer_below(moves, inner_line=0.65)


@pytest.fixture(scope="module")
def tunnel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tunnel")
    report = Program(folder).report("cube --cells 3 --style tunnel --slicer prusa --seed 7",
                                    "-o", "maze.3mf")
    slicer = PrusaSlicer(folder)
    return report, slicer.slice("maze.3mf", slicer.config(MMU))


def test_only_pva_is_printed_in_the_way_of_the_ball(tunnel):
    report, sliced = tunnel
    assert {(move.tool, "support" in move.kind) for move in sliced.moves} == {(0, False), (1, True)}
    way = cKDTree(ball_way(report))
    radius = report["recipe"]["ball"] / 2
    build, pva = (way.query(line_centres([move for move in sliced.moves if move.tool == tool]),
                            distance_upper_bound=2 * radius)[0] for tool in (0, 1))
    assert build.min() > radius + HALF_LINE
    assert (pva < radius).sum() > 10000


def test_the_summary_gives_the_mass_of_the_pva_and_of_the_tower(tunnel):
    report, sliced = tunnel
    (note,) = (note["text"] for note in report["notes"] if note["label"] == "PVA")
    pva, tower = map(int, re.findall(r"(\d+) g", note))
    total = float(re.search(r"total filament used \[g\] = (.*)", sliced.text)[1])
    assert pva == pytest.approx(grams([move for move in sliced.moves if move.tool == 1]), rel=0.25)
    assert tower == pytest.approx(total - grams(sliced.moves), rel=0.25)


def test_the_printing_time_of_a_tunnel_cube_counts_the_changes_of_filament(tunnel):
    report, sliced = tunnel
    assert report["print_hours"] == pytest.approx(sliced.minutes / 60, rel=0.15)


def test_ceilings_and_overhangs_of_a_tunnel_cube_rest_on_pva(tunnel):
    report, sliced = tunnel
    cube = report["parts"][0]
    reach = cube["size_mm"][0] / 2 + 1
    stack = layers([move for move in sliced.moves
                    if max(abs(move.x0 - cube["at"][0]), abs(move.y0 - cube["at"][1])) < reach])
    on_pva, on_nothing = [], []
    for below, layer in zip(stack, stack[1:]):
        build = [move for move in layer if move.tool == 0]
        hangs = distances(build, [move for move in below if move.tool == 0]) > 2 * HALF_LINE
        gaps = distances(build, below)[hangs]
        on_pva.extend(gaps[gaps <= 2 * HALF_LINE])
        on_nothing.extend(gaps[gaps > 2 * HALF_LINE])
    assert len(on_pva) > 1000
    assert not on_nothing


@pytest.mark.parametrize("style", ["lattice", "solid"])
def test_each_layer_of_a_cube_without_supports_rests_on_the_one_below(mazesmith, slicer, style):
    report = mazesmith.report(f"cube --cells 3 --style {style} --part maze --seed 7 -o maze.3mf")
    sliced = slicer.slice("maze.3mf", slicer.config(MK3))
    kinds = {move.kind for move in sliced.moves}
    assert not kinds & {"support material", "overhang perimeter"}
    assert grams(sliced.moves) == pytest.approx(report["mass_g"], rel=0.05)
    assert_walls_rest_on_the_layer_below(sliced.moves)
    stack = layers(sliced.moves)
    for below, layer in zip(stack, stack[1:]):
        # Infill also crosses the chinks between the lines below it, which are up to a line wide.
        assert distances(layer, below).max() < 3 * HALF_LINE, f"infill hangs in the air at {layer[0].z} mm"


def test_the_default_lattice_takes_under_20000_retractions_on_a_mini(mazesmith, slicer):
    mini = Presets("Original Prusa MINI & MINI+", "0.20mm QUALITY @MINI", ("Prusament PLA",))
    assert mazesmith.report("cube --part maze --seed 7 -o maze.3mf")["mass_g"] < 50.3
    gcode = slicer.slice("maze.3mf", slicer.config(mini)).text
    assert 10000 < retractions(gcode) <= 20000


@pytest.mark.parametrize("toy, hours, most",
                         [("box", 4.75, 8000), ("round --lid lips --ball 4.5", 2.75, 2400)])
def test_the_box_and_the_tray_with_lips_print_quickly(mazesmith, slicer, toy, hours, most):
    report = mazesmith.report(f"{toy} --seed 7 -o maze.3mf")
    sliced = slicer.slice("maze.3mf", slicer.config(MK3))
    assert sliced.minutes / 60 <= hours and 1000 < retractions(sliced.text) <= most
    assert report["print_hours"] == pytest.approx(sliced.minutes / 60, rel=0.15)


@pytest.mark.parametrize("toy", [
    "hex --diameter 60 --count 2 --profile draft", "cube --cells 2 --ball 10",
    "cube --cells 2 --style skeleton", "rect --size 150x90 --ball 12 --infill 20 --layer-height 0.3"])
def test_the_time_and_the_filament_are_close_to_the_slicers(mazesmith, slicer, toy):
    report = mazesmith.report(f"{toy} --seed 7 -o maze.3mf")
    sliced = slicer.slice("maze.3mf", slicer.config(MK3))
    assert report["print_hours"] == pytest.approx(sliced.minutes / 60, rel=0.2)
    assert report["filament_g"] == pytest.approx(grams(sliced.moves), rel=0.15)


def test_the_fit_test_takes_minutes(mazesmith, slicer):
    mazesmith("fit-test -o fit.3mf")
    assert 1 < slicer.slice("fit.3mf", slicer.config(MK3)).minutes < 45
