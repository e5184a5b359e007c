"""What spoils a print whose toolpaths look right: pauses, modes, blobs, layers and cuts."""
import math
import re

import numpy as np
import pytest

from support.slices import WALL_LAYERS, as_cura, as_prusaslicer, plain
from support.toolpaths import LAYER, absolute_moves, moves, placed

PAUSE_Z = 3
PARK = "G0 X10 Y10 Z20\n"


def paused(tray, pause, change=lambda text: text):
    """Relative E, with a pause above the floor. What follows it may be changed."""
    lines = placed(tray.lines)
    return plain(lines[lines[:, 4] <= PAUSE_Z]) + pause + change(moves(lines[lines[:, 4] > PAUSE_Z]))


def paused_absolute(tray, pause):
    """Absolute E. The pause may name the count as {e}."""
    text = absolute_moves(placed(tray.lines))
    at = text.rindex("G1 E", 0, text.index(f"Z{PAUSE_Z + LAYER:.3f}"))
    return text[:at] + pause.format(e=re.findall(r"E([\d.]+)", text[:at])[-1]) + text[at:]


def line_of(text, command):
    """The number of the last line that is just that."""
    return text[:text.rindex(f"\n{command}\n")].count("\n") + 2


def scaled_e(factor):
    return lambda text: re.sub(r"E([\d.]+)", lambda e: f"E{float(e[1]) * factor:.5f}", text)


HARMLESS = {
    "a retraction that is undone": f"G1 E-20\n{PARK}M0\nG1 E20\n",
    "a purge beside the maze": f"{PARK}M0\nG1 E80\n",
    "a change of filament": "M600\nG1 E0.4\n",
    "M83 after G90": "G91\nG1 Z8\nG90\nM83\n",
    "a nozzle that is heated again": "M104 S0\nM0\nM109 S210\n",
    "a heater that is set again": "TURN_OFF_HEATERS\nSET_HEATER_TEMPERATURE HEATER=extruder TARGET=210\n",
    "a macro that may heat": "M104 S0\nPAUSE\nWARM_UP\n",
    "an idle nozzle that cools": "M104 T1 S0\n",
    "motors that are homed again": "M84\nM0\nG28 X Y\n",
    "only the extruder's motor, and a timeout": "M84 E\nM18 S600\n",
    "a flow that is put back": f"{PARK}M221 S300\nG1 E5\nM221 S100\n",
    "a change of tool": "G1 E-30\nT0\nG1 E2\n",
    "inches and back": "G20\nG0 X1 Y1\nG21\n",
    "a moved origin, and homing": "G92 X0 Y0\nG28 X Y\n",
}


@pytest.mark.parametrize("name", HARMLESS)
def test_a_pause_that_puts_everything_back_leaves_no_doubt(check, tray, name):
    report = check(as_prusaslicer(paused(tray, HARMLESS[name])))
    assert (report["verdict"], report["line"]) == ("passes", "A 3 mm ball gets through.")


@pytest.mark.parametrize(
    "flavour, printer, verdict",
    [("marlin2", "MK4S", "fails"), ("smoothie", "", "fails"), ("marlin", "ENDER3", "doubt"),
     ("marlin", "MK3S", "passes"), ("marlin2", "MK3.9", "fails"), ("klipper", "", "passes"),
     ("reprapfirmware", "", "passes"), ("teacup", "", "doubt")],
)
def test_g90_ends_m83_only_in_some_firmwares(check, tray, flavour, printer, verdict):
    text = as_prusaslicer(paused(tray, "G91\nG1 Z8\nG90\n"), flavour, printer)
    report = check(text)
    assert report["verdict"] == verdict
    assert verdict == "passes" or f"G90 in line {line_of(text, 'G90')} " in report["line"]


