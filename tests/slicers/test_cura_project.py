"""--project with projects that the real Cura saved, and the real Cura opening the result."""
import re

import pytest

from hosts.cura import ONE_EXTRUDER, TWO_EXTRUDERS, Cura
from support import gcode
from support.projects import configs, edited

pytestmark = pytest.mark.host

START_GCODE = "G28 ; home: all axes\n\n;[not a section] = 1,5\nM117 Café & <maze> 100%"
TUNNEL = "cube --cells 2 --style tunnel --seed 3 -o out.3mf --project"


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """Projects from one Cura, by name."""
    folder = tmp_path_factory.mktemp("saved")
    with Cura(folder / "home", ONE_EXTRUDER) as cura:
        cura.set_machine_setting("machine_start_gcode", START_GCODE)
        cura.set_machine_setting("machine_width", 220.5)
        cura.set_setting("layer_height", 0.28)
        cura.set_setting("adhesion_type", "none")
        cura.set_setting("material_print_temperature", 213, 0)
        assert cura.save_project(folder / "single.3mf")
        cura.set_setting("adhesion_type", "raft")
        assert cura.save_project(folder / "raft.3mf")
        cura.set_machine_setting("machine_shape", "elliptic")
        assert cura.save_project(folder / "elliptic.3mf")
        cura.use_printer(TWO_EXTRUDERS)
        assert cura.save_project(folder / "no_pva.3mf")  # with the printer's own brim
        cura.set_setting("adhesion_type", "skirt")
        cura.load_pva(0)
        assert cura.save_project(folder / "pva_first.3mf")
        cura.load_pva(1)
        cura.enable_extruder(1, False)
        assert cura.save_project(folder / "pva_disabled.3mf")
    return {path.stem: path for path in folder.glob("*.3mf")}


@pytest.fixture(scope="module")
def cura(saved, tmp_path_factory):
    """Another Cura, which has never seen those printers, and leaves models at the height that they have."""
    with Cura(tmp_path_factory.mktemp("cura"), "custom") as running:
        running.set_preference("physics/automatic_drop_down", False)
        yield running


def sliced(cura, folder):
    cura.clear()
    cura.open_project(folder / "out.3mf")
    path = cura.slice(folder / "out.gcode")
    assert cura.models()
    for model in cura.models():
        assert not model["outside"] and model["low"][2] == pytest.approx(0, abs=0.001)
    moves = [move for move in gcode.read_moves(path) if move.kind != "custom"]
    assert set(gcode.layer_heights(moves)) == {0.15}
    assert "skirt" in {move.kind for move in moves}
    assert (cura.setting("adhesion_type"), cura.setting("skirt_line_count")) == ("skirt", 2)
    return moves


def test_a_project_opens_ready_to_slice_with_the_users_own_settings(cura, saved, mazesmith, tmp_path):
    report = mazesmith.report("round --diameter 60 --seed 7 -o out.3mf --project", saved["single"])
    moves = sliced(cura, tmp_path)
    assert cura.printer() == ONE_EXTRUDER and not report["warnings"]
    assert cura.setting("machine_start_gcode") == START_GCODE
    assert "S213" in (tmp_path / "out.gcode").read_text()
    assert gcode.grams(moves) == pytest.approx(report["mass_g"], rel=0.05)
    assert cura.models()[0]["low"][:2] == pytest.approx([-30, -30], abs=0.01)


@pytest.mark.parametrize("name, pva", [("pva_first", 0), ("pva_disabled", 1)])
def test_a_project_prints_pva_from_the_extruder_that_holds_it(cura, saved, mazesmith, tmp_path, name, pva):
    report = mazesmith.report(TUNNEL, saved[name])
    assert report["recipe"]["pva_extruder"] == pva + 1
    assert any("now enabled" in warning for warning in report["warnings"]) == (name == "pva_disabled")
    moves = sliced(cura, tmp_path)
    assert cura.printer() == TWO_EXTRUDERS and int(cura.setting("support_extruder_nr")) == pva
    assert {move.tool for move in moves if move.kind == "wall-outer"} == {1 - pva}
    assert gcode.grams([move for move in moves if move.tool == pva and move.kind == "fill"], 2.85) > 0.5


