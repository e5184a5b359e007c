"""The plugin's menu and the plate in Cura's real window, worked with the mouse and the keyboard."""
import os
import re
import shutil

import numpy as np
import pytest
from shapely.geometry import Polygon

from hosts.cura import ONE_EXTRUDER, TWO_EXTRUDERS, Cura
from hosts.cura_plugin import (CHANGE, DESIGN, INSERT, SWITCH_CHECK, HeldChecks, design, insert,
                               insert_designed, install, leftovers, record_program, remark,
                               saved_recipes, settle, size_of)
from support import gcode
from support.program import PATH

pytestmark = pytest.mark.host


def places(cura):
    return {model["name"]: model["low"] for model in cura.models()}


def middle_of(model):
    return list(np.add(model["high"], model["low"])[:2] / 2)


def assert_apart_and_on_the_bed(models):
    for index, model in enumerate(models):
        assert not model["outside"] and model["low"][2] == pytest.approx(0, abs=0.001)
        assert not any(Polygon(model["hull"]).intersects(Polygon(other["hull"])) for other in models[:index])


def test_two_clicks_give_two_mazes_that_slice_with_fine_layers_and_a_skirt(cura, tmp_path):
    insert_designed(cura, "round")
    cura.use_printer(ONE_EXTRUDER)
    cura.set_setting("adhesion_type", "none")
    cura.set_setting("meshfix_union_all_remove_holes", True, 0)  # Obeyed, it would double the mass.
    insert(cura, lambda: cura.click_extension("Mazesmith", INSERT))
    cura.wait_for_message("plate now has 0.15 mm layers and a skirt")
    insert(cura, lambda: cura.click_extension("Mazesmith", INSERT))

    models = cura.models()
    assert len({re.fullmatch(r"maze-round-(\d+)", model["name"])[1] for model in models}) == 2
    assert_apart_and_on_the_bed(models)
    path = cura.slice(tmp_path / "two.gcode")
    assert set(re.findall(r";MESH:(maze.*)", path.read_text())) == {model["name"] for model in models}
    moves = [move for move in gcode.read_moves(path) if move.kind != "custom"]
    assert set(gcode.layer_heights(moves)) == {0.15}
    assert "skirt" in {move.kind for move in moves} and ";TYPE:SUPPORT" not in path.read_text()
    assert gcode.grams(moves) == pytest.approx(2 * 23.2, rel=0.05)
    cura.wait_for_message("gets through each of the 2 mazes")
    assert not leftovers(cura)


def test_one_undo_takes_back_the_maze_and_the_settings(cura):
    cura.set_setting("adhesion_type", "none")
    model = insert_designed(cura, "hex", diameter="50")
    assert (cura.setting("layer_height"), cura.setting("adhesion_type")) == (0.15, "skirt")
    assert cura.setting("skirt_line_count", 0) == 2

    cura.click_text("Edit")
    cura.click_text("Undo")
    cura.wait_for(lambda: not cura.models(), "an empty plate")
    assert (cura.setting("layer_height"), cura.setting("adhesion_type")) == (0.2, "none")
    assert cura.changed_settings() == ["adhesion_type"]
    cura.redo()
    assert [each["name"] for each in cura.models()] == [model["name"]]
    assert cura.setting("layer_height") == 0.15


@pytest.mark.parametrize("adhesion", ["brim", "raft"])
def test_the_users_brim_or_raft_stays_where_there_is_room(cura, adhesion):
    cura.set_setting("adhesion_type", adhesion)
    insert_designed(cura, "hex", diameter="50", skirt="5")
    assert cura.setting("adhesion_type") == adhesion
    assert "Skirt loops 5 has no effect" in cura.warnings()[0]
    cura.undo()
    model = insert_designed(cura, "rect", size="225x40", ball="12")
    assert cura.setting("adhesion_type") != adhesion and not model["outside"]
    assert f"Your {adhesion} is off" in cura.warnings()[0]
    cura.undo()
    assert cura.setting("adhesion_type") == adhesion