@pytest.mark.parametrize(
    "pause, flavour, verdict",
    [
        ("M83\nG1 E-5\nG1 E5\nM82\nG92 E{e}\n", "marlin2", "passes"),
        ("M83\nG1 E-5\nG1 E5\nG90\n", "marlin2", "passes"),
        ("M83\nG1 E-5\nG1 E5\nG90\n", "klipper", "fails"),
        ("SAVE_GCODE_STATE NAME=p\nG91\nM83\nM221 S50\nG1 E-5\nG1 E5\nG92 E0\nRESTORE_GCODE_STATE NAME=p\n",
         "marlin", "passes"),
        ("SAVE_GCODE_STATE\nM83\nRESTORE_GCODE_STATE\n", "marlin2", "doubt"),
        ("SAVE_GCODE_STATE NAME=a\nM83\nSAVE_GCODE_STATE NAME=b\nRESTORE_GCODE_STATE NAME=b\n", "klipper",
         "fails"),
        ("M120\nM83\nG91\nG1 Z5\nM121\n", "reprapfirmware", "passes"),
        ("M83\n", "marlin2", "fails"),
    ],
)
def test_absolute_e_is_restored_as_each_firmware_does_it(check, tray, pause, flavour, verdict):
    report = check(as_prusaslicer(paused_absolute(tray, pause), flavour))
    assert report["verdict"] == verdict, report["line"]


@pytest.mark.parametrize("command",
                         ["M82", "M221 S40", "M221 S250", "M200 D1.75", "G92 X0", "M104 S0", "M104 T0 S0",
                          "M81", "M112"])
def test_a_command_that_is_left_in_force_fails_and_is_named_with_its_line(check, tray, command):
    text = as_prusaslicer(paused(tray, command + "\n"))
    report = check(text)
    assert not report["passed"] and f"he {command} in line {line_of(text, command)} " in report["line"]


@pytest.mark.parametrize("command", ["M104 S0", "M104 S120", "M109 R0", "TURN_OFF_HEATERS",
                                     "SET_HEATER_TEMPERATURE HEATER=extruder TARGET=0"])
def test_klippers_own_commands_do_not_hide_a_cold_nozzle(check, tray, command):
    pause = f"M104 S210\n{command}\nPAUSE\nSET_VELOCITY_LIMIT ACCEL=500\nEXCLUDE_OBJECT_START NAME=a\n"
    report = check(as_prusaslicer(paused(tray, pause), "klipper"))
    assert not report["passed"] and f"The {command} in line" in report["line"]


def test_motors_that_were_off_leave_a_doubt_until_the_axes_are_homed(check, tray):
    report = check(as_prusaslicer(paused(tray, "M84\nM0\n")))
    assert report["verdict"] == "doubt" and "M84" in report["line"]


def test_a_mode_that_is_wrong_from_the_start_is_named(check, tray):
    lines = placed(tray.lines)
    absolute = re.sub(r"E([\d.]+)", lambda e: f"E{float(e[1]) + 100:.5f}", absolute_moves(lines)[4:])
    for mode, body in ("M82", "G92 E99\n" + moves(lines)), ("M83", absolute):
        report = check(as_cura(f"{mode}\n{body}"))
        assert not report["passed"] and f"the {mode} in line 4 does not suit" in report["line"]


def test_the_end_code_is_not_blamed_for_a_scaled_maze(check, tray):
    report = check(as_cura(plain(placed(tray.lines, scale=(0.6, 0.6))) + "G91\nG1 X-20 Y-20 E-5\n"))
    assert "Likely cause: the maze is scaled" in report["line"]


@pytest.mark.parametrize("start_code",
                         ["G0 Z0.2\nG1 X50 E5\n", "G92 Z-5\nG1 Z0.5\nM132 X Y Z\nG1 X20 A12\n"])
def test_a_priming_line_changes_nothing_of_the_first_layer(check, tray, start_code):
    text = as_cura(plain(placed(tray.lines))).replace(";LAYER:0", start_code + ";LAYER:0")
    assert check(text)["verdict"] == "passes"


def test_curas_pause_that_comes_back_a_layer_too_high_is_a_doubt(check, tray):
    lines = placed(tray.lines)
    layers = [f";LAYER:{number}\n" + moves(lines[lines[:, 4] == z])
              for number, z in enumerate(np.unique(lines[:, 4]))]
    text = as_cura("M83\n" + "".join(layers))
    assert check(text)["verdict"] == "passes"
    report = check(text.replace("Z3.000", "Z3.250"))
    assert report["verdict"] == "doubt" and "Z 3.3, two layers are printed at one height" in report["line"]


