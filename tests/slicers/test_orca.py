"""Our files for OrcaSlicer and Bambu Studio, judged by a reader that follows their loader's rules."""
import json
import os
import subprocess
import zipfile

import numpy as np
import pytest

from hosts import orca
from support import mesh, projects
from support.program import ROOT

SAVED_BY_BAMBU = ROOT / "tests/data/bambu/a1-box.3mf"
TRAY = "round --diameter 50 --seed 7"
TUNNEL = "cube --cells 2 --style tunnel --seed 3 --part maze"

# OrcaSlicer's projects differ from Bambu Studio's by settings of its own.
OF_ORCA = {"skirt_speed": "50", "make_overhang_printable": "0", "notes": "Zoë's\u00a0<a> & \"b\"; 10,10"}
WITH_PVA = {"filament_settings_id": ["PLA", "PLA", "PVA"], "filament_type": ["PLA", "PLA", "PVA"],
            "filament_soluble": ["0", "0", "1"], "filament_colour": ["#000000"] * 3}
EXCLUDED_CORNER = {"bed_exclude_area": ["0x0", "18x0", "18x28", "0x28"]}


@pytest.fixture
def save(tmp_path):
    """Writes theirs.3mf as OrcaSlicer would, with some settings changed, and returns all its settings."""
    def write(**changes):
        settings = {**orca.project_settings(SAVED_BY_BAMBU), **OF_ORCA, **changes}
        mesh.rewrite_3mf(SAVED_BY_BAMBU, tmp_path / "theirs.3mf", lambda _: json.dumps(settings),
                         orca.PROJECT_SETTINGS)
        return settings
    return write


def made(mazesmith, command, *more, **loading):
    report = mazesmith.report(command, *more, "-o", "m.3mf")
    return report, orca.load(mazesmith.folder / "m.3mf", **loading)


# ---- Plain files ----

@pytest.mark.parametrize("command, layers, infill", [
    (TRAY, "0.15", "100%"), (f"{TRAY} --profile draft", "0.25", "15%"),
    (f"{TRAY} --slicer cura", "0.15", "100%"),
    (f"{TRAY} --lid snap --part all --count 2", "0.15", "100%"),
    ("cube --cells 2 --part maze --layer-height 0.1", "0.1", "100%")])
def test_every_object_of_a_plain_file_has_its_settings(mazesmith, command, layers, infill):
    _, objects = made(mazesmith, command)
    assert len({each.name for each in objects}) == (4 if "count" in command else 1)
    for each in objects:
        assert {"layer_height": layers, "sparse_infill_density": infill, "enable_support": "0",
                "slicing_mode": "regular", "fuzzy_skin": "none"}.items() <= each.settings.items()
        assert (each.settings.get("sparse_infill_pattern") == "zig-zag") == (infill == "100%")
        assert ("top_shell_layers" in each.settings) == (infill != "100%")
        assert not each.ranges and not each.parts[0].painted.any()
    assert orca.project_settings(mazesmith.folder / "m.3mf") is None


def test_a_label_cannot_send_the_file_to_the_other_loader(mazesmith):
    made(mazesmith, "rect --size 90x60 --label PrusaSlicer")
    assert mazesmith.report("remake m.3mf -o again.3mf")["recipe"]["label"] == "PrusaSlicer"


@pytest.mark.parametrize("slicer", ["orca", "bambu"])
def test_the_layers_and_infill_are_kept_when_only_the_geometry_is_imported(mazesmith, slicer):
    report, (tray,) = made(mazesmith, f"{TRAY} --slicer {slicer}", geometry_only=True)
    for z in (0, report["size_mm"][2] - 0.01):
        settings = orca.settings_at(tray, z)
        assert (settings["layer_height"], settings["sparse_infill_density"]) == ("0.15", "100%")


def filaments_named(objects):
    layers = [settings for each in objects
              for settings in (each.settings, *(part.settings for part in each.parts),
                               *(own for *_, own in each.ranges))]
    return {int(value) for settings in layers for key, value in settings.items()
            if key == "extruder" or key.endswith("_filament")} - {0}


@pytest.mark.parametrize("command", [
    *(f"{TRAY} --colour-change --slicer {slicer}" for slicer in ("none", "prusa", "cura", "orca", "bambu")),
    *(f"{TUNNEL} --slicer {slicer} --pva-extruder {pva}" for slicer in ("prusa", "cura") for pva in (1, 2)),
    f"{TRAY} --colour-change --project theirs.3mf --slicer bambu",
    f"{TRAY} --colour-change --project two.ini"])
def test_no_file_names_a_filament_that_is_neither_known_nor_asked_for(mazesmith, save, command):
    save()
    projects.write_prusa(mazesmith.folder / "two.ini", nozzle_diameter="0.4,0.4,0.4",
                         filament_soluble="1,0,0")
    _, objects = made(mazesmith, command)
    assert filaments_named(objects) == {1}
    assert all(each.settings["enable_support"] == "0" for each in objects)
    assert not [part for each in objects for part in each.parts if "PVA" in part.name and part.is_printed]


