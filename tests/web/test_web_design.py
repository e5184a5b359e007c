"""The page's form, model and address."""
import re
import time

import numpy as np
import pytest
from selenium.webdriver import ActionChains, Keys

from hosts.browser import wait_for

pytestmark = pytest.mark.host

TRAY = "#shape=rect&seed=7&size=40x30"


def wait_for_change(page, before, share=0.02):
    wait_for(lambda: np.mean(np.abs(page.picture() - before).max(axis=2) > 40) > share, "a new picture")


def warm_pixels(picture):
    """The solution is orange, and the goal red."""
    return np.sum(picture[..., 0] - picture[..., 2] > 100)


def figures(page):
    return dict(page.script("""return [...document.querySelectorAll(".figures div")].map(
        (row) => [row.children[0].textContent, row.children[1].textContent])"""))


def test_it_opens_on_a_random_maze_with_pictures_of_the_kinds_and_asks_for_nothing_else(page, html):
    assert html.stat().st_size < 6_000_000
    page.requests()
    page.open()
    first = page.address
    wait_for(lambda: len(page.all(".kind img")) == len(page.all(".kind")) >= 4, "the pictures")
    assert all(picture.get_property("naturalWidth") for picture in page.all(".kind img"))
    view = page.picture()
    assert np.mean(view[..., 2] - view[..., 0] > 30) > 0.1, "much of the view is the maze's blue"
    page.open()
    assert first["shape"] == page.address["shape"] and first["seed"] != page.address["seed"]
    assert {url for url in page.requests() if not url.startswith(("blob:", "data:", "about:"))} == {page.url}


def test_the_model_follows_the_form_and_can_be_turned_zoomed_and_solved(page):
    page.open(TRAY)
    for act in (lambda: page.type("Ball", "4.5"), lambda: page.drag(0.2, 0),
                lambda: page.all("canvas")[0].send_keys("+"),
                lambda: page.all("canvas")[0].send_keys(Keys.UP)):
        before = page.picture()
        act()
        wait_for_change(page, before)
    plain = warm_pixels(page.picture())
    page.click("Solution")
    wait_for(lambda: warm_pixels(page.picture()) > plain + 300, "the solution")


def test_typing_a_label_turns_the_toy_over(page):
    page.open(TRAY)
    wait_for(lambda: warm_pixels(page.picture()) > 50, "the goal")
    page.click("More options")
    page.type("Name on it", "Zoë")
    wait_for(lambda: warm_pixels(page.picture()) == 0, "the underside")
    page.click("Underside")
    wait_for(lambda: warm_pixels(page.picture()) > 50, "the top")


def test_a_gift_box_shows_its_solution_and_its_lid_coming_off(page):
    page.open("#shape=box&seed=7&inside=20x25")
    assert figures(page)["To print"] == "2 parts" and not page.find("Play")
    page.click("Solution")
    assert "pull" in page.text(".moves")
    wait_for(lambda: warm_pixels(page.picture()) > 50, "the solution")
    wait_for_change(page, page.picture(), share=0.002)


def test_a_slider_changes_only_its_own_side(flat_page):
    flat_page.open(TRAY)
    flat_page.field("Size slider 2").send_keys(Keys.RIGHT)
    flat_page.expect_address(shape="rect", seed="7", size="40x31")


def test_every_kind_has_every_labelled_option_of_the_table(flat_page, mazesmith):
    page, table = flat_page, mazesmith.report("options")["options"]
    page.open(TRAY)
    page.click("More options")
    shapes = [radio.get_attribute("value") for radio in page.all(".kind input")]
    assert set(shapes) == {shape for row in table if row["name"] == "count" for shape in row["shapes"]}
    for shape in shapes:
        page.all(f".kind input[value={shape}]")[0].click()
        page.settle()
        wait_for(lambda: page.address["shape"] == shape, shape)
        assert not page.all("[role=alert]")
        shown = dict(page.script("""return [...document.querySelectorAll(".field [name]")].map(
            (field) => [field.name, field.labels[0].innerText])"""))
        rows = [row for row in table if shape in row["shapes"] and row.get("label")]
        assert shown.items() <= {row["name"]: row["label"] for row in rows}.items()
        assert {row["name"] for row in rows if not {"when", "replaced_by"} & row.keys()} <= shown.keys()


def test_a_field_comes_and_goes_with_what_it_depends_on(flat_page):
    flat_page.open(TRAY + "&screws=2")
    flat_page.click("More options")
    assert flat_page.value("Screws") == "2"
    flat_page.choose("Lid", "snap")
    assert flat_page.find("Snap gap", "input") and not flat_page.find("Screws", "input")
    flat_page.expect_address(shape="rect", seed="7", size="40x30", lid="snap")


def test_the_facts_are_those_of_the_command_line(flat_page, mazesmith):
    report = mazesmith.report("rect --seed 7 --size 40x30 -o maze.stl")
    flat_page.open(TRAY)
    size, mass, level = figures(flat_page).values()
    sides = [float(number) for number in re.findall(r"[\d.]+", size)]
    assert sides == pytest.approx(report["size_mm"], abs=0.06)
    assert float(mass.removesuffix(" g")) == pytest.approx(report["mass_g"], abs=0.06)
    assert level.lower() == report["metrics"]["level"]
    assert all(thing.lower() in flat_page.text(".notes").lower() for thing in report["to_buy"].split("; "))


