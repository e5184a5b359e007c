"""Settings that would ruin a maze or stop its slice, in the real Cura: files, projects and the plugin."""
import shutil
import zipfile

import pytest

from hosts.cura import ONE_EXTRUDER, TWO_EXTRUDERS, Cura
from hosts.cura_plugin import insert, insert_designed, install
from hosts.cura_toolpaths import model_moves
from support.printed import TINY_TRAY, faults
from support.program import PATH
from support.projects import configs, edited

pytestmark = pytest.mark.host

RUINOUS = {"meshfix_union_all_remove_holes": True, "magic_mesh_surface_mode": "surface", "mold_enabled": True,
           "magic_fuzzy_skin_enabled": True, "conical_overhang_enabled": True, "top_layers": 0,
           "bottom_layers": 0, "wall_line_count": 0}
SECRET = "not-for-sharing"


@pytest.fixture(scope="module")
def cura(tmp_path_factory):
    with install(Cura(tmp_path_factory.mktemp("cura"), ONE_EXTRUDER), PATH) as running:
        yield running


@pytest.fixture(scope="module")
def vase_project(cura, tmp_path_factory):
    """An Ender 3's, whose skirt keeps 10 mm from the part, with all that would ruin a maze."""
    path = tmp_path_factory.mktemp("saved") / "vase.3mf"
    cura.use_printer(ONE_EXTRUDER)
    cura.set_setting("magic_spiralize", True)
    for key, value in {**RUINOUS, "xy_offset": 0.6}.items():
        cura.set_setting(key, value, 0)
    assert cura.save_project(path)
    return path


def faults_of(cura, report, folder):
    return faults(model_moves(cura, folder / "out.gcode"), report)


def test_remove_all_holes_ruins_a_bare_mesh_and_no_such_setting_ruins_our_3mf(cura, mazesmith, tmp_path):
    report = mazesmith.report(f"{TINY_TRAY} --profile draft -o maze.3mf -o maze.stl")
    cura.use_printer(ONE_EXTRUDER)
    cura.set_setting("meshfix_union_all_remove_holes", True, 0)
    cura.open(tmp_path / "maze.stl")
    assert "narrow channels" in faults_of(cura, report, tmp_path)
    cura.clear()
    for key, value in RUINOUS.items():
        cura.set_setting(key, value, 0)
    cura.open(tmp_path / "maze.3mf")
    assert not faults_of(cura, report, tmp_path)


def test_a_project_in_vase_mode_prints_the_whole_maze(cura, vase_project, mazesmith, tmp_path):
    report = mazesmith.report(f"{TINY_TRAY} --profile draft -o out.3mf --project", vase_project)
    assert all(key in str(report["warnings"]) for key in ("magic_spiralize", "xy_offset"))
    cura.clear()
    cura.open_project(tmp_path / "out.3mf")
    assert not faults_of(cura, report, tmp_path)


def test_a_project_leaves_room_for_its_skirt(cura, vase_project, mazesmith, tmp_path):
    report = mazesmith.report("rect --size 20x200 --ball 6 --lid snap --part maze --profile draft",
                              "-o", "out.3mf", "--project", vase_project)
    assert "skirt_gap" in str(report["warnings"])
    cura.clear()
    cura.open_project(tmp_path / "out.3mf")
    assert ";TYPE:SKIRT" in cura.slice(tmp_path / "out.gcode").read_text()
    assert not cura.models()[0]["outside"]


def test_no_address_or_key_passes_into_a_project(vase_project, mazesmith, tmp_path):
    def with_secrets(name, text):
        if name.endswith("preferences.cfg"):
            return text + f"\n[octoprint]\nmanual_instances = {SECRET}\n[moonraker {SECRET}]\nall = 1\n"
        if name.endswith(".inst.cfg"):
            return text.replace("[metadata]\n", f"[metadata]\napi_key = {SECRET}\n")
        if name.endswith(".cfg"):
            keys = ("octoprint_api_key", "um_network_key", "network_authentication_id", "any_plugins_own")
            lines = "".join(f"{key} = {SECRET}\n" for key in keys)
            return text.replace("[metadata]\n", "[metadata]\n" + lines)
        return text

    edited(vase_project, tmp_path / "keys.3mf", with_secrets)
    with zipfile.ZipFile(tmp_path / "keys.3mf", "a") as project:
        project.writestr("Cura/plugin_metadata.json", f'{{"token": "{SECRET}"}}')
    assert list(configs(tmp_path / "keys.3mf").values()).count(SECRET) > 10
    mazesmith(f"{TINY_TRAY} --project keys.3mf -o out.3mf")
    mazesmith(f"{TINY_TRAY} -o clean.3mf --project", vase_project)
    assert (tmp_path / "out.3mf").read_bytes() == (tmp_path / "clean.3mf").read_bytes()


def test_a_universal_project_becomes_one_whose_settings_cura_applies(vase_project, mazesmith, tmp_path):
    with zipfile.ZipFile(shutil.copy(vase_project, tmp_path / "universal.3mf"), "a") as project:
        project.writestr("Cura/user-settings.json", '{"global": {}}')
    mazesmith(f"{TINY_TRAY} --project universal.3mf -o out.3mf")
    assert "Cura/user-settings.json" not in zipfile.ZipFile(tmp_path / "out.3mf").namelist()
    assert [value for (name, _, key), value in configs(tmp_path / "out.3mf").items()
            if key == "layer_height" and name.endswith("_user.inst.cfg")] == ["0.15"]


def test_the_plugin_turns_vase_mode_off_until_undo_and_names_an_expansion(cura):
    cura.use_printer(ONE_EXTRUDER)
    cura.set_setting("magic_spiralize", True)
    cura.set_setting("xy_offset", 0.6, 0)
    insert(cura)
    assert "Horizontal Expansion is 0.6 mm" in cura.wait_for_message("Spiralize Outer Contour off")
    assert (cura.setting("magic_spiralize"), cura.setting("xy_offset", 0)) == (False, 0.6)
    cura.undo()
    assert cura.setting("magic_spiralize") and cura.changed_settings() == ["magic_spiralize", "xy_offset"]


def test_the_plugin_brings_the_skirt_nearer_to_a_maze_that_nearly_fills_the_bed(cura):
    cura.use_printer(ONE_EXTRUDER)
    model = insert_designed(cura, "rect", size="60x200")
    assert "Skirt Distance" in cura.wait_for_message("Inserted")
    assert not model["outside"] and 1 <= cura.setting("skirt_gap", 0) < 10


def test_the_plugin_gives_the_infill_back_to_each_meshs_own_extruder_for_pva(cura, mazesmith, tmp_path):
    mazesmith("cube --cells 2 --style tunnel --slicer cura -o cube.3mf")
    cura.use_printer(TWO_EXTRUDERS)
    cura.load_pva(1)
    cura.set_setting("infill_extruder_nr", "0")
    cura.open(tmp_path / "cube.3mf")
    cura.wait_for_message("Infill Extruder reset")
    cura.click_text("Apply these settings")
    cura.wait_for(lambda: str(cura.setting("infill_extruder_nr")) == "-1", "the setting")
