"""The notice that follows each slice of a maze, in Cura's real window."""
import json
import re

import pytest
from shapely.geometry import Point, Polygon

from hosts.cura import TWO_EXTRUDERS
from hosts.cura_plugin import HeldChecks, insert_designed, leftovers
from support import gcode

pytestmark = pytest.mark.host

SMALL = "--diameter 40 --seed 7 --bed 235x235"
THROUGH = "gets through"


def open_made(cura, mazesmith, command, name="maze.3mf"):
    mazesmith(command, "-o", name)
    cura.open(mazesmith.folder / name)
    (mazesmith.folder / name).unlink()  # The check must not need it.


def names_a_place_in(model, message):
    x, y = map(float, re.search(r"X ([\d.]+), Y ([\d.]+)", message).groups())
    return Polygon(model["hull"]).contains(Point(x - 235 / 2, y - 235 / 2))


def test_a_good_slice_passes_and_a_scaled_one_is_told_where_it_stops(cura, tmp_path):
    insert_designed(cura, "round", diameter="40", seed="7")
    cura.move(0, 50, -30)
    cura.turn(0, 25)
    cura.slice(tmp_path / "good.gcode")
    assert cura.wait_for_message(THROUGH) == "<span>A 3 mm ball gets through.</span>"
    assert cura.tone_of(THROUGH) == "POSITIVE"

    cura.scale(0, 0.7)
    cura.wait_for(lambda: not any(THROUGH in text for text in cura.messages()), "the old verdict to go")
    cura.slice(tmp_path / "scaled.gcode")
    message = cura.wait_for_message("70%")
    assert names_a_place_in(cura.models()[0], message)
    assert cura.tone_of("70%") == "ERROR" and "--" not in message and "gcode" not in message
    assert not leftovers(cura)


def test_a_copy_is_judged_beside_other_toys_and_models_though_its_original_is_gone(cura, mazesmith, tmp_path):
    open_made(cura, mazesmith, f"hex {SMALL} --seed 8", "foreign.stl")
    cura.move(0, -80, 80)
    open_made(cura, mazesmith, "box --inside 15x15 --seed 3 --bed 235x235")
    for part in (1, 2):
        cura.move(part, 0, -80)
    open_made(cura, mazesmith, f"round {SMALL}")
    cura.multiply(3, 2)
    cura.wait_for(lambda: len(cura.models()) == 6, "the copies")
    cura.delete(3)
    cura.save_project(tmp_path / "saved.3mf")
    cura.slice(tmp_path / "plate.gcode")
    assert "lid" in cura.wait_for_message(THROUGH) and cura.tone_of(THROUGH) == "POSITIVE"

    cura.clear()
    cura.open(tmp_path / "saved.3mf")
    cura.scale(4, 0.7)
    for part_of_box in (2, 1):  # It is slow to slice.
        cura.delete(part_of_box)
    cura.slice(tmp_path / "plate.gcode")
    assert names_a_place_in(cura.models()[2], cura.wait_for_message("70%"))


def test_the_check_is_told_each_extruders_filament_and_pva_counts_as_gone(cura, mazesmith, tmp_path):
    cura.use_printer(TWO_EXTRUDERS)
    cura.load_pva(1)
    open_made(cura, mazesmith, "cube --cells 2 --style tunnel --slicer cura --seed 3 --part maze")
    held = HeldChecks(cura, tmp_path)
    cura.slice(tmp_path / "pva.gcode")
    assert held.wait_for(1)[1]["extruders"] == [{"diameter": 2.85, "soluble": False, "offset": [0, 0]},
                                                {"diameter": 2.85, "soluble": True, "offset": [22, 0]}]
    held.let_go()
    cura.wait_for_message(THROUGH)


def test_a_check_holds_up_nothing_and_the_next_slice_ends_it(cura, mazesmith, tmp_path):
    open_made(cura, mazesmith, f"round {SMALL}")
    held = HeldChecks(cura, tmp_path)
    cura.slice(tmp_path / "first.gcode")
    first, _ = held.wait_for(1)
    assert cura.save_gcode(tmp_path / "saved.gcode") and first.exists()
    cura.set_preference("general/auto_slice", True)
    try:
        cura.move(0, 20, 0)
        cura.wait_for(lambda: not first.exists(), "the first check to end")
        held.wait_for(2)
        held.let_go()
        cura.wait_for_message(THROUGH)
    finally:
        cura.set_preference("general/auto_slice", False)
    assert len(held.started()) == 2 and not leftovers(cura)


def test_a_plate_with_no_maze_to_print_gets_no_word(cura, mazesmith, tmp_path):
    held = HeldChecks(cura, tmp_path)
    open_made(cura, mazesmith, f"hex {SMALL} --part lid", "foreign.stl")
    open_made(cura, mazesmith, f"round {SMALL}")
    cura.move(1, 300, 0)
    cura.hide_messages()
    cura.slice(tmp_path / "foreign.gcode")
    assert not cura.messages()

    open_made(cura, mazesmith, f"round {SMALL} --lid snap --part lid")
    cura.move(2, 70, 0)
    cura.wait_for_message("meant for")
    cura.hide_messages()
    cura.slice(tmp_path / "ring.gcode")
    _, plate = held.wait_for(1)
    assert [json.loads(text)["recipe"]["part"] for text in plate["recipes"]] == ["lid"]
    held.let_go()
    cura.wait_for(lambda: not leftovers(cura), "the check to end")
    assert not cura.messages()


def test_what_a_post_processing_script_spoils_is_told_as_the_file_is_saved(cura, mazesmith, tmp_path):
    open_made(cura, mazesmith, f"round {SMALL}")
    cura.add_script("SearchAndReplace", {"search": ";LAYER:2\n", "replace": ";LAYER:2\nM221 S400\n"})
    cura.slice(tmp_path / "plain.gcode")
    cura.wait_for_message(THROUGH)
    cura.save_gcode(tmp_path / "saved.gcode")
    assert "M221 S400" in (tmp_path / "saved.gcode").read_text()
    cura.wait_for_message(" at X ")
    assert cura.tone_of(" at X ") == "ERROR" and not any(THROUGH in text for text in cura.messages())


def test_filament_change_at_the_told_layer_falls_between_floor_and_walls(cura, tmp_path):
    cura.set_setting("adhesion_type", "skirt")
    cura.set_setting("layer_height_0", 0.32)
    insert_designed(cura, "round", diameter="40", seed="7", colour_change=True)
    # The floor is 2 mm thick. Layer 12 ends at 1.97 mm, and layer 13 is cut at 2.045 mm.
    cura.wait_for_message("add Filament Change at layer 13,")
    cura.set_setting("adhesion_type", "raft")
    cura.slice(tmp_path / "plain.gcode")
    layer, = re.findall(r"add Filament Change at layer (\d+)", cura.wait_for_message(THROUGH))

    cura.add_script("FilamentChange", {"layer_number": layer})
    cura.slice(tmp_path / "plain.gcode")
    assert "Filament Change" not in cura.wait_for_message(THROUGH)
    cura.save_gcode(tmp_path / "saved.gcode")
    before, _ = (tmp_path / "saved.gcode").read_text().split("M600")
    (tmp_path / "before.gcode").write_text(before)
    change_z = gcode.read_moves(tmp_path / "before.gcode")[-1].z
    moves = gcode.read_moves(tmp_path / "saved.gcode")
    first_z_after = min(move.z for move in moves if move.z > change_z)
    last_of_floor, first_of_walls = (sum(move.filament for move in moves if move.z == z)
                                     for z in (change_z, first_z_after))
    assert first_of_walls < 0.6 * last_of_floor