@pytest.mark.parametrize("name, size, adhesion", [("raft", "185x30", "raft"), ("no_pva", "180x30", "brim")])
def test_the_users_adhesion_is_kept_and_cura_finds_room_for_it(
        cura, saved, mazesmith, tmp_path, name, size, adhesion):
    mazesmith(f"rect --size {size} --ball 8 --screws 0 --profile draft -o out.3mf --project", saved[name])
    cura.clear()
    cura.open_project(tmp_path / "out.3mf")
    cura.slice(tmp_path / "out.gcode")
    assert cura.setting("adhesion_type") == adhesion and not cura.models()[0]["outside"]


def test_a_tray_is_not_printed_in_pva(cura, saved, mazesmith, tmp_path):
    mazesmith("hex --diameter 40 -o out.3mf --project", saved["pva_first"])
    assert {move.tool for move in sliced(cura, tmp_path)} == {1}


def test_nothing_else_of_the_users_settings_changes(saved, mazesmith, tmp_path):
    mazesmith("round --profile draft -o out.3mf --project", saved["single"])
    before, after = configs(saved["single"]), configs(tmp_path / "out.3mf")
    assert before.keys() <= after.keys()
    assert {place[2]: value for place, value in after.items() if before.get(place) != value} == {
        "layer_height": "0.25", "adaptive_layer_height_enabled": "False", "adhesion_type": "skirt",
        "infill_sparse_density": "15", "skirt_line_count": "1"}


def test_what_the_printer_cannot_print_is_refused(saved, mazesmith, tmp_path):
    assert "lattice" in mazesmith.error(2, TUNNEL, saved["single"])
    assert "at most 2" in mazesmith.error(2, TUNNEL, saved["pva_first"], "--pva-extruder", 3)
    large = "rect --ball 16 -o out.3mf --project"
    assert "220.5 x 235 mm bed" in mazesmith.error(2, large, saved["single"], "--size", "236x200")
    assert "cannot print" in mazesmith.error(2, large, saved["single"], "--size", "220x220")
    assert "not a rectangle" in mazesmith.error(2, large, saved["elliptic"], "--size", "180x180")
    assert not (tmp_path / "out.3mf").exists()
    assert "skirt_gap" in mazesmith.report(large, saved["single"], "--size", "200x200")["warnings"][0]
    assert "no soluble filament" in "".join(mazesmith.report(TUNNEL, saved["no_pva"])["warnings"])


def in_configs(change):
    return lambda name, text: change(text) if name.endswith(".cfg") else text


@pytest.mark.parametrize("edit", [
    lambda name, text: text.encode("utf-8-sig"),
    lambda name, text: text.replace("\n", "\r\n"),
    lambda name, text: text.replace("\n", "\r\n").encode("utf-16"),
    in_configs(lambda text: re.sub(r"(?m)^(\[\w+\]|\w+ =)", lambda name: "\n" + name[0].upper(), text)),
], ids=["byte-order mark", "CRLF", "UTF-16", "capitals and blank lines"])
def test_a_project_as_people_save_it_gives_the_same_file(saved, mazesmith, tmp_path, edit):
    mazesmith("hex --seed 1 -o clean.3mf --project", saved["single"])
    mazesmith("hex --seed 1 -o out.3mf --project", edited(saved["single"], tmp_path / "é & <x>.3MF", edit))
    assert (tmp_path / "out.3mf").read_bytes() == (tmp_path / "clean.3mf").read_bytes()


@pytest.mark.parametrize("edit, cause", [
    (lambda name, text: None if name.endswith("global.cfg") else text, "lacks the settings of its printer"),
    (lambda name, text: None if name.endswith("extruder.cfg") else text, "lacks the settings of an extruder"),
    (lambda name, text: None if name.endswith(".json") else text, "does not give .* machine_depth"),
    (lambda name, text: text[:900] if name.endswith(".json") else text, r"def\.json: line \d+"),
    (in_configs(lambda text: text.replace("220.5", "=2 * machine_depth")), "not a plain number"),
    (in_configs(lambda text: text.replace("220.5", "220,5")), "machine_width is '220,5', not a plain number"),
    (in_configs(lambda text: text.replace("220.5", "220.5\nmachine_width = 9")), "width is set twice"),
    (in_configs(lambda text: text + " " * 40_000_000 * ("220.5" in text)), "limit"),
])
def test_a_damaged_project_is_refused_with_the_cause(saved, mazesmith, tmp_path, edit, cause):
    edited(saved["single"], tmp_path / "bad.3mf", edit)
    message = mazesmith.error(1, "round -o out.3mf --project bad.3mf")
    assert "bad.3mf" in message and re.search(cause, message)
    assert not (tmp_path / "out.3mf").exists()