def test_a_toy_with_no_room_for_a_skirt_goes_without_and_a_warning_says_so(cura):
    model = insert_designed(cura, "rect", size="232x40", ball="12")
    assert cura.setting("adhesion_type") == "none" and not model["outside"]
    assert "Skirt loops 2 has no effect" in cura.warnings()[0]


def test_the_plugin_changes_no_setting_of_the_users_but_those_that_it_names(cura):
    for key, value in [("adaptive_layer_height_enabled", True), ("magic_spiralize", True),
                       ("print_sequence", "one_at_a_time"), ("adhesion_type", "none"),
                       ("support_enable", True), ("layer_height_0", 0.3)]:
        cura.set_setting(key, value)
    for key, value in [("skirt_line_count", 7), ("skirt_gap", 30), ("infill_sparse_density", 5),
                       ("magic_fuzzy_skin_enabled", True), ("wall_line_count", 5)]:
        cura.set_setting(key, value, 0)
    before = cura.changed_values()
    insert_designed(cura, "rect", size="200x40", ball="12", lid="snap")
    after, message = cura.changed_values(), cura.wait_for_message("Inserted")
    changed = {label for label in before | after if before.get(label) != after.get(label)}
    in_words = {"Layer Height": "0.15 mm layers", "Build Plate Adhesion Type": "a skirt",
                "Skirt Line Count": "2 loops"}
    unnamed = {label: (before.get(label), after.get(label)) for label in changed
               if in_words.get(label, label) not in message}
    assert (unnamed, len(changed)) == ({}, 7)
    cura.undo()
    assert cura.changed_values() == before


def test_each_print_setting_arrives_or_is_named_in_a_warning(cura, mazesmith):
    """The parts' test holds the options to the 3MF that the plugin loads. These need Cura besides."""
    in_cura = {"count": lambda: len(cura.models()), "layer_height": lambda: cura.setting("layer_height"),
               "infill": lambda: cura.model_setting(0, "infill_sparse_density"),
               "skirt": lambda: cura.setting("skirt_line_count", 0)}
    # Cura knows the bed and the slicer, and the others only choose the mazes.
    rows = [row for row in mazesmith.report("options")["options"] if row["role"] == "printing"
            and "hex" in row["shapes"] and row["key"] not in ("bed", "slicer", "skip", "every_seed", "names")]
    values = {row["key"]: round(row["min"] + 3 * row["step"], 3) for row in rows if row["type"] != "flag"}
    design(cura, "hex", diameter="40", **{key: str(value) for key, value in values.items()})
    for flag in (row["key"] for row in rows if row["type"] == "flag"):
        settle(cura)
        cura.click_widget(flag)
    insert(cura, lambda: cura.click_widget("insert"))
    warnings = cura.warnings()[0].split("Warning: ")[1:]
    assert len(rows) > len(in_cura)
    for row in rows:
        if row["key"] in in_cura:
            assert in_cura[row["key"]]() == values[row["key"]]
        else:
            assert any(row["label"] in warning for warning in warnings), row["key"]


def test_the_maze_stays_when_the_profile_changes(cura):
    model = insert_designed(cura, "rect", size="40x30")
    cura.choose_quality("low")
    cura.set_setting("infill_sparse_density", 5, 0)
    assert places(cura) == {model["name"]: model["low"]}


def test_models_make_room_and_undo_puts_them_back(cura):
    insert_designed(cura, "round")
    alone = places(cura)
    for _ in range(3):
        insert(cura)
    assert_apart_and_on_the_bed(cura.models())
    for _ in range(3):
        cura.undo()
    assert places(cura) == alone


def test_mazes_stay_on_a_round_bed(cura):
    cura.use_printer("kossel_mini")
    assert cura.setting("machine_shape") == "elliptic"
    insert_designed(cura, "hex", diameter="45")
    for _ in range(4):
        insert(cura)
    assert_apart_and_on_the_bed(cura.models())


