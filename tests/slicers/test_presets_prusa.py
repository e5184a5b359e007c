"""Presets that would ruin a maze or stop its slice, in the real PrusaSlicer."""
import cmath
import math
import re

import numpy as np
import pytest

from hosts.prusa import MK3, MMU, PrusaSlicer, settings_in
from support.gcode import grams, points
from support.printed import TINY_TRAY, faults, moved

pytestmark = pytest.mark.host

TUNNEL = "cube --seed 7 --cells 2 --style tunnel"
BED_MIDDLE = (125, 105)
SMALL_BED = "0x0,60x0,60x60,0x60"

RUINOUS = {
    "slicing_mode": ("close_holes", "narrow channels"),
    "slice_closing_radius": (2.5, "narrow channels"),
    "fuzzy_skin": ("all", "narrow channels"),
    "support_material_enforce_layers": (50, "supports"),
    "top_solid_layers": (0, "open floor"),
    "bottom_solid_layers": (0, "open floor"),
}


@pytest.fixture
def slicer(tmp_path):
    return PrusaSlicer(tmp_path)


def faults_of(sliced, report):
    return faults(moved(sliced.moves, *BED_MIDDLE), report)


def made_for(mazesmith, slicer, command, presets=MK3, **changes):
    """The report and the G-code of a project for a config with those changes."""
    report = mazesmith.report(f"{command} -o maze.3mf --project", slicer.config(presets, **changes))
    return report, slicer.slice("maze.3mf")


def warned_of(report, key):
    return any(key in warning for warning in report["warnings"])


@pytest.mark.parametrize("key", RUINOUS)
def test_each_of_these_settings_does_ruin_a_bare_mesh(mazesmith, slicer, key):
    value, fault = RUINOUS[key]
    report = mazesmith.report(f"{TINY_TRAY} -o maze.stl")
    sliced = slicer.slice("maze.stl", slicer.config(**{key: value}), options=["--center", "125,105"])
    assert fault in faults_of(sliced, report)


@pytest.mark.parametrize("profile", ["solid", "draft"])
@pytest.mark.parametrize("way", ["--bed 250x210", "--project config.ini"])
def test_all_of_them_together_leave_our_3mf_whole(mazesmith, slicer, profile, way):
    config = slicer.config(perimeters=0, **{key: value for key, (value, _) in RUINOUS.items()})
    report = mazesmith.report(f"{TINY_TRAY} --profile {profile} {way} -o maze.3mf")
    sliced = slicer.slice("maze.3mf", *([] if "project" in way else [config]))
    assert not faults_of(sliced, report)
    assert profile == "draft" or grams(sliced.moves) == pytest.approx(report["mass_g"], rel=0.05)


def test_a_vase_preset_gives_a_project_with_a_closed_floor(mazesmith, slicer):
    report, sliced = made_for(mazesmith, slicer, f"{TINY_TRAY} --profile draft", spiral_vase=1, perimeters=1,
                              top_solid_layers=0, fill_density="0%")
    assert not faults_of(sliced, report) and warned_of(report, "spiral_vase")


@pytest.mark.parametrize("key, value", [("xy_size_compensation", 0.6), ("xy_size_compensation", -0.4),
                                        ("gcode_resolution", 1)])
def test_a_project_undoes_and_names_a_shift_of_walls_that_is_no_calibration(mazesmith, slicer, key, value):
    report, sliced = made_for(mazesmith, slicer, TINY_TRAY, **{key: value})
    assert not faults_of(sliced, report) and warned_of(report, key)


def test_the_users_calibration_and_thick_shells_stay(mazesmith, slicer):
    theirs = {"xy_size_compensation": "-0.1", "elefant_foot_compensation": "0.3", "perimeters": "4",
              "extrusion_multiplier": "0.93", "top_solid_layers": "7"}
    report, sliced = made_for(mazesmith, slicer, f"{TINY_TRAY} --profile draft", **theirs)
    assert [each["field"] for each in report["warnings_for_forms"]] == ["diameter"]  # It has no real choice.
    assert theirs.items() <= sliced.settings.items()
    assert np.ptp(points(sliced.moves)[:, 0]) == pytest.approx(30 - 2 * 0.1 - 0.45, abs=0.05)
    assert not theirs.keys() & mazesmith.report("check maze.3mf")["settings"]["prusa"].keys()


@pytest.mark.parametrize("changes, words, key", [
    ({"xy_size_compensation": 0.15}, "--clearance 0.3", "xy_size_compensation"),
    ({"nozzle_diameter": 1.2}, "", "nozzle"),
])
def test_what_only_the_user_can_settle_is_named_and_left_alone(mazesmith, slicer, changes, words, key):
    report = mazesmith.report(f"{TINY_TRAY} {words} -o maze.3mf --project", slicer.config(**changes))
    assert warned_of(report, key)
    assert {key: str(value) for key, value in changes.items()}.items() <= settings_in(
        slicer.folder / "maze.3mf").items()


