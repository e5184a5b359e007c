"""The plugin's dialog in Cura's real window."""
import html
import re
import zipfile

import numpy as np
import pytest
from PIL import Image

from hosts.cura_plugin import CHANGE, DESIGN, design, insert, remark, saved_recipes, settle, size_of

pytestmark = pytest.mark.host


def test_a_name_is_shown_and_is_not_carried_over_to_the_next_toy(cura, tmp_path):
    design(cura, "hex", diameter="50", seed="7", label="Anna\nturns 7")
    cura.wait_for_widget("insert")
    assert cura.is_in_view("lettering")
    insert(cura, lambda: cura.click_widget("insert"))
    assert "Anna" in cura.wait_for_message("Inserted")
    insert(cura)
    assert "Made with: Diameter 50<br>" in cura.wait_for_message("Inserted")
    cura.choose_menu_item("Mazesmith", DESIGN)
    cura.wait_for_widget("insert")
    assert not cura.widget("lettering")
    insert(cura, lambda: cura.click_widget("insert"))

    recipes = saved_recipes(cura, tmp_path / "saved.3mf")
    assert [(recipe.get("label", ""), recipe["seed"] == 7, recipe["diameter"]) for recipe in recipes] == [
        ("Anna\\nturns 7", True, 50), ("", False, 50), ("", False, 50)]


def test_the_dialog_previews_the_maze_that_it_inserts(cura, mazesmith, tmp_path):
    design(cura, "round", seed="7", ball="3.175", diameter="60,5")
    report = mazesmith.report("round --seed 7 --ball 3.175 --diameter 60.5 -o same.3mf")
    cura.wait_for_widget("insert")
    assert f"{report['filament_g']:.0f} g" in cura.widget("facts")["text"]
    cura.save_picture("picture", tmp_path / "preview.png")
    with zipfile.ZipFile(tmp_path / "same.3mf") as archive:
        wanted = np.array(Image.open(archive.open("Metadata/thumbnail.png")).convert("RGBA"))
    shown = np.array(Image.open(tmp_path / "preview.png").convert("RGBA"))
    opaque = wanted[..., 3] == 255
    assert opaque.any() and np.array_equal(shown[opaque], wanted[opaque])

    cura.click_widget("another")
    cura.wait_for_widget("insert")
    seed = cura.widget("seed")["hint"].split()[-1]
    assert seed.isdigit() and seed != "7" and not cura.widget("seed")["text"]
    cura.type_into("infill", "90")
    model = insert(cura, lambda: cura.click_widget("insert"))
    assert model["name"] == f"maze-round-{seed}" and report["size_mm"] == size_of(model)

    again = insert(cura)
    assert again["name"] != model["name"] and report["size_mm"] == size_of(again)


def test_the_lid_and_the_name_are_among_the_first_fields_and_more_has_all_that_apply(cura, mazesmith):
    table = mazesmith.report("options")

    def shown():
        cura.wait_for_widget("insert")
        return {row["name"] for row in table["options"] if row["role"] != "run" and cura.widget(row["key"])}

    design(cura, "cube")
    assert cura.widget("difficulty")["text"] == "Medium"
    design(cura, "round")
    cura.click_widget("more")
    cura.wait_for(lambda: not cura.widget("seed"), "the fields to fold away")
    assert shown() == {"ball", "diameter", "difficulty", "lid", "label", "names"}
    cura.choose("ball", "4.5")
    cura.wait_for_widget("insert")
    report, facts = mazesmith.report("round --ball bb"), html.unescape(cura.widget("facts")["text"])
    assert report["to_buy"].lower() in facts.lower() and cura.widget("ball")["text"] == "4.5 mm BB"
    assert "How hard" in facts and "hours" in facts

    cura.click_widget("more")
    cura.wait_for_widget("seed")
    asked = {row["name"] for row in table["options"] if "round" in row["shapes"] and row["role"] != "run"}
    asked -= {"bed", "slicer", *mazesmith.report("options round")["hidden"]}
    assert shown() == asked and cura.widget("bore")["hint"] == "automatic: 1.6"
    cura.type_into("screws", "6")
    settle(cura)
    cura.click_widget("tab")
    cura.choose("lid", "snap")
    assert shown() == asked - {"screws", "screw", "bore", "tab"} | {"snap-gap"}
    assert "Key ring tab" in cura.widget("lid_note")["text"]


def test_each_starting_point_gives_the_toy_of_its_profile_and_keeps_the_name(cura, mazesmith, tmp_path):
    design(cura, "hex", label="Jo", wall="2")
    for profile, shape in [("child", "round"), ("key-ring", "round"), ("cash-box", "box"),
                           ("collector", "faces")]:
        cura.click_widget(profile)
        cura.wait_for_widget("insert")
        wanted = mazesmith.report(shape, "--profile", profile, "--label", "Jo")
        size = " × ".join(f"{length:.4g}" for length in wanted["parts"][0]["size_mm"])
        assert size in cura.widget("facts")["text"] and cura.widget("label")["text"] == "Jo"
    insert(cura, lambda: cura.click_widget("insert"))
    recipe, = saved_recipes(cura, tmp_path / "saved.3mf")
    assert [recipe[key] for key in ("shape", "ball", "cells", "label")] == ["faces", 4.5, 5, "Jo"]


def test_both_ends_of_the_range_that_is_shown_work(cura):
    design(cura, "round", ball="8")
    cura.wait_for_widget("insert")
    for diameter in re.fullmatch(r"From (.*) to (.*) mm", cura.widget("diameter_note")["text"]).groups():
        cura.type_into("diameter", diameter)
        cura.wait_for_widget("insert")


