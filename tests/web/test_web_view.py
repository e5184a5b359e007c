"""The model in 3D."""
import re

import numpy as np
import pytest
import shapely.geometry
from selenium.webdriver import Keys

from hosts.browser import wait_for

pytestmark = pytest.mark.host

TRAY = "#shape=rect&seed=7&size=40x30"


def share_changed(page, before):
    return np.mean(np.abs(page.picture() - before).max(axis=2) > 40)


def solution_pixels(page):
    """Its orange is not that of the start's word, of a second colour or of a cube's entrance."""
    red, green, blue = page.picture().transpose(2, 0, 1)
    return np.sum((red > 190) & (green > 90) & (green < 160) & (blue > 10) & (red - blue > 100))


def test_the_model_follows_the_form_and_can_be_turned_zoomed_and_put_back(page):
    page.screen(900, 500)
    page.open(TRAY)
    canvas = page.all("canvas")[0]
    wait_for(lambda: page.all(".pin"), "the first picture")
    first = page.picture()
    for act in (lambda: page.drag(0.2, 0), lambda: page.click("Zoom in"), lambda: canvas.send_keys("+"),
                lambda: canvas.send_keys(Keys.UP)):
        before = page.picture()
        act()
        wait_for(lambda: share_changed(page, before) > 0.02, "a new picture")
    page.click("Reset the view")
    wait_for(lambda: share_changed(page, first) < 0.005, "the first view")
    page.click("Zoom in")
    page.tile("Hexagonal tray")
    page.tile("Rectangular tray")
    wait_for(lambda: share_changed(page, first) < 0.005, "a new toy to be shown whole")
    page.type("Ball", "4.5")
    wait_for(lambda: share_changed(page, first) > 0.02, "another maze")


@pytest.mark.parametrize("address", [
    TRAY + "&lid=lips&colour-change=true", "#shape=outline&seed=7&size=50", "#shape=box&seed=7&inside=100x15",
    "#shape=cube&seed=7&cells=2&style=skeleton"])
def test_start_goal_and_solution_can_be_seen(page, address):
    page.screen(1100, 560)
    page.open(address)
    wait_for(lambda: [pin.text for pin in page.all(".pin")] == ["Start", "Goal"], "both ends")
    view = page.all(".view")[0].rect
    start, goal = (shapely.geometry.box(box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"])
                   for box in (pin.rect for pin in page.all(".pin")))
    assert not start.intersects(goal)
    assert all(0 < pin.centroid.x < view["width"] and 0 < pin.centroid.y - view["y"] < view["height"]
               for pin in (start, goal))
    plain = solution_pixels(page)
    page.click("Solution")
    wait_for(lambda: solution_pixels(page) > plain + 150, "the solution")
    assert all(page.is_in_view(move) for move in page.all(".moves li")[:6])


def test_the_moves_of_a_six_face_cube_stand_one_to_a_line_under_their_faces(flat_page, mazesmith):
    flat_page.open("#shape=faces&seed=7")
    flat_page.click("Solution")
    expected = mazesmith.report("faces --seed 7 --solution -o m.svg")["moves"]
    flat_page.text(".moves")
    assert [move.text for move in flat_page.all(".moves li")] == re.findall(r"\w+-\w+ \d+", expected)
    faces = [face.text.lower() for face in flat_page.all(".moves strong")]
    assert len(faces) > 2 and faces == re.findall(r"on the [\w ]+:", expected)


def test_a_gift_box_shows_its_lid_coming_off(page):
    page.open("#shape=box&seed=7&inside=20x25")
    assert page.figures()["To print"] == "2 parts on 1 plate" and not page.find("Play")
    page.click("Solution")
    assert "pull" in page.text(".moves")
    wait_for(lambda: solution_pixels(page) > 50, "the solution")
    before = page.picture()
    wait_for(lambda: share_changed(page, before) > 0.002, "the lid to move")


@pytest.mark.parametrize("address", ["#shape=box&seed=7&inside=25x25",
                                     "#shape=cube&seed=7&cells=3&style=solid"])
def test_a_name_is_shown_as_it_is_typed_and_the_solution_turns_the_toy_up_again(page, address):
    def white_pixels():
        return np.sum(page.picture().min(axis=2) == 255)

    page.open(address)
    plain = white_pixels()
    page.type("Name on it", "Zoë")
    wait_for(lambda: white_pixels() > plain + 200, "white letters")
    assert not any(pin.is_displayed() for pin in page.all(".pin"))
    page.click("Solution")
    wait_for(lambda: solution_pixels(page) > 50 and page.all(".pin")[0].is_displayed(), "the solution")