def test_a_line_no_wider_than_our_layers_does_not_stop_the_slice(mazesmith, slicer):
    report, sliced = made_for(mazesmith, slicer, f"{TINY_TRAY} --profile draft",
                              top_infill_extrusion_width=0.25)
    assert not faults_of(sliced, report) and warned_of(report, "top_infill_extrusion_width")


@pytest.mark.parametrize("width, changes, key, has_skirt", [
    (50, {"skirt_distance": 6}, "skirt_distance", True),
    (59, {}, "skirt", False),
    (50, {"brim_width": 8}, "brim_width", True),
    (48, {"raft_layers": 2, "raft_first_layer_expansion": 3, "skirt_distance": 2}, "skirt", False),
], ids=["far skirt", "no room", "brim", "raft"])
def test_skirt_and_brim_stay_on_the_bed(mazesmith, slicer, width, changes, key, has_skirt):
    report, sliced = made_for(mazesmith, slicer, f"rect --size {width}x20 --lid snap --part maze --seed 1 "
                              "--profile draft --skirt 2", bed_shape=SMALL_BED, **changes)
    laid = points([move for move in sliced.all_moves if move.kind != "custom"])[:, :2]
    assert laid.min() > 0.2 and laid.max() < 59.8 and warned_of(report, key)
    assert any(move.kind == "skirt/brim" for move in sliced.all_moves) == has_skirt


@pytest.mark.parametrize("x, y, angle", [(-30, 20, 0), (20, -10, 0), (10, 20, 90), (180, 205, 0)])
def test_the_whole_wipe_tower_is_on_the_bed(mazesmith, slicer, x, y, angle):
    config = slicer.config(MMU, wipe_tower_x=x, wipe_tower_y=y, wipe_tower_rotation_angle=angle)
    assert not mazesmith.report(f"{TUNNEL} -o maze.3mf --project", config)["warnings"]
    ours = {key.removeprefix("wipe_tower_"): value
            for key, value in settings_in(slicer.folder / "maze.3mf").items()}
    turn, width = cmath.rect(1, math.radians(float(ours["rotation_angle"]))), float(ours["width"])
    for corner in (0, width, width + 40j, 40j):
        place = complex(float(ours["x"]), float(ours["y"])) + turn * corner
        assert 0 < place.real < 250 and 0 < place.imag < 210


def test_a_pva_cube_slices_despite_sequential_printing_and_a_tower_off_the_bed(mazesmith, slicer):
    report, sliced = made_for(mazesmith, slicer, TUNNEL, MMU, complete_objects=1, wipe_tower_x=-30)
    laid = points([move for move in sliced.all_moves if move.kind != "custom"])[:, :2]
    assert (laid > 0).all() and (laid < (250, 210)).all() and warned_of(report, "complete_objects")
    assert any(move.kind == "wipe tower" for move in sliced.all_moves)


def test_a_tray_is_not_printed_in_pva(mazesmith, slicer):
    _, sliced = made_for(mazesmith, slicer, f"{TINY_TRAY} --profile draft", MMU, filament_soluble="1,1,0,0,0")
    assert {move.tool for move in sliced.moves} == {2}


@pytest.mark.parametrize("presets, changes, project", [
    (MK3, {}, False), (MK3, {"first_layer_height": 0.3, "raft_layers": 2}, True), (MMU, {}, True)],
    ids=["plain", "thick first layer and raft", "five extruders"])
def test_the_filament_changes_once_between_floor_and_walls(mazesmith, slicer, presets, changes, project):
    config = slicer.config(presets, **changes)
    way = "--project config.ini" if project else "--bed 250x210"
    report = mazesmith.report(f"{TINY_TRAY} --colour-change {way} -o maze.3mf")
    before, _ = re.split(r"(?m)^M600", slicer.slice("maze.3mf", *([] if project else [config])).text)
    last_of_floor, first_of_walls = map(float, re.findall(r"(?m)^;Z:(.*)", before)[-2:])
    half_a_layer = report["recipe"]["layer_height"] / 2
    assert last_of_floor - half_a_layer <= report["recipe"]["base"] < first_of_walls - half_a_layer


def test_a_printer_without_a_command_for_the_change_of_filament_is_named(mazesmith, slicer):
    config = slicer.config(color_change_gcode="")
    report = mazesmith.report(f"{TINY_TRAY} --colour-change --project", config)
    assert warned_of(report, "Color Change G-code")
