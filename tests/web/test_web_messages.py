"""What the user must know is on a screen of any size, and reaches a screen reader and the keyboard."""
import numpy as np
import pytest
from selenium.webdriver import ActionChains, Keys

from hosts.browser import wait_for
from support import projects
from support.program import ROOT

pytestmark = pytest.mark.host

TRAY = "#shape=rect&seed=7&size=40x30"
TUNNEL = "#shape=cube&seed=7&cells=2&style=tunnel"
SCREENS = [(1280, 800, False), (390, 720, True), (320, 568, True)]


@pytest.fixture(params=SCREENS, ids=lambda screen: f"{screen[0]}x{screen[1]}")
def sized_page(request, flat_page):
    flat_page.screen(*request.param)
    return flat_page


def assert_told_in_view(page, selector, words):
    assert words in page.text(selector)
    assert page.is_in_view(selector) and page.is_in_view(".downloads")


def test_a_refusal_is_in_view_by_the_download_and_by_the_field_that_was_changed(sized_page):
    page = sized_page
    page.open("#shape=round&seed=7&diameter=50")
    good = page.figures()
    page.click("16 mm marble")
    assert_told_in_view(page, ".refusal", "too small for a ball of 16 mm")
    assert "16 mm" in page.announced("alert") and not page.find("Download 3MF").is_enabled()
    assert page.figures() == good and "ball" not in page.address
    page.click("Undo")

    page.click("More options")
    page.type("Screws", "24")
    assert_told_in_view(page, ".refusal", "24 screws")
    assert page.is_in_view(".field:has([name=screws]) .wrong") and page.is_in_view(page.field("Screws"))
    page.click("Go to Diameter")
    assert page.driver.switch_to.active_element == page.field("Diameter")
    assert page.is_in_view(page.field("Diameter"))
    offer = page.text(".refusal .actions button")
    page.click(offer)
    page.settle()
    assert offer == f"Screws {page.value('Screws')}" and page.find("Download 3MF").is_enabled()


def test_a_second_filament_is_told_of_before_the_download(sized_page):
    page = sized_page
    page.open(TUNNEL)
    assert_told_in_view(page, ".warning", "needs PVA")
    assert "needs PVA" in page.announced("status")
    page.click("Download 3MF")
    page.click("Bambu Studio")
    assert_told_in_view(page, ".refusal", "filament 2")
    assert not list(page.downloads.iterdir())
    page.download(page.text(".refusal .actions button"), "Download 3MF")
    assert page.is_in_view(".steps h2")


def test_a_toy_that_the_printer_cannot_print_is_shown_with_the_reason(sized_page, tmp_path):
    page = sized_page
    projects.write_prusa(tmp_path / "mine.ini", bed_shape="0x0,100x0,100x100,0x100")
    page.open(TUNNEL)
    page.drop(tmp_path / "mine.ini")
    assert_told_in_view(page, ".refusal", "has one")
    assert not page.all(".notice.done") and not page.find("Download 3MF").is_enabled()
    page.follow("#shape=round&seed=7&diameter=120")
    assert_told_in_view(page, ".refusal", "100")
    assert page.figures()["Size"].startswith("120") and page.find("Go to Diameter")


def test_every_control_and_menu_can_be_reached_on_a_phone(page):
    page.screen(320, 568, phone=True)
    page.open("#shape=cube&seed=7&cells=3&style=solid&label=A")
    assert len(toolbar := page.all(".toolbar button")) == 5 and all(map(page.is_in_view, toolbar))
    page.click("More options")
    edges = page.script("""
        return [...document.querySelectorAll("main :is(button, input, select, textarea, canvas, dd)")]
        .filter((element) => element.checkVisibility()).map((element) => element.getBoundingClientRect())
        .flatMap((box) => [box.left, box.right])""")
    assert len(edges) > 60 and min(edges) >= 0 and max(edges) <= 320
    page.click("Other files")
    assert len(menu := page.all(".menu button")) == 5 and all(map(page.is_in_view, menu))
    assert page.download("OpenSCAD").name == "maze-cube-7.scad"
    assert np.median(page.picture(".bar")) > 100 and np.median(page.picture(".scroller")) > 200
    page.screen(320, 568, phone=True, dark=True)
    assert np.median(page.picture(".scroller")) < 50


def test_a_phone_has_most_of_its_screen_for_the_form_and_keeps_the_model_in_view(flat_page):
    flat_page.screen(390, 720, phone=True)
    flat_page.open(TRAY)
    flat_page.script("document.querySelector('.form').scrollIntoView()")
    assert all(flat_page.is_in_view(flat_page.field(label)) for label in ("Ball", "Lid", "Name on it"))
    assert flat_page.is_in_view(".view")


def test_it_works_by_keyboard_alone(page):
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


def violations(page):
    """What axe-core finds wrong, by its rules for WCAG 2.2 AA and its best practices."""
    if not page.script("return !!window.axe"):
        page.script((ROOT / "build-node/node_modules/axe-core/axe.min.js").read_text())
    result = page.driver.execute_async_script("""
        axe.run({preload: false, rules: {"target-size": {enabled: true}}}).then(arguments[0])""")
    assert len(result["passes"]) > 10
    return [(rule["id"], node["target"], node["failureSummary"])
            for rule in result["violations"] for node in rule["nodes"]]


@pytest.mark.parametrize("width, height, phone, dark", [(1280, 800, False, False), (390, 720, True, True)])
def test_axe_finds_no_fault_in_any_state(page, width, height, phone, dark):
    page.screen(width, height, phone, dark)
    page.open("#shape=outline&seed=7&size=40&wall=0.7")
    page.download("More options", "Download 3MF")
    assert page.all(".warning") and not violations(page)
    page.click("Solution")
    page.click("Other files")
    assert not violations(page)
    page.type("Size", "1")
    page.click("Licences")
    page.text("dialog")
    assert not violations(page)
    page.driver.switch_to.active_element.send_keys(Keys.ESCAPE)
    assert page.all(".refusal") and not violations(page)
    page.click("Undo")
    page.click("Play")
    page.text(".clock")
    assert not violations(page)