@pytest.mark.parametrize("write", [as_prusaslicer, as_cura])
@pytest.mark.parametrize("factor", [0, 0.2])
def test_a_layer_that_is_starved_in_part_is_a_doubt(check, tray, write, factor):
    lines = placed(tray.lines)
    starved = (lines[:, 4] == 4) & (lines[:, 0] < 100)
    body = "".join(scaled_e(factor if is_starved else 1)(moves([line]))
                   for line, is_starved in zip(lines, starved))
    report = check(write("M83\n" + body))
    assert report["verdict"] == "doubt" and "Z 4, part of the layer" in report["line"], report["line"]


def test_walls_of_one_wide_line_are_not_taken_for_a_flood(check, tray):
    """Cura 5 prints them so, and states no widths."""
    cells, half = tray.cells, 2.5
    doors = {tuple(cells[link].mean(axis=0)) for link in tray.report["links"]}
    sides = {(x + dx, y + dy, abs(dy), abs(dx)) for x, y in cells
             for dx, dy in ((half, 0), (-half, 0), (0, half), (0, -half)) if (x + dx, y + dy) not in doors}
    walls = np.array([(x - a, y - b, x + a, y + b, z) for z in WALL_LAYERS for x, y, a, b in sorted(sides)])
    floor = tray.lines[tray.lines[:, 4] < WALL_LAYERS[0]]
    report = check(as_cura(plain(placed(floor)) + scaled_e(2.2)(moves(placed(walls)))))
    assert report["verdict"] == "passes", report["line"]


@pytest.mark.parametrize("command", ["G10", "M92 E200", "SET_GCODE_OFFSET Z=1", "M221 S122"])
def test_a_command_whose_harm_the_file_does_not_tell_is_a_doubt(check, tray, command):
    text = as_cura(paused(tray, command + "\n"))
    report = check(text)
    assert report["verdict"] == "doubt"
    assert f"the {command} in line {line_of(text, command)} " in report["line"]


def test_mach3s_a_axis_is_a_doubt_and_fails_with_relative_distances(check, tray):
    report = check(as_prusaslicer(absolute_moves(placed(tray.lines)).replace(" E", " A"), "mach3"))
    assert report["verdict"] == "doubt" and "by the A axis" in report["line"]
    report = check(as_prusaslicer(plain(placed(tray.lines)).replace(" E", " A"), "mach3"))
    assert not report["passed"] and "by the A axis" in report["line"]


def test_a_layer_that_is_printed_where_the_nozzle_was_parked_fails(check, tray):
    report = check(as_prusaslicer(paused(tray, "M0\n", lambda text: text.replace("Z3.250", "Z23.250"))))
    assert not report["passed"] and "printed on air" in report["line"]


@pytest.mark.parametrize("command", ["G91", "G20"])
def test_a_mode_that_sends_the_nozzle_off_the_bed_is_named(mazesmith, tray, command):
    (mazesmith.folder / "x.gcode").write_text(as_prusaslicer(paused(tray, command + "\n")))
    assert f"the {command} in line" in mazesmith.run("check --gcode x.gcode", tray.path).stderr


@pytest.mark.parametrize("write", [as_prusaslicer, as_cura])
@pytest.mark.parametrize("factor, verdict", [(0.4, "fails"), (0.7, "doubt"), (0.95, "passes"),
                                             (1.1, "passes"), (1.5, "doubt"), (2.2, "fails")])
def test_too_little_or_too_much_filament_after_a_pause_is_measured(check, tray, write, factor, verdict):
    report = check(write(paused(tray, "M0\n", scaled_e(factor))))
    assert report["verdict"] == verdict, report["line"]
    if verdict != "passes":
        assert int(re.search(r"gets (\d+)% of the plastic", report["line"])[1]) == pytest.approx(
            100 * factor, rel=0.1)


@pytest.mark.parametrize("length, verdict", [(0.4, "passes"), (3, "doubt"), (30, "fails")])
@pytest.mark.parametrize("move", ["", " X103.3"])
def test_a_blob_on_the_maze_is_told_with_its_place(check, tray, move, length, verdict):
    report = check(as_prusaslicer(paused(tray, f"G0 X103 Y96 Z3.25\nG1{move} E{length}\n")))
    assert report["verdict"] == verdict, report["line"]
    if verdict == "fails":
        assert "feeds 30 mm" in report["line"] and math.dist(report["fault"]["place"], (103, 96, 3.25)) < 0.5


def test_a_count_that_is_reset_in_absolute_e_makes_a_blob(check, tray):
    report = check(as_cura(paused_absolute(tray, "G92 E-500\n")))
    assert not report["passed"] and "as a blob" in report["line"]


