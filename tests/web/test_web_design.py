"""The page's form, model and address."""
import re
import time
import zlib

import numpy as np
import pytest
from selenium.webdriver import Keys

from hosts.browser import wait_for

pytestmark = pytest.mark.host

TRAY = "#shape=rect&seed=7&size=40x30"


def test_it_opens_on_a_random_maze_with_pictures_of_the_kinds_and_asks_for_nothing_else(page, html):
    assert html.stat().st_size < 6_000_000
    page.requests()
    page.open()
    first = page.address
    assert len(page.all(".kind img")) == 11
    assert all(picture.get_property("naturalWidth") for picture in page.all(".kind img"))
    view = page.picture()
    assert np.mean(view[..., 2] - view[..., 0] > 30) > 0.1, "much of the view is the maze's blue"
    page.open()
    assert first["shape"] == page.address["shape"] and first["seed"] != page.address["seed"]
    assert {url for url in page.requests() if not url.startswith(("blob:", "data:", "about:"))} == {page.url}


def test_a_slider_changes_only_its_own_side(flat_page):
    flat_page.open(TRAY)
    flat_page.field("Size slider 2").send_keys(Keys.RIGHT)
    flat_page.expect_address(shape="rect", seed="7", size="40x31")


@pytest.mark.parametrize("label, typed, slider, moved", [("Diameter", "12 cm", "Diameter slider", "121"),
                                                         ("Size", "4x3in", "Size slider 2", "101.6x77")])
def test_a_slider_goes_on_from_a_length_typed_in_another_unit(flat_page, label, typed, slider, moved):
    flat_page.open(TRAY if label == "Size" else "#shape=round&seed=7")
    flat_page.type(label, typed)
    assert not flat_page.all(f".field:has([name={label.lower()}]) .unit")
    flat_page.field(slider).send_keys(Keys.RIGHT)
    assert flat_page.value(label) == moved


def test_a_slider_starts_at_the_least_size_that_works(flat_page):
    flat_page.open("#shape=round&seed=7&ball=8")
    flat_page.field("Diameter slider").send_keys(Keys.HOME)
    flat_page.settle()
    assert not flat_page.all(".refusal")
    flat_page.type("Diameter", str(int(flat_page.value("Diameter")) - 1))
    assert flat_page.all(".refusal")


def test_every_kind_has_every_labelled_option_of_the_table(flat_page, mazesmith):
    page, table = flat_page, mazesmith.report("options")["options"]
    page.open(TRAY)
    page.click("More options")
    shapes = [radio.get_attribute("value") for radio in page.all(".kinds:last-child input")]
    only_at_times = {"part", "skip", "every-seed", "skirt"}
    has_no_box = {"from", "traced"}
    assert set(shapes) == {shape for row in table if row["name"] == "count" for shape in row["shapes"]}
    for shape in shapes:
        page.all(f".kind input[value={shape}]")[0].click()
        page.settle()
        wait_for(lambda: page.address["shape"] == shape, shape)
        assert not page.all(".refusal")
        shown = dict(page.script("""return [...document.querySelectorAll(".field [name]")].map(
            (field) => [field.name, field.labels[0].innerText])"""))
        rows = [row for row in table if shape in row["shapes"] and row.get("label")]
        assert shown.items() <= {row["name"]: row["label"] for row in rows}.items()
        always = {row["name"] for row in rows if "when" not in row} - only_at_times - has_no_box
        assert always <= shown.keys()
        assert not {"slicer", "skirt", "traced"} & shown.keys()
        assert not page.all("details :is([name=lid], [name=label])")


def test_a_field_comes_and_goes_with_what_it_depends_on(flat_page):
    flat_page.open(TRAY + "&screws=2")
    flat_page.click("More options")
    assert flat_page.value("Screws") == "2"
    flat_page.choose("Lid", "snap")
    assert flat_page.find("Snap gap", "input") and not flat_page.find("Screws", "input")
    flat_page.expect_address(shape="rect", seed="7", size="40x30", lid="snap")
    assert "Screws" in flat_page.text(".field:has([name=lid]) .aside")
    flat_page.type("Cells", "5x4")
    assert not flat_page.find("Size", "input") and "Size" in flat_page.text(".field:has([name=cells]) .aside")
    assert flat_page.is_in_view(".field:has([name=cells]) .aside")


def test_it_says_when_another_ball_makes_another_maze_of_the_same_seed(flat_page):
    flat_page.open(TRAY)
    flat_page.type("Name on it", "A")
    assert not flat_page.all(".remark")
    flat_page.type("Ball", "4")
    assert "another maze" in flat_page.text(".remark") and "another maze" in flat_page.announced("status")


def test_a_set_is_rated_as_a_whole_and_its_plates_are_counted(flat_page, mazesmith):
    report = mazesmith.report("hex --seed 1 --count 6 --every-seed -o m.stl")
    levels = {maze["metrics"]["level"] for maze in report["mazes"]}
    flat_page.open("#shape=hex&seed=1&count=6&every-seed=true")
    assert len(levels) == 2 and set(flat_page.figures()["How hard"].lower().split(" to ")) == levels
    assert flat_page.figures()["To print"] == f"6 parts on {report['parts'][-1]['plate']} plates"


def test_the_facts_are_those_of_the_command_line(flat_page, mazesmith):
    report = mazesmith.report("rect --seed 7 --size 40x30 -o maze.stl")
    flat_page.open(TRAY)
    size, mass, minutes, level = flat_page.figures().values()
    assert float(minutes.split()[1]) == pytest.approx(60 * report["print_hours"], abs=2.5)
    sides = [float(number) for number in re.findall(r"[\d.]+", size)]
    assert sides == pytest.approx(report["size_mm"], abs=0.06)
    assert float(mass.removesuffix(" g")) == pytest.approx(report["filament_g"], abs=0.5)
    assert level.lower() == report["metrics"]["level"]
    assert all(thing.lower() in flat_page.text(".notes").lower() for thing in report["to_buy"].split("; "))


