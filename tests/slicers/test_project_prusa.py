"""--project with PrusaSlicer's configs and projects, and our profiles in its own form."""
import math
import re
import zipfile

import numpy as np
import pytest

from hosts.prusa import CONFIG_PART, MK3, MMU, PrusaSlicer, parse_settings, settings_in
from support.gcode import layer_heights, points
from support.program import ROOT

pytestmark = pytest.mark.host

TRAY = "round --seed 7 --diameter 45"
TUNNEL = "cube --seed 7 --cells 2 --style tunnel"
ROUND_BED = ",".join(f"{60 * math.cos(i * math.pi / 36):.4f}x{60 * math.sin(i * math.pi / 36):.4f}"
                     for i in range(72))


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    slicer = PrusaSlicer(tmp_path_factory.mktemp("exported"))
    return {presets: slicer.config(presets).read_text() for presets in (MK3, MMU)}


@pytest.fixture
def config(exported, tmp_path):
    """Writes config.ini, as the slicer exported it but for some changes, and returns its text."""
    def write(presets=MK3, **changes):
        text = exported[presets]
        for key, value in changes.items():
            text, count = re.subn(f"^{key} = .*", f"{key} = {value}", text, flags=re.MULTILINE)
            assert count == 1
        (tmp_path / "config.ini").write_text(text, "utf-8")
        return text
    return write


@pytest.fixture
def slicer(tmp_path):
    return PrusaSlicer(tmp_path)


def middle_of(moves):
    printed = points(moves)[:, :2]
    return (printed.min(axis=0) + printed.max(axis=0)) / 2


def test_a_plain_3mf_has_no_printer_settings(mazesmith, tmp_path):
    mazesmith(f"{TUNNEL} --slicer prusa -o maze.3mf")
    with zipfile.ZipFile(tmp_path / "maze.3mf") as file:
        assert CONFIG_PART not in file.namelist()


def test_a_project_keeps_every_setting_but_the_mazes_and_the_printers_password(mazesmith, config, tmp_path):
    theirs = parse_settings(config(notes="Zoë's <a> & b; # c = d", printhost_apikey="secret"))
    report = mazesmith.report(f"{TRAY} --project config.ini -o maze.3mf")
    del theirs["printhost_apikey"], theirs["print_host"]
    assert settings_in(tmp_path / "maze.3mf") == theirs | {
        "layer_height": "0.15", "fill_density": "100%", "fill_pattern": "rectilinear", "skirts": "2"}
    assert (report["recipe"]["slicer"], report["recipe"]["bed"]) == ("prusa", "250x210")


@pytest.mark.parametrize("bed, middle", [("0x0,250x0,250x210,0x210", (125, 105)), (ROUND_BED, (0, 0)),
                                         ("-100x-80,100x-80,100x80,-100x80", (0, 0))],
                         ids=["corner", "round", "centred"])
def test_a_project_slices_as_it_is_in_the_middle_of_its_bed(mazesmith, config, slicer, bed, middle):
    config(bed_shape=bed, skirts=0, skirt_height=0, spiral_vase=1, temperature=207)
    mazesmith(f"{TRAY} --project config.ini -o maze.3mf")
    sliced = slicer.slice("maze.3mf")
    assert middle_of(sliced.moves) == pytest.approx(middle, abs=0.1)
    assert set(layer_heights(sliced.moves)) == {0.15}
    assert any(move.kind == "skirt/brim" for move in sliced.all_moves)
    assert "M104 S207" in sliced.text


def test_a_project_serves_like_an_exported_config(mazesmith, config, slicer):
    config(temperature=207)
    mazesmith(f"{TRAY} --project config.ini --layer-height 0.1 -o", "Saved & Zoë.3MF")
    mazesmith(f"{TRAY} -o maze.3mf --project", "Saved & Zoë.3MF")
    settings = slicer.slice("maze.3mf").settings
    assert (settings["printer_settings_id"], settings["temperature"], settings["layer_height"]) == (
        MK3.printer, "207", "0.15")


@pytest.mark.parametrize("command", ["remake old.3mf", "pack old.stl"])
def test_a_maze_made_for_another_bed_moves_to_the_projects(mazesmith, config, slicer, command):
    config()
    mazesmith(f"{TRAY} --bed 100x100 --slicer cura -o old.3mf -o old.stl")
    mazesmith(f"{command} --project config.ini -o maze.3mf")
    sliced = slicer.slice("maze.3mf")
    assert sliced.settings["printer_settings_id"] == MK3.printer
    assert middle_of(sliced.moves) == pytest.approx((125, 105), abs=0.1)