@pytest.mark.parametrize("length, verdict", [(1, "passes"), (5, "doubt"), (20, "fails")])
def test_a_retraction_that_is_not_undone_starves_the_next_lines(check, tray, length, verdict):
    pause = f"G1 E-{length + 4}\n{PARK}M0\nG1 E4\n"
    report = check(as_prusaslicer(paused(tray, pause)))
    assert report["verdict"] == verdict, report["line"]
    assert verdict != "fails" or f"by {length} mm" in report["line"]


@pytest.mark.parametrize("write", [as_prusaslicer, as_cura])
@pytest.mark.parametrize("lowest, count", [(0.5, 1), (1, 1), (3, 1), (3, 2), (4, 5), (5.75, 1)])
def test_a_missing_layer_fails(check, tray, write, lowest, count):
    lines = placed(tray.lines)
    gone = (lines[:, 4] >= lowest) & (lines[:, 4] < lowest + count * LAYER)
    report = check(write(plain(lines[~gone])))
    assert gone.any() and not report["passed"] and "missing" in report["line"], report["line"]
    assert report["fault"]["place"][2] == pytest.approx(lowest + count * LAYER, abs=0.6)


def test_a_missing_first_layer_is_a_doubt(check, tray):
    lines = placed(tray.lines)
    report = check(as_prusaslicer(plain(lines[lines[:, 4] > LAYER])))
    assert report["verdict"] == "doubt" and "begins above the bed" in report["line"]


def test_missing_top_layers_are_at_least_a_doubt(check, tray):
    lines = placed(tray.lines)
    report = check(as_prusaslicer(plain(lines[lines[:, 4] <= 5.25])))
    assert report["verdict"] != "passes" and "top layers are missing" in report["line"]


@pytest.mark.parametrize("write", [as_prusaslicer, as_cura])
def test_a_file_that_is_cut_anywhere_is_named_as_cut_short(check, tray, write):
    body = plain(placed(tray.lines))
    text = write(body)
    end_of_moves = text.index(body) + len(body)
    for size in [*np.linspace(90, end_of_moves, 9).astype(int), end_of_moves - 7]:
        report = check(text[:size])
        assert not report["passed"] and report["line"].startswith("The file is cut short"), size


def test_a_cut_in_the_settings_after_the_last_move_is_a_doubt(check, tray):
    report = check(as_prusaslicer(plain(placed(tray.lines)))[:-40])
    assert report["verdict"] == "doubt" and "cut short" in report["line"]


def test_a_run_of_zeros_is_damage(check, tray):
    text = as_cura(plain(placed(tray.lines)))
    report = check(text[:-2000] + "\0" * 512 + text[-1488:])
    assert not report["passed"] and "damaged at line" in report["line"]


@pytest.mark.parametrize("diameter", [1.75, 2.85])
@pytest.mark.parametrize("layers_in_one", [1, 2])
def test_the_spacing_of_the_lines_tells_the_filaments_diameter(check, tray, diameter, layers_in_one):
    lines = placed(tray.lines)
    lines = lines[np.round(lines[:, 4] / LAYER) % layers_in_one == 0]
    report = check(as_cura("M83\n" + scaled_e(layers_in_one)(moves(lines, diameter))))
    assert report["verdict"] == ("passes" if diameter == 1.75 else "doubt")
    assert 0.44 < report["line_width_mm"] < 0.52


@pytest.mark.parametrize("flow, words", [(0.4, "taken for 2.85 mm"), (0.55, "about 55% of the plastic")])
def test_a_low_flow_does_not_pass_for_thick_filament(check, tray, flow, words):
    report = check(as_cura(scaled_e(flow)(plain(placed(tray.lines)))))
    assert report["verdict"] == "doubt" and words in report["line"], report["line"]


def test_a_stated_diameter_overrules_the_guess(check, tray):
    text = as_cura("M83\n" + moves(placed(tray.lines), 2.85))
    assert check(text, "--filament=2.85")["verdict"] == "passes"
    assert not check(text, "--filament=1.75")["passed"]


def test_a_flow_that_is_wrong_from_the_start_is_a_doubt(check, tray):
    report = check(as_cura(scaled_e(1.6)(plain(placed(tray.lines)))))
    assert report["verdict"] == "doubt" and re.search("get about (159|160)% of the plastic", report["line"])