def test_a_full_plate_is_refused_and_left_as_it_was(cura):
    insert_designed(cura, "rect", size="150x150", ball="12")
    before = places(cura)
    cura.choose_menu_item("Mazesmith", INSERT)
    cura.wait_for_message("no room")
    assert places(cura) == before
    cura.undo()
    assert not cura.models() and not cura.changed_settings()


def test_neither_a_lid_nor_the_fit_test_becomes_the_random_maze(cura, mazesmith):
    lid = insert_designed(cura, "hex", diameter="50", part="lid")
    design(cura, "round", ball="6")
    trial = insert(cura, lambda: cura.click_widget("fit_test"))
    assert mazesmith.report("fit-test --ball 6")["size_mm"] == size_of(trial)
    maze = insert(cura)
    assert lid["high"][2] == pytest.approx(2, abs=0.01) and maze["high"][2] == pytest.approx(6, abs=0.01)


def test_a_tray_and_its_bezel_are_inserted_changed_and_undone_together(cura, mazesmith):
    other = insert_designed(cura, "hex", diameter="40")
    insert_designed(cura, "round", seed="7", diameter="50", lid="snap", ball="1/8in")
    before = places(cura)
    parts = mazesmith.report("round --seed 7 --diameter 50 --lid snap --part all")["parts"]
    assert len(parts) == 2 and set(before) == {other["name"], *(part["name"] for part in parts)}
    assert_apart_and_on_the_bed(cura.models())

    cura.choose_menu_item("Mazesmith", CHANGE)
    cura.wait_for_message("Select one maze")
    cura.select(2)
    cura.choose_menu_item("Mazesmith", CHANGE)
    assert cura.wait_for_widget("insert")["text"] == "Replace"
    assert [cura.widget(name)["text"] for name in ("ball", "diameter")] == ["3.175", "50"]
    cura.type_into("diameter", "60")
    cura.click_widget("insert")
    cura.wait_for(lambda: places(cura) != before, "the new toy")
    assert places(cura).keys() == before.keys() and places(cura)[other["name"]] == other["low"]
    larger = mazesmith.report("round --seed 7 --diameter 60 --ball 3.175 --lid snap --part all")["parts"]
    assert [part["size_mm"] for part in larger] == [size_of(model) for model in cura.models()[1:]]
    assert_apart_and_on_the_bed(cura.models())
    cura.undo()
    assert places(cura) == before


def test_a_six_face_cube_has_the_size_that_its_dialog_asks_for(cura, mazesmith):
    insert_designed(cura, "faces", cells="3", seed="3")
    made = mazesmith.report("faces --cells 3 --seed 3")
    assert [size_of(model) for model in cura.models()] == [made["size_mm"]]


def test_a_gift_box_comes_with_its_lid_and_its_fit_test_has_the_rings(cura, mazesmith):
    insert_designed(cura, "box", inside="15x15", clearance="0.5", seed="3")
    parts = mazesmith.report("box --inside 15x15 --clearance 0.5 --seed 3")["parts"]
    design(cura, "box", clearance="0.5")
    insert(cura, lambda: cura.click_widget("fit_test"))
    parts += mazesmith.report("fit-test --rings --ring-gap 0.5")["parts"]
    assert [part["size_mm"] for part in parts] == [size_of(model) for model in cura.models()]
    assert_apart_and_on_the_bed(cura.models())


def test_a_changed_maze_keeps_its_place_and_its_pva(cura):
    cura.use_printer(TWO_EXTRUDERS)
    cura.load_pva(1)
    insert_designed(cura, "hex", diameter="70")
    cube = insert_designed(cura, "cube", cells="2", style="tunnel", seed="3", part="maze")
    cura.select(1)
    cura.choose_menu_item("Mazesmith", CHANGE)
    cura.click_widget("more")
    cura.type_into("seed", "4")
    cura.choose("part", "maze")
    cura.click_widget("insert")
    cura.wait_for(lambda: "maze-cube-4" in places(cura), "the new cube")
    _, changed = cura.models()
    assert middle_of(changed) == pytest.approx(middle_of(cube), abs=1)
    assert [part["extruder"] for part in changed["parts"]] == [0, 1]


