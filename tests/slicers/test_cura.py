"""Our 3MF files and profiles in the real Cura, without the plugin."""
import configparser
import itertools

import numpy as np
import pytest
from shapely.geometry import box

from hosts.cura import ONE_EXTRUDER, TWO_EXTRUDERS, Cura
from hosts.cura_toolpaths import distances_to_the_balls_way, model_moves, of_tool, reaches
from support import ball, gcode
from support.program import PATH, ROOT

pytestmark = pytest.mark.host

HALF_A_LINE = 0.2
LONGEST_REACH = 0.42  # sideways from a line to the one below it, as measured in Cura 4.13
LONGEST_PVA_REACH = 3.5  # over its own sparse infill; up to 3.2, depending on where the cube stands


@pytest.fixture(scope="module")
def cura(tmp_path_factory):
    with Cura(tmp_path_factory.mktemp("cura")) as running:
        yield running


def test_the_default_maze_lands_on_the_bed_and_prints_solid_without_supports(cura, mazesmith, tmp_path):
    report = mazesmith.report("round --seed 7 -o maze.3mf")
    cura.use_printer(ONE_EXTRUDER)
    cura.set_setting("support_enable", True)
    cura.set_setting("support_angle", 0, 0)
    cura.set_setting("infill_sparse_density", 10, 0)
    for key in ("top_thickness", "bottom_thickness"):
        cura.set_setting(key, 0.2, 0)
    settings = cura.changed_settings()
    cura.open(tmp_path / "maze.3mf")

    model, = cura.models()
    assert not model["outside"] and model["low"][2] == pytest.approx(0, abs=0.001)
    assert cura.changed_settings() == settings and cura.printer() == ONE_EXTRUDER
    moves = model_moves(cura, tmp_path / "maze.gcode")
    assert gcode.grams(moves) == pytest.approx(report["mass_g"], rel=0.05)
    assert not [move for move in moves if "support" in move.kind]
    layer = cura.setting("layer_height")
    walls = gcode.points([move for move in moves if move.z - layer / 2 > report["recipe"]["base"] + 0.01])
    assert len(set(walls[:, 2])) == 20, "every layer of the 4 mm walls"
    assert ball.room_beside_the_way(walls, report) > report["recipe"]["ball"] / 2 + HALF_A_LINE


@pytest.mark.parametrize("pva_extruder, cells", [(2, "3"), (1, "2x3x2")])
def test_only_pva_prints_in_the_tunnels_and_every_overhang_rests_on_it(cura, mazesmith, tmp_path,
                                                                       pva_extruder, cells):
    report = mazesmith.report("cube --style tunnel --part maze --slicer cura --seed 5 -o cube.3mf --cells",
                              cells,
                              "--pva-extruder", pva_extruder)
    cura.use_printer(TWO_EXTRUDERS)
    cura.load_pva(pva_extruder - 1)
    cura.choose_quality("fast")  # 0.15 mm layers
    cura.open(tmp_path / "cube.3mf")

    model, = cura.models()
    assert not model["outside"] and "PVA" in model["parts"][1]["name"]
    moves = model_moves(cura, tmp_path / "cube.gcode")
    pva, build = of_tool(moves, pva_extruder - 1), of_tool(moves, 2 - pva_extruder)
    assert distances_to_the_balls_way(build, report).min() > report["recipe"]["ball"] / 2 + HALF_A_LINE
    assert np.count_nonzero(distances_to_the_balls_way(pva, report) < 2) > 100 * len(report["cells"])
    assert reaches(build, under=build).max() > 3, "without the PVA, ceilings would hang in the air"
    assert reaches(build, under=moves).max() < LONGEST_REACH
    assert reaches(pva, under=moves).max() < LONGEST_PVA_REACH
    assert gcode.grams(build, 2.85) == pytest.approx(report["mass_g"], rel=0.08)
    assert gcode.grams(pva, 2.85) < 0.8 * report["mass_g"]


def test_a_tunnel_cube_comes_with_caps_that_print_in_the_build_material(cura, mazesmith, tmp_path):
    report = mazesmith.report("cube --cells 2 --style tunnel --slicer cura --seed 5 -o cube.3mf")
    cura.use_printer(TWO_EXTRUDERS)
    cura.load_pva(1)
    cura.choose_quality("fast")
    cura.open(tmp_path / "cube.3mf")

    outlines = [box(*model["low"][:2], *model["high"][:2]) for model in cura.models() if not model["outside"]]
    assert len(outlines) == len(report["parts"]) > 1
    assert not any(a.intersects(b) for a, b in itertools.combinations(outlines, 2))
    moves = gcode.read_moves(cura.slice(tmp_path / "cube.gcode"))
    build = [move for move in of_tool(moves, 0) if move.kind.startswith(("wall", "skin", "fill"))]
    assert gcode.grams(build, 2.85) == pytest.approx(sum(part["mass_g"] for part in report["parts"]),
                                                     rel=0.08)


def test_a_packed_model_rests_on_its_pva(cura, mazesmith, tmp_path):
    mazesmith("cube --cells 2 --style skeleton --seed 2 -o rods.stl")
    mazesmith("pack rods.stl --supports pva --slicer cura -o rods.3mf")
    cura.use_printer(TWO_EXTRUDERS)
    cura.load_pva(1)
    cura.choose_quality("fast")
    cura.open(tmp_path / "rods.3mf")

    moves = model_moves(cura, tmp_path / "rods.gcode")
    build = of_tool(moves, 0)
    assert reaches(build, under=build).max() > 3 and reaches(build, under=moves).max() < 0.6


def test_the_lattice_prints_with_one_extruder_and_each_layer_rests_on_the_last(cura, mazesmith, tmp_path):
    report = mazesmith.report("cube --cells 3 --part maze --seed 5 -o cube.3mf")
    cura.use_printer(ONE_EXTRUDER)
    cura.open(tmp_path / "cube.3mf")

    moves = model_moves(cura, tmp_path / "cube.gcode")
    assert {move.tool for move in moves} == {0}
    assert not [move for move in moves if "support" in move.kind]
    assert distances_to_the_balls_way(moves, report).min() > report["recipe"]["ball"] / 2
    assert reaches(moves, under=moves).max() < 0.6
    assert gcode.grams(moves) == pytest.approx(report["mass_g"], rel=0.08)


@pytest.mark.parametrize("printer, quality_type, names", [
    (TWO_EXTRUDERS, "normal", ["solid", "draft", "pva"]),
    (ONE_EXTRUDER, "standard", ["solid", "draft"]),
])
def test_imported_profiles_give_the_settings_of_the_ini_files(cura, printer, quality_type, names):
    cura.use_printer(printer)
    if printer == TWO_EXTRUDERS:
        cura.load_pva(1)
    for name in names:
        ini = configparser.ConfigParser()
        ini.read_string("[all]\n" + (ROOT / f"profiles/{name}.ini").read_text())
        wanted = ini["all"]
        path = PATH.parents[1] / f"profiles/cura/mazesmith-{name}-{quality_type}.curaprofile"
        result = cura.import_profile(path)
        assert result["status"] == "ok", result
        cura.choose_profile(path.stem)

        assert cura.setting("layer_height") == float(wanted["layer_height"])
        assert cura.setting("infill_sparse_density", 0) == int(wanted["infill"])
        assert cura.setting("adhesion_type") == "skirt"
        assert cura.setting("skirt_line_count", 0) == int(wanted["skirt"])
        assert cura.setting("support_enable") == ("supports" in wanted)
        assert int(cura.setting("support_extruder_nr")) == int(wanted.get("pva_extruder", 1)) - 1