def test_a_refusal_stands_by_its_field_with_a_value_that_works_and_keeps_the_maze(flat_page):
    page = flat_page
    page.open("#shape=round&seed=7&ball=8")
    good = figures(page)
    page.type("Diameter", "12")
    assert "--" not in page.text(".field:has(#field-diameter) .refusal")
    assert figures(page) == good and page.all(".drawing img") and "diameter" not in page.address
    assert not page.find("Download 3MF").is_enabled()
    offer = page.text(".refusal button")
    page.click(offer)
    page.settle()
    assert not page.all(".refusal") and page.find("Download 3MF").is_enabled()
    assert offer == f"Use {page.value('Diameter')} mm" and figures(page) != good


def test_long_work_shows_progress_and_can_be_cancelled(flat_page):
    page = flat_page
    page.open("#shape=cube&seed=7&cells=2&style=tunnel")
    good = figures(page)
    page.field("Cells").send_keys(Keys.HOME, "3")
    page.text(".work")
    page.click("Cancel")
    page.settle()
    assert page.value("Cells") == "2" and figures(page) == good
    page.type("Cells", "3")
    assert figures(page) != good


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
    last, facts = page.address, figures(page)
    page.driver.refresh()
    page.settle()
    assert (page.address, figures(page)) == (last, facts)
    page.driver.back()
    wait_for(lambda: "tray 7 " in page.driver.title, "the first seed")
    page.driver.back()
    wait_for(lambda: page.value("Ball") == "3", "the first ball")
    page.driver.forward()
    wait_for(lambda: page.value("Ball") == "4.5", "the second ball")


def test_a_damaged_link_is_explained_as_text_and_loses_nothing(flat_page):
    page = flat_page
    page.open(TRAY)
    good = figures(page)
    for link, cause in [("#shape=rou", "no kind of maze called “rou”"),
                        ("#shape=round&seed=", "no value for “seed”"),
                        ("#seed=7&bal=3", "no option called “bal”"), ("#seed=7&ball=%E", "damaged"),
                        ("#seed=1&seed=2", "twice"), ("#seed=7&ball=900", "900"),
                        ("#shape=%3Cb%3Ebold%3C/b%3E", "<b>bold</b>"),
                        ("#ball=%3Cb%3E4%3C/b%3E", "<b>4</b>")]:
        page.follow(link)
        assert cause in page.notice()
        assert figures(page) == good and page.value("Size") == "40x30" and not page.all("b")
    page.follow("#shape=rou")
    page.follow("#shape=hex&seed=7")
    assert not page.all(".notice")
    page.open("#shape=rou")
    assert "cannot be opened" in page.notice() and page.address["shape"] == "round"


def test_it_works_by_keyboard_alone_and_every_control_has_a_name(page):
    page.open(TRAY)

    def press(*keys):
        ActionChains(page.driver).send_keys(*keys).perform()

    def tab_to(name):
        for _ in range(40):
            press(Keys.TAB)
            if page.driver.switch_to.active_element.accessible_name.strip() == name:
                return
        pytest.fail(f"Tab never reaches {name}")

    tab_to("Play")
    press(Keys.ENTER)
    page.text(".clock")
    press(Keys.ESCAPE)
    tab_to("Ball")
    press("4")
    tab_to("Download 3MF")
    page.settle()
    press(Keys.ENTER)
    wait_for(lambda: list(page.downloads.glob("*.3mf")), "the download")
    assert page.address["ball"] == "4"

    page.click("More options")
    roles = {"button", "textbox", "combobox", "slider", "switch", "radio", "application"}
    controls = [node for node in page.command("Accessibility.getFullAXTree")["nodes"]
                if node.get("role", {}).get("value") in roles]
    assert len(controls) > 30 and all(node["name"]["value"].strip() for node in controls)


def test_it_fits_a_small_phone_in_light_and_dark(page):
    page.screen(340, 640, phone=True)
    page.open("#shape=cube&seed=7&cells=3&style=solid&label=A")
    assert page.find("Underside")
    page.click("More options")
    edges = page.script("""
        return [...document.querySelectorAll("main :is(button, input, select, canvas, dd)")]
        .filter((element) => element.checkVisibility()).map((element) => element.getBoundingClientRect())
        .flatMap((box) => [box.left, box.right])""")
    assert len(edges) > 60 and min(edges) >= 0 and max(edges) <= 340
    button = page.find("Download 3MF").rect
    assert button["y"] + button["height"] <= 640
    assert np.median(page.picture(".panel")) > 230
    page.screen(340, 640, phone=True, dark=True)
    assert np.median(page.picture(".panel")) < 50
    page.screen(1000, 700)
    last = page.find("Underside").rect
    assert last["x"] + last["width"] < page.all(".panel")[0].rect["x"]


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