def test_pva_comes_from_the_soluble_extruder(mazesmith, config, slicer):
    config(MMU, filament_soluble="0,0,0,0,1")
    assert mazesmith.report(f"{TUNNEL} --project config.ini -o maze.3mf")["recipe"]["pva_extruder"] == 5
    sliced = slicer.slice("maze.3mf")
    assert {(move.tool, "support" in move.kind) for move in sliced.moves} == {(0, False), (4, True)}


@pytest.mark.parametrize("width, depth, place", [
    (250, 210, "wipe_tower_x = 110\nwipe_tower_y = 100\n"), (400, 300, ""), (200, 200, ""),
], ids=["on the maze", "by default on the maze", "by default off the bed"])
def test_the_wipe_tower_stands_aside_and_on_the_bed(mazesmith, config, slicer, width, depth, place):
    text = config(MMU, bed_shape=f"0x0,{width}x0,{width}x{depth},0x{depth}")
    (slicer.folder / "config.ini").write_text(re.sub(r"(?m)^wipe_tower_[xy] = .*\n", "", text) + place)
    mazesmith(f"{TUNNEL} --project config.ini -o maze.3mf")
    sliced = slicer.slice("maze.3mf")
    tower = points([move for move in sliced.all_moves if move.kind == "wipe tower"])
    assert points(sliced.moves)[:, 0].max() < tower[:, 0].min() < tower[:, 0].max() < width


def test_an_extruder_without_soluble_filament_gets_a_warning(mazesmith, config):
    config(MMU)
    assert "no soluble" not in str(mazesmith.report(f"{TUNNEL} --project config.ini")["warnings"])
    assert "no soluble filament in extruder 3" in str(
        mazesmith.report(f"{TUNNEL} --project config.ini --pva-extruder 3")["warnings"])


@pytest.mark.parametrize("presets, changes, words, named", [
    (MK3, {}, TUNNEL, "lattice"),
    (MMU, {}, f"{TUNNEL} --pva-extruder 6", "at most 5"),
    (MK3, {}, "round --diameter 211", "250 x 210"),
    (MK3, {"bed_shape": ROUND_BED}, "rect --size 90x90", "not a rectangle"),
    (MK3, {"max_print_height": 20}, "cube --cells 3", "taller"),
    (MK3, {}, "round --layer-height 0.5", "0.4 mm nozzle"),
    (MK3, {"printer_technology": "SLA"}, "round", "resin"),
    (MK3, {}, "round --slicer cura", "--slicer cura"),
    (MK3, {}, "round --open cura", "--open cura"),
    (MK3, {}, "round --bed 300x300", "250x210")], ids=range(10))
def test_what_the_printer_cannot_do_is_refused(mazesmith, config, tmp_path, presets, changes, words, named):
    config(presets, **changes)
    (tmp_path / "maze.3mf").write_text("older")
    message = mazesmith.error(2, f"{words} --project config.ini -o maze.3mf")
    assert named in message and "config.ini" in message
    assert (tmp_path / "maze.3mf").read_text() == "older"


def test_a_maze_as_large_as_the_bed_is_accepted_without_its_skirt(mazesmith, config):
    config()
    warning, = mazesmith.report("rect --size 250x210 --project config.ini")["warnings"]
    assert "leave it out (skirts = 0)" in warning
    assert not mazesmith.report("rect --size 250x210 --skirt 0 --project config.ini")["warnings"]


def test_a_project_needs_a_3mf(mazesmith, config):
    config()
    assert ".3mf" in mazesmith.error(2, "round --project config.ini -o maze.stl")


SAVED_AS = {
    "mark": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "blank lines": lambda text: ("\n" + text.replace("\n", " \n\n\t")).encode(),
    "capitals": lambda text: re.sub(r"(?m)^(\w+) = ", lambda key: key[1].upper() + "=", text).encode(),
}


@pytest.mark.parametrize("presets", [MK3, MMU], ids=["one extruder", "five"])
def test_configs_as_people_save_them_give_the_same_project(mazesmith, config, tmp_path, presets):
    text = config(presets, notes="Zoë")
    mazesmith(f"{TRAY} --project config.ini -o clean.3mf")
    for way, save in SAVED_AS.items():
        assert save(text) != text.encode()
        (tmp_path / "other.INI").write_bytes(save(text))
        mazesmith(f"{TRAY} --project other.INI -o other.3mf")
        assert (tmp_path / "other.3mf").read_bytes() == (tmp_path / "clean.3mf").read_bytes(), way