def test_as_many_mazes_as_the_dialog_offers_fit_on_the_plate(cura):
    design(cura, "hex", diameter="52", seed="20", count="40")
    most = int(re.search(r"holds only (\d+)", remark(cura, "holds only"))[1])
    cura.click_widget("mend")
    insert(cura, lambda: cura.click_widget("insert"))
    assert most >= 9 and len(set(places(cura))) == most
    assert_apart_and_on_the_bed(cura.models())
    cura.undo()
    assert not cura.models()
    insert(cura)
    assert len(cura.models()) == 1


def test_a_saved_project_has_each_mazes_recipe_and_none_that_was_undone(cura, mazesmith, tmp_path):
    label = '-A "<&>'
    insert_designed(cura, "hex", diameter="40", seed="5")
    insert_designed(cura, "rect", size="40x30", seed="6", label=label)
    insert(cura)
    cura.undo()
    recipes = saved_recipes(cura, tmp_path / "saved.3mf")
    assert [(recipe["shape"], recipe["seed"]) for recipe in recipes] == [("hex", 5), ("rect", 6)]
    again = mazesmith.report("remake saved.3mf --maze maze-rect-6 -o again.3mf")
    assert again["recipe"]["label"] == label
    mazesmith("check saved.3mf")

    cura.clear()
    cura.open(tmp_path / "saved.3mf")
    cura.select(1)
    cura.choose_menu_item("Mazesmith", CHANGE)
    cura.wait_for_widget("insert")
    assert [cura.wait_for_widget(name)["text"] for name in ("size", "label")] == ["40x30", label]


@pytest.mark.parametrize("pva", [0, 1])
def test_pva_goes_to_the_extruder_that_holds_it(cura, tmp_path, pva):
    cura.use_printer(TWO_EXTRUDERS)
    cura.load_pva(pva)
    cube = insert_designed(cura, "cube", cells="2", style="tunnel", part="maze")
    assert [part["extruder"] for part in cube["parts"]] == [1 - pva, pva]
    insert(cura)
    assert insert_designed(cura, "hex", diameter="40")["extruder"] == 1 - pva
    assert_apart_and_on_the_bed(cura.models())
    moves = gcode.read_moves(cura.slice(tmp_path / "cubes.gcode"))
    assert {move.tool for move in moves if move.kind == "wall-outer"} == {1 - pva}
    assert gcode.grams([move for move in moves if move.tool == pva and move.kind == "fill"], 2.85) > 1


def test_a_pva_cube_is_refused_without_pva_and_the_lattice_is_offered(cura, mazesmith):
    cura.use_printer(TWO_EXTRUDERS)
    cura.load_pva(1)
    insert_designed(cura, "cube", cells="2", style="tunnel", drain="1.5", part="maze")
    cura.clear()
    cura.enable_extruder(1, False)
    cura.choose_menu_item("Mazesmith", INSERT)
    cura.wait_for_message("needs PVA")
    assert not cura.models() and not cura.changed_settings()
    cube = insert(cura, lambda: cura.click_text("Insert one without supports"))
    lattice = mazesmith.report("cube --cells 2 --difficulty medium --seed", cube["name"].split("-")[-1])
    assert not cube["parts"] and lattice["parts"][0]["size_mm"] == size_of(cube)

    cura.use_printer(ONE_EXTRUDER)
    design(cura, "cube", cells="2", style="tunnel")
    remark(cura, "Error: This model needs PVA")
    assert not cura.widget("insert")["enabled"]
    cura.click_widget("mend")
    cura.wait_for_widget("insert")
    assert cura.widget("style")["text"].startswith("Lattice")