def test_long_work_shows_progress_and_can_be_cancelled(flat_page):
    page = flat_page
    page.open("#shape=cube&seed=7&cells=2&style=tunnel")
    good = page.figures()
    page.field("Cells").send_keys(Keys.HOME, "3")
    page.text(".work")
    page.click("Cancel")
    page.settle()
    assert page.value("Cells") == "2" and page.figures() == good
    page.type("Cells", "3")
    assert page.figures() != good


def test_a_reload_back_and_forward_keep_the_maze(flat_page):
    page = flat_page
    page.open(TRAY)
    first = page.address
    page.type("Ball", "4")
    time.sleep(1.2)  # a slow typist's value is still one step
    page.field("Ball").send_keys(".5")
    page.expect_address(**first, ball="4.5")
    page.click("New maze")
    wait_for(lambda: page.address["seed"] != "7", "another seed")
    page.settle()
    last, facts = page.address, page.figures()
    page.driver.refresh()
    page.settle()
    assert (page.address, page.figures()) == (last, facts)
    page.driver.back()
    wait_for(lambda: "tray 7 " in page.driver.title, "the first seed")
    page.driver.back()
    wait_for(lambda: page.value("Ball") == "3", "the first ball")
    page.driver.forward()
    wait_for(lambda: page.value("Ball") == "4.5", "the second ball")


def test_a_damaged_link_is_explained_as_text_and_loses_nothing(flat_page):
    page = flat_page
    page.open(TRAY)
    good = page.figures()
    for link, cause in [("#shape=rou", "no kind of maze called “rou”"),
                        ("#shape=round&seed=", "no value for “seed”"),
                        ("#seed=7&bal=3", "no option called “bal”"), ("#seed=7&ball=%E", "damaged"),
                        ("#seed=1&seed=2", "twice"), ("#seed=7&ball=900", "900"),
                        ("#shape=%3Cb%3Ebold%3C/b%3E", "<b>bold</b>"),
                        ("#ball=%3Cb%3E4%3C/b%3E", "<b>4</b>")]:
        page.follow(link)
        assert cause in page.notice()
        assert page.figures() == good and page.value("Size") == "40x30" and not page.all("b")
    page.follow("#shape=rou")
    page.follow("#shape=hex&seed=7")
    assert not page.all(".notice")
    page.open("#shape=rou")
    assert "cannot be opened" in page.notice() and page.address["shape"] == "round"


def test_without_webgl_it_shows_the_drawing_and_its_solution(flat_page):
    flat_page.open(TRAY)
    assert "no WebGL" in flat_page.text(".drawing") and not flat_page.find("Play")

    def blue_pixels():
        picture = flat_page.picture(".view")
        return np.sum(picture[..., 2] - picture[..., 0] > 100)

    wait_for(lambda: flat_page.picture(".drawing img").std() > 20, "the drawing")
    assert blue_pixels() == 0
    flat_page.click("Solution")
    wait_for(lambda: blue_pixels() > 50, "the solution")


def test_an_old_bookmark_gives_its_old_maze_and_a_new_one_names_its_format(flat_page, mazesmith):
    def way(words):
        return f"on a way of {len(mazesmith.report(f'round --seed 7 {words} -o m.stl')['solution'])} cells"

    all_text = "return document.body.textContent"
    flat_page.open("#shape=round&seed=7&difficulty=hard")
    flat_page.expect_address(shape="round", seed="7", difficulty="hard", algorithm="backtracker")
    assert way("--difficulty hard --algorithm backtracker") in flat_page.script(all_text)
    flat_page.follow("#shape=round&seed=7&difficulty=hard&format=2")
    flat_page.expect_address(shape="round", seed="7", difficulty="hard", format="2")
    assert way("--difficulty hard") in flat_page.script(all_text)
    flat_page.follow("#shape=hex")
    wait_for(lambda: flat_page.address.get("difficulty") == "medium", "a medium maze")
    assert flat_page.address["format"] == "2" and "algorithm" not in flat_page.address


# For each address: a checksum of the links of each maze that release 0.2 made, and values that must be kept.
BOOKMARKS = [
    ("#shape=round&seed=7&difficulty=hard&ball=4.5&lid=lips", [824812983], {}),
    ("#shape=box&seed=12&difficulty=easy&label=Ben&inside=25x40", [37637480], {"label_on": "tube"}),
    ("#shape=rect&seed=3&size=60x40&count=2&skirt=3&bed=250x210", [546470205, 407175211], {"skirt": 3}),
    ("#shape=cube&seed=5&difficulty=medium&cells=3&style=solid&part=all", [1890640313], {})]


def test_the_bookmarks_of_the_last_release_open_whole_and_stay_so_once_rewritten(flat_page, mazesmith):
    for address, checksums, values in BOOKMARKS:
        flat_page.open(address)
        wait_for(lambda: {"algorithm", "every-seed"} & flat_page.address.keys(), "the new address")
        flat_page.driver.refresh()
        flat_page.settle()
        report = mazesmith.report("remake -o again.svg", flat_page.download("Download 3MF"))
        mazes = report.get("mazes", [report])
        assert [zlib.crc32(str(maze["links"]).encode()) for maze in mazes] == checksums
        assert values.items() <= report["recipe"].items()