def test_with_one_spool_the_summary_gives_the_layer_to_pause_at(mazesmith):
    summary = mazesmith(f"{TRAY} --colour-change --slicer bambu")
    assert "before layer 14" in summary and "Add Pause" in summary


def test_pva_for_bambu_must_be_asked_for(mazesmith):
    assert "--supports pva" in mazesmith.error(2, f"{TUNNEL} --slicer bambu")
    report = mazesmith.report(f"{TUNNEL} --slicer bambu --pva-extruder 2 -o m.3mf")
    assert "filament 2 in the list" in str(report["warnings"])
    mazesmith(report["command"].removeprefix("mazesmith "))
    mazesmith("remake m.3mf -o again.3mf")


@pytest.mark.parametrize("slicer", ["orca", "bambu"])
def test_the_summary_warns_against_importing_only_the_geometry_of_a_file_with_pva(mazesmith, slicer):
    assert "Import geometry only" in mazesmith(f"{TUNNEL} --supports pva --slicer {slicer}")


@pytest.mark.parametrize("slicer", ["orca", "bambu"])
def test_pva_supports_touch_the_cube_and_come_from_the_named_filament(mazesmith, slicer):
    _, (cube,) = made(mazesmith, f"{TUNNEL} --slicer {slicer} --pva-extruder 3")
    assert {"enable_support": "1", "support_filament": "3", "support_interface_filament": "3",
            "support_top_z_distance": "0",
            "support_on_build_plate_only": "0"}.items() <= cube.settings.items()
    body, = cube.parts
    assert body.filament == 1 and body.painted.any()
    assert (mesh.normals(body.triangles[body.painted])[:, 2] < 0).all()


def test_files_with_ranges_pass_strict_lib3mf(mazesmith):
    mazesmith(f"{TRAY} --slicer bambu --colour-change -o m.3mf")
    line = subprocess.check_output(["node", ROOT / "tests/node/strict_read.cjs", "m.3mf"],
                                   cwd=mazesmith.folder,
                                   env={**os.environ, "NODE_PATH": str(ROOT / "build-node/node_modules")})
    assert json.loads(line)["warnings"] == 0


@pytest.mark.parametrize("slicer, program", [("orca", "orca-slicer"), ("bambu", "bambu-studio")])
def test_open_hands_over_the_path_and_no_flag(home, tmp_path, slicer, program):
    path = home.stand_in(program)
    home(f"{TUNNEL} --supports pva --open {slicer} -o m.3mf")
    assert home.call() == [str(path), str(tmp_path / "m.3mf")]
    assert orca.load(tmp_path / "m.3mf")[0].parts[0].painted.any()


# ---- Projects ----

def test_a_project_keeps_every_setting_but_the_mazes_and_the_private_ones(mazesmith, save):
    private = dict.fromkeys(["print_host", "print_host_webui", "printhost_apikey", "printhost_password",
                             "flashforge_serial_number"], "not-for-sharing")
    theirs = save(**private)
    report, (tray,) = made(mazesmith, f"{TRAY} --project theirs.3mf")
    ours = orca.project_settings(mazesmith.folder / "m.3mf")
    listed = ours.pop("different_settings_to_system")
    changed = {key: value for key, value in ours.items() if theirs[key] != value}
    assert changed == {"layer_height": "0.15", "sparse_infill_density": "100%",
                       "sparse_infill_pattern": "zig-zag", "skirt_loops": "2"}
    assert set(listed[0].split(";")) == {"brim_type", "brim_width", *changed}
    assert theirs.keys() - ours.keys() == {"different_settings_to_system", *private, *(
        key for key in theirs if key.startswith("printhost_"))}
    with zipfile.ZipFile(mazesmith.folder / "m.3mf") as archive:
        assert not [name for name in archive.namelist()
                    if "plate_" in name or b"DesignerUserId" in archive.read(name)]
    assert (report["recipe"]["slicer"], report["warnings"]) == ("orca", [])
    assert np.mean(mesh.bounds(tray.parts[0].triangles), axis=0)[:2] == pytest.approx([128, 128], abs=0.01)


def test_a_bambu_project_gives_a_plain_file_for_its_bed(mazesmith):
    report, (tray,) = made(mazesmith, f"{TRAY} --project", SAVED_BY_BAMBU)
    assert (report["recipe"]["slicer"], report["recipe"]["bed"]) == ("bambu", "256x256")
    assert tray.ranges and orca.project_settings(mazesmith.folder / "m.3mf") is None