def test_opening_our_file_offers_its_settings(cura, mazesmith, tmp_path):
    mazesmith("round --diameter 50 --layer-height 0.12 --colour-change -o", "é & <maze>.3mf")
    cura.open(tmp_path / "é & <maze>.3mf")
    assert "add Filament Change at layer 17," in cura.wait_for_message("0.12 mm layers and a skirt")
    assert not cura.changed_settings()
    cura.click_text("Apply these settings")
    cura.wait_for(lambda: cura.setting("layer_height") == 0.12, "the layer height")
    cura.undo()
    assert not cura.changed_settings() and len(cura.models()) == 1


def test_opening_a_pva_cube_on_one_extruder_gives_a_warning(cura, mazesmith, tmp_path):
    mazesmith("cube --cells 2 --style tunnel --slicer cura -o cube.3mf")
    cura.open(tmp_path / "cube.3mf")
    assert "needs no supports" in cura.wait_for_message("sealed inside")


def test_the_window_answers_while_the_program_works(cura, tmp_path):
    gate, slow = tmp_path / "gate", tmp_path / "slow"
    os.mkfifo(gate)
    slow.write_text(f'#!/bin/sh\n[ "$1" = options ] || read -r _ <"{gate}"\nexec "{PATH}" "$@"\n')
    slow.chmod(0o755)
    record_program(cura, slow)
    cura.choose_menu_item("Mazesmith", INSERT)
    with open(gate, "w") as opened:  # This returns once the program is waiting.
        cura.wait_for_message("Making a maze")
        assert not cura.models()
        opened.write("go\n")
    cura.wait_for_message("Inserted")
    assert not [text for text in cura.messages() if "Making" in text]


def locate(cura, path):
    cura.click_text("Locate…")
    cura.type_into("fileNameEdit", str(path))
    cura.xdotool("key", "Return")


def test_a_moved_program_the_dialogs_values_and_the_switch_are_remembered_and_quitting_ends_a_check(tmp_path):
    moved = tmp_path / "new place" / "maze program"
    moved.parent.mkdir()
    shutil.copy(PATH, moved)
    cura = install(Cura(tmp_path / "home", ONE_EXTRUDER), tmp_path / "gone & lost" / "mazesmith")
    with cura:
        cura.choose_menu_item("Mazesmith", INSERT)
        message = cura.wait_for_message("no longer at")
        assert "gone &amp; lost" in message and "mazesmith plugin install cura" in message
        locate(cura, "/bin/true")
        cura.wait_for_message("is not the mazesmith program")
        model = insert(cura, lambda: locate(cura, moved))
        assert model["name"].startswith("maze-round-") and [90, 90, 6] == size_of(model)
        insert_designed(cura, "hex", diameter="55", lid="snap")
        cura.choose_menu_item("Mazesmith", SWITCH_CHECK)
        cura.wait_for_message("now off")
    with cura:
        assert insert(cura)["name"].startswith("maze-hex-")
        cura.choose_menu_item("Mazesmith", DESIGN)
        cura.wait_for_widget("insert")
        shown = [cura.widget(name)["text"] for name in ("shape", "diameter", "more")]
        assert shown == ["Hexagonal tray", "55", "More"]
        cura.click_widget("close")

        moved.unlink()
        held = HeldChecks(cura, tmp_path)
        cura.slice(tmp_path / "maze.gcode")
        assert not leftovers(cura) and not held.started()
        cura.choose_menu_item("Mazesmith", SWITCH_CHECK)
        cura.wait_for_message("now on")
        check, _ = held.wait_for(1)
        cura.quit_and_wait()
        assert not check.exists() and not leftovers(cura)


def test_the_package_installs_and_finds_the_program_in_a_usual_place(tmp_path):
    cura = Cura(tmp_path, ONE_EXTRUDER)
    (tmp_path / ".local/bin").mkdir(parents=True)
    (tmp_path / ".local/bin/mazesmith").symlink_to(PATH)
    with cura:
        cura.install_package(PATH.parents[1] / "plugins/cura/Mazesmith.curapackage")
    with cura:
        assert insert(cura)["name"].startswith("maze-round-")