def test_a_picture_gives_an_outline_that_needs_its_file_no_more(cura, tmp_path):
    def choose_picture(name, drawing):
        (tmp_path / name).write_text(f'<svg xmlns="http://www.w3.org/2000/svg">{drawing}</svg>')
        cura.click_widget("choose_picture")
        cura.type_into("fileNameEdit", str(tmp_path / name))
        cura.xdotool("key", "Return")

    design(cura, "outline", size="80")
    choose_picture("words.svg", "<text>Mia</text>")
    assert "--" not in remark(cura, "Error") and cura.widget("from")["text"] == "Heart"
    choose_picture("my logo.svg", '<rect width="200" height="100" rx="30"/>')
    cura.wait_for(lambda: cura.widget("from")["text"] == "my logo.svg", "the picture's name")
    (tmp_path / "my logo.svg").unlink()
    assert not cura.widget("traced")
    model = insert(cura, lambda: cura.click_widget("insert"))
    assert np.subtract(model["high"], model["low"])[:2] == pytest.approx([80, 40], abs=0.5)
    assert "my logo.svg" in (message := cura.wait_for_message("Inserted")) and "Traced" not in message

    cura.select(0)
    cura.choose_menu_item("Mazesmith", CHANGE)
    cura.type_into("size", "100")
    cura.click_widget("insert")
    cura.wait_for(lambda: cura.models()[0]["low"] != model["low"], "the larger toy")
    model, = cura.models()
    assert np.subtract(model["high"], model["low"])[:2] == pytest.approx([100, 50], abs=0.5)


def test_letters_take_the_place_of_the_outline(cura, mazesmith):
    design(cura, "outline", letters="JO", seed="7")
    cura.wait_for_widget("insert")
    assert not cura.widget("from")
    model = insert(cura, lambda: cura.click_widget("insert"))
    assert mazesmith.report("outline --letters JO --seed 7")["size_mm"] == size_of(model)


def test_a_pasted_list_gives_a_toy_for_each_name_and_is_not_kept(cura, tmp_path):
    design(cura, "hex", diameter="50")
    cura.paste_into("names", "Mia\r\n\r\nZoë\t\r\nTom\r\n")
    cura.wait_for_widget("insert")
    assert not cura.widget("label") and not cura.widget("count")
    assert "Zo" not in cura.preference("mazesmith/settings")
    insert(cura, lambda: cura.click_widget("insert"))
    insert(cura)
    recipes = saved_recipes(cura, tmp_path / "saved.3mf")
    assert [recipe.get("label", "") for recipe in recipes] == ["Mia", "Zoë", "Tom", ""]
    cura.choose_menu_item("Mazesmith", DESIGN)
    assert cura.wait_for_widget("names")["text"] == ""


def test_the_wheel_scrolls_the_form_and_changes_no_menu(cura):
    design(cura, "round")
    names = ("shape", "ball", "difficulty", "algorithm")
    before = [cura.widget(name)["text"] for name in names]
    for name in names:
        x, y, _, height = cura.widget(name)["box"]
        cura.xdotool("mousemove", x + 20, y + height // 2, "sleep", 0.1, "click", 5)
    cura.wait_for(lambda: cura.scrolled("algorithm"), "the form to scroll")
    assert [cura.widget(name)["text"] for name in names] == before


def test_a_refusal_names_the_field_and_a_button_mends_it(cura):
    design(cura, "round", ball="16", diameter="40")
    assert "--" not in remark(cura, "Error: Diameter 40: this is too small")
    assert all(map(cura.is_in_view, ("remarks", "mend", "diameter")))
    advised = re.fullmatch(r"Diameter (.*) mm", cura.widget("mend")["text"])[1]
    cura.click_widget("mend")
    cura.wait_for_widget("insert")
    assert cura.widget("diameter")["text"] == advised


def test_the_dialog_saves_the_papers_of_the_maze_on_show(cura, mazesmith, tmp_path):
    design(cura, "hex", seed="9", diameter="50")
    for button, name, flags in [("solution", "way.svg", "--solution"), ("openscad", "own.scad", ""),
                                ("template", "lid.dxf", "--part lid")]:
        cura.click_widget(button)
        cura.type_into("fileNameEdit", str(tmp_path / f"saved {name}"))
        cura.xdotool("key", "Return")
        remark(cura, f"saved {name}")
        mazesmith(f"hex --seed 9 --diameter 50 {flags} -o {name}")
        assert (tmp_path / f"saved {name}").read_bytes() == (tmp_path / name).read_bytes()
    cura.type_into("names", "Mia\nTom")
    cura.wait_for_widget("insert")
    cura.click_widget("template")
    cura.type_into("fileNameEdit", str(tmp_path / "one.dxf"))
    cura.xdotool("key", "Return")
    remark(cura, "one.dxf")
    assert (tmp_path / "one.dxf").read_bytes() == (tmp_path / "lid.dxf").read_bytes()
    cura.choose("shape", "cube")
    cura.wait_for_widget("solution")
    assert not cura.widget("template")


def test_the_dialog_shows_errors_and_warnings_and_knows_the_bed(cura):
    design(cura, "round", wall="0.5")
    assert remark(cura, "may snap").startswith("Warning") and cura.widget("insert")["enabled"]
    cura.type_into("ball", "<b>big")
    assert "<b>big" in remark(cura, "Error: Ball") and not cura.widget("insert")["enabled"]
    cura.type_into("ball", "16")
    cura.type_into("diameter", "300")
    assert "235 x 235" in remark(cura, "does not fit") and not cura.widget("insert")["enabled"]
    cura.type_into("wall", "1")
    cura.type_into("diameter", "205")
    cura.wait_for_widget("insert")
    assert not cura.widget("remarks")
    cura.type_into("label", "<b>Jo")
    cura.wait_for(lambda: "&lt;b&gt;Jo" in cura.widget("facts")["text"], "the label, as text")
