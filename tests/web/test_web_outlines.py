"""Outlines from pictures and letters, and names of several lines or in a list."""
import pytest
from PIL import Image, ImageDraw

from hosts.browser import wait_for
from support.packages import contents

pytestmark = pytest.mark.host

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 60">{}</svg>'


@pytest.fixture
def page(flat_page):
    flat_page.open("#shape=outline&seed=7")
    return flat_page


def test_a_dropped_picture_gives_the_command_lines_toy_and_lives_in_the_address(page, mazesmith, tmp_path):
    (tmp_path / "my logo.svg").write_text(SVG.format('<ellipse cx="50" cy="30" rx="48" ry="28"/>'))
    mazesmith("outline --seed 7 -o m.3mf --from", "my logo.svg")
    page.tile("Cube")
    page.drop(tmp_path / "my logo.svg")
    assert "Opened my logo.svg" in page.notice() and page.find("my logo.svg")
    (tmp_path / "my logo.svg").unlink()
    page.open("#" + page.driver.current_url.partition("#")[2])
    assert contents(page.download("Download 3MF")) == contents(tmp_path / "m.3mf")
    page.click("Star")
    page.expect_address(**{"shape": "outline", "seed": "7", "from": "star"})


def test_a_chosen_png_takes_the_place_of_letters(page, mazesmith, tmp_path):
    picture = Image.new("L", (300, 200), "white")
    ImageDraw.Draw(picture).polygon([(10, 190), (150, 10), (290, 190)], fill="black")
    picture.save(tmp_path / "roof.png")
    page.type("Letters", "MIA")
    mazesmith("outline --seed 7 --letters MIA -o letters.3mf")
    assert contents(page.download("Download 3MF")) == contents(tmp_path / "letters.3mf")
    page.pick("Open a file", tmp_path / "roof.png")
    wait_for(lambda: page.address.get("from") == "roof.png", "the picture")
    mazesmith("outline --seed 7 --from roof.png -o roof.3mf")
    assert contents(page.download("Download 3MF")) == contents(tmp_path / "roof.3mf")


def test_a_picture_that_cannot_be_used_is_explained_and_changes_nothing(page, tmp_path):
    (tmp_path / "words.svg").write_text(SVG.format('<text y="40">Hi</text>'))
    page.pick("My picture…", tmp_path / "words.svg")
    told = page.notice()
    assert "words.svg" in told and "text" in told and page.address == {"shape": "outline", "seed": "7"}


def test_a_name_takes_several_lines_and_a_pasted_list_gives_a_toy_for_each(page, mazesmith, tmp_path):
    page.type("Name on it", "Mia\nTom")
    mazesmith("outline --seed 7 -o m.3mf --label", r"Mia\nTom")
    assert contents(page.download("Download 3MF")) == contents(tmp_path / "m.3mf")

    page.follow("#shape=hex&seed=7&diameter=50")
    page.click("More options")
    page.field("List of names").click()
    page.command("Input.insertText", text="Mia\r\nZoë\r\n\r\nTom\r\n")
    page.settle()
    assert page.figures()["To print"] == "3 parts on 1 plate" and not page.find("How many", "input")
    (tmp_path / "class.txt").write_text("Mia\nZoë\nTom\n")
    mazesmith("hex --seed 7 --diameter 50 --labels class.txt -o class.3mf")
    assert contents(page.download("Download 3MF")) == contents(tmp_path / "class.3mf")
    assert page.download("Other files", "Lid template, DXF").name.endswith("lid.dxf")