def test_vase_mode_is_turned_off_for_orca_and_named_for_bambu(mazesmith, save):
    save(spiral_mode="1", top_shell_layers="0", xy_hole_compensation="-0.5")
    for slicer, words in (("bambu", "in Bambu Studio, turn it off (spiral_mode = 0)"),
                          ("orca", "the file will turn it off (spiral_mode = 0)")):
        report, (tray,) = made(mazesmith, f"{TRAY} --profile draft --project theirs.3mf --slicer {slicer}")
        assert words in str(report["warnings"])
        in_forms = " ".join(warning["message"] for warning in report["warnings_for_forms"])
        assert "Vase mode" in in_forms and "_" not in in_forms and "=" not in in_forms
        assert int(tray.settings["top_shell_layers"]) >= 4 and tray.settings["xy_hole_compensation"] == "0"
    assert orca.project_settings(mazesmith.folder / "m.3mf")["spiral_mode"] == "0"


def test_pva_comes_from_the_soluble_filament_and_the_tower_is_on_the_bed(mazesmith, save):
    save(**WITH_PVA, wipe_tower_x=["-30", "15"])
    report, (cube,) = made(mazesmith, f"{TUNNEL} --project theirs.3mf")
    assert cube.settings["support_filament"] == "3" and not report["warnings"]
    first_plate, second_plate = map(float, orca.project_settings(mazesmith.folder / "m.3mf")["wipe_tower_x"])
    assert mesh.bounds(cube.parts[0].triangles)[1][0] < first_plate < 256 - 35 and second_plate == 15


@pytest.mark.parametrize("slicer", ["orca", "bambu"])
def test_the_walls_take_a_second_filament_that_is_no_pva_and_the_summary_agrees(mazesmith, save, slicer):
    command = f"{TRAY} --colour-change --project theirs.3mf --slicer {slicer}"
    save(**{**WITH_PVA, "filament_type": ["PLA", "PVA", "PLA"], "filament_soluble": ["0", "1", "0"]})
    report, (tray,) = made(mazesmith, command)
    base, top = report["recipe"]["base"], report["size_mm"][2]
    filaments = [orca.settings_at(tray, z)["extruder"] for z in (0, base - 0.01, base, top - 0.01)]
    assert filaments == ["1", "1", "3", "3"] and not report["warnings"]
    assert "filament 3" in mazesmith(command)

    save(filament_settings_id=["PLA", "PVA"], filament_type=["PLA", "PVA"], filament_soluble=["0", "1"])
    assert filaments_named(made(mazesmith, command)[1]) == {1} and "Add Pause" in mazesmith(command)


@pytest.mark.parametrize("changes, words, status, named", [
    ({}, TUNNEL, 2, "two filaments"), (WITH_PVA, f"{TUNNEL} --pva-extruder 4", 2, "at most 3"),
    (EXCLUDED_CORNER, "rect --size 250x250 --ball 16", 2, "cannot print"),
    ({"printable_height": "20"}, "cube --cells 3", 2, "taller"), ({}, "round --slicer prusa", 2, "conflicts"),
    ({"printable_area": ["0x0", "256,5x0"]}, "round", 1, "printable_area")])
def test_what_the_printer_cannot_do_is_refused(mazesmith, save, changes, words, status, named):
    save(**changes)
    assert named in mazesmith.error(status, f"{words} --project theirs.3mf -o m.3mf")
    assert not (mazesmith.folder / "m.3mf").exists()


# ---- Files that they saved ----

def test_check_reads_a_file_that_bambu_studio_saved(mazesmith):
    report = mazesmith.report("check", SAVED_BY_BAMBU)
    assert report["triangles"] == 1052 + 1144 and report["settings"]["orca"] == {"extruder": "1"}


AS_RELEASE_0_2 = ('subtype="normal_part"><metadata key="extruder" value="2"/>'
                  '<metadata key="wall_loops" value="0"/><metadata key="bottom_shell_layers" value="1"/>')


@pytest.mark.parametrize("changes", [
    {}, {'subtype="support_blocker">': AS_RELEASE_0_2, " PVA": " water"},
    {'subtype="support_blocker">': AS_RELEASE_0_2, '"wall_loops"': '"wiped"'}],
    ids=["as written", "older and renamed", "older and wiped"])
def test_a_saved_pva_body_does_not_stop_the_ball(mazesmith, changes):
    """These slicers save neither Cura's settings nor our metadata."""
    mazesmith(f"{TUNNEL} --slicer cura -o m.3mf")
    saved = mazesmith.folder / "saved.3mf"
    mesh.rewrite_3mf(mazesmith.folder / "m.3mf", saved,
                     lambda text: text.replace('name="cura:', 'name="').replace('name="mazesmith:', 'name="'))
    for old, new in changes.items():
        before = saved.rename(mazesmith.folder / "before.3mf")
        mesh.rewrite_3mf(before, saved, lambda text: text.replace(old, new), orca.MODEL_SETTINGS)
    assert mazesmith.report("check saved.3mf")["gets_through"] and "PVA body" in mazesmith("check saved.3mf")