@pytest.mark.parametrize("line", [
    "notes = Zoë".encode("latin-1"), "notes = Лабиринт".encode("cp1251"), "notes = a\u00a0b\u00a0".encode(),
    b"cooling_perimeter_transition_distance = 10,10", b"machine_max_jerk_e = 4,5,4,5",
    b"notes = a ; b # c = d"])
def test_values_that_we_do_not_set_pass_through_byte_for_byte(mazesmith, config, tmp_path, line):
    key = line.split(b" = ")[0]
    lines = [old for old in config().encode().splitlines() if not old.startswith(key + b" =")]
    (tmp_path / "other.ini").write_bytes(b"\n".join([*lines, line]))
    mazesmith(f"{TRAY} --project other.ini -o maze.3mf")
    assert b"; " + line in zipfile.ZipFile(tmp_path / "maze.3mf").read(CONFIG_PART).split(b"\n")


@pytest.mark.parametrize("changes, named", [
    ({"nozzle_diameter": "0,4,0,4"}, "with a point"), ({"nozzle_diameter": "nan"}, "nozzle_diameter"),
    ({"max_print_height": "210,5"}, "max_print_height"),
    ({"bed_shape": "0x0,250,5x0,250,5x210"}, "bed_shape"),
    ({"bed_shape": ""}, "bed_shape"), ({"bed_shape": "0x0,1e99x0,0x9"}, "bed_shape"),
    ({"bed_shape": "0x0,0x0,0x0"}, "bed measures"), ({"skirts": "1\\nskirts = 2"}, "twice")])
def test_a_setting_that_cannot_be_read_is_named(mazesmith, config, changes, named):
    config(**changes)
    assert named in mazesmith.error(1, "round --project config.ini")


def test_a_file_that_is_no_whole_config_is_named_and_nothing_is_written(mazesmith, config, tmp_path):
    text = config().encode()
    mazesmith(f"{TRAY} -o plain.3mf -o mesh.stl")
    mazesmith(f"{TRAY} --project config.ini -o whole.3mf")
    files = {"empty.ini": b"", "short.ini": text[:text.index(b"wipe_tower =")], "preset.ini": b"skirts = 1\n",
             "bundle.ini": b"[print:Mine]\n" + text, "short.3mf": (tmp_path / "whole.3mf").read_bytes()[:-99],
             "noise.ini": np.random.default_rng(1).bytes(5000),
             "endless.ini": text + b"".join(b"key%d = 1\n" % i for i in range(100000))}
    for name, contents in files.items():
        (tmp_path / name).write_bytes(contents)
    (tmp_path / "folder").mkdir()
    with zipfile.ZipFile(tmp_path / "bomb.3mf", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bomb:
        with bomb.open(CONFIG_PART, "w") as part:
            for _ in range(257):
                part.write(bytes(1 << 20))
    for name in [*files, "plain.3mf", "mesh.stl", "missing.ini", "folder", "bomb.3mf"]:
        assert name in mazesmith.error(1, "round -o maze.3mf --project", name)
    assert not (tmp_path / "maze.3mf").exists()


@pytest.mark.parametrize("profile", sorted(path.name for path in (ROOT / "profiles").glob("*.ini")
                                           if "layer_height" in path.read_text()))
def test_a_print_profile_in_the_slicers_form_sets_the_same(mazesmith, config, slicer, tmp_path, profile):
    path = ROOT / "profiles/prusaslicer" / profile
    for_load, for_window = map(parse_settings, path.read_text().split("\n[print:"))
    assert for_load == for_window
    before = parse_settings(config(MMU))
    mazesmith("cube --seed 7 --cells 2 --project config.ini -o maze.3mf -o maze.stl --profile", path.stem)
    ours = settings_in(tmp_path / "maze.3mf")
    assert {key: value for key, value in ours.items() if before[key] != value}.items() <= for_load.items()
    assert for_load.items() <= ours.items()

    sliced = slicer.slice("maze.stl", "config.ini", path, options=["--center", "100,100"])
    assert for_load.items() <= sliced.settings.items()
    assert set(layer_heights(sliced.moves)) == {float(for_load["layer_height"])}
    assert {move.tool for move in sliced.moves} == ({0, 1} if path.stem == "pva" else {0})
