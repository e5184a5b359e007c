"""What becomes of the user's choices at a change of toy, an error, Back, and a file with a printer in it."""
import pytest
from selenium.webdriver import Keys

from hosts.browser import wait_for
from support import projects

pytestmark = pytest.mark.host

TRAY = "#shape=rect&seed=7&size=40x30"


@pytest.fixture
def page(flat_page):
    return flat_page


def values(page, *labels):
    return [page.value(label) for label in labels]


def test_ball_and_difficulty_follow_the_user_and_each_toy_keeps_the_rest(page):
    page.open("#shape=round&seed=7&part=lid")
    page.click("4.5 mm BB")
    page.type("Diameter", "100")
    page.choose("Difficulty", "easy")
    page.choose("Lid", "lips")
    assert not page.all(".refusal") and "part" not in page.address
    page.tile("Gift box")
    page.tile("Cube")
    assert values(page, "Ball", "Difficulty") == ["4.5", "easy"] and "part" not in page.address
    page.click("6 mm airsoft pellet")
    page.tile("Round tray")
    assert values(page, "Ball", "Diameter", "Difficulty", "Lid") == ["6", "100", "easy", "lips"]
    assert page.address["seed"] == "7"


def test_a_starting_point_is_its_profile_and_takes_nothing_from_the_users_own_toy(page, mazesmith):
    page.open("#shape=round&seed=7")
    page.type("Ball", "4")
    page.tile("For a child")
    recipe = mazesmith.report("round --profile child -o m.svg")["recipe"]
    labels = "Ball", "Diameter", "Lid"
    assert values(page, *labels) == [str(recipe[label.lower()]) for label in labels]
    assert f"{recipe['ball']} mm" in page.text(".remark") and not page.all(".problem")
    page.tile("Round tray")
    page.expect_address(shape="round", seed="7", ball="4")


def test_back_during_an_error_gives_the_last_good_design_and_never_leaves_the_page(page):
    page.open(TRAY)
    for good in ("3", "4"):
        page.type("Ball", good)
        page.click("16 mm marble")
        page.text(".refusal")
        assert not page.find("New maze").is_enabled()
        page.driver.back()
        wait_for(lambda: not page.all(".refusal"), "the error to go")
        assert page.value("Ball") == good and page.find("New maze").is_enabled()
    page.tile("Cube")
    assert page.value("Ball") == "4"


def test_an_error_that_was_undone_leaves_no_step_for_back(page):
    page.open(TRAY)
    page.choose("Lid", "snap")
    page.click("16 mm marble")
    page.click("Undo")
    assert page.value("Ball") == "3"
    page.script("history.back()")
    wait_for(lambda: page.value("Lid") == "screw", "the design before")


def test_a_ball_that_back_took_away_does_not_follow_the_user(page):
    page.open(TRAY)
    page.tile("Hexagonal tray")
    page.tile("Rectangular tray")
    page.click("4.5 mm BB")
    page.expect_address(shape="rect", seed="7", size="40x30", ball="4.5")
    page.driver.back()
    wait_for(lambda: page.value("Ball") == "3", "the ball before")
    for toy in ("Hexagonal tray", "Round tray"):
        page.tile(toy)
        assert page.value("Ball") == "3"


def test_a_remedy_works_though_its_field_has_been_emptied(page):
    page.open("#shape=round&seed=7")
    page.type("Diameter", "0")
    offer = page.text(".refusal .actions button")
    page.type("Diameter", Keys.DELETE)
    page.click(offer)
    page.settle()
    assert offer == f"Diameter {page.value('Diameter')} mm" and not page.all(".refusal")


# ---- The printer ----


def printer_file(folder, name):
    path = folder / f"{name}.ini"
    projects.write_prusa(path, printer_settings_id=name)
    return path


def test_the_printer_follows_the_user_is_remembered_and_stays_out_of_links(page, tmp_path):
    page.open(TRAY)
    page.type("Bed", "220x220x250")
    page.tile("Cube")
    assert page.value("Bed") == "220x220x250" and "bed" not in page.address
    page.open(TRAY + "&bed=60x50")
    assert page.value("Bed") == "220x220x250"
    page.pick("Use my printer’s settings", printer_file(tmp_path, "Attic"))
    assert "Attic" in page.notice()
    page.open(TRAY)
    assert "Attic" in page.text(".printer") and not page.find("Bed", "input")


def test_the_steps_of_a_saved_file_go_when_it_no_longer_suits_the_printer(page, tmp_path):
    page.open("#shape=cube&seed=7&cells=2&style=tunnel")
    page.download("Download 3MF", "PrusaSlicer")
    assert page.all(".steps")
    page.choose("Slicer", "cura")
    assert not page.all(".steps")

    page.follow(TRAY + "&slicer=orca")
    page.download("Download 3MF")
    page.choose("Your slicer", "prusa")
    assert page.all(".steps")
    page.pick("Use my printer’s settings", printer_file(tmp_path, "Attic"))
    assert "Attic" in page.notice() and not page.all(".steps")


def test_forgetting_the_printer_leaves_nothing_of_it(page, tmp_path):
    page.open(TRAY + "&bed=60x50&slicer=cura")
    page.click("Forget this printer")
    page.expect_address(shape="rect", seed="7", size="40x30")
    page.drop(printer_file(tmp_path, "Attic"))
    page.text(".notice")
    page.click("Forget this printer")
    page.settle()
    assert not page.all(".notice") and page.value("Bed") == "200x200" and not page.find("Forget this printer")
    page.open(TRAY)
    assert "Attic" not in page.text(".printer")


def test_someone_elses_project_gives_its_design_but_asks_about_its_printer(page, mazesmith, tmp_path):
    mazesmith("hex --seed 5 --diameter 50 -o theirs.3mf --project", printer_file(tmp_path, "Garage"))
    page.open(TRAY)
    page.drop(printer_file(tmp_path, "Attic"))
    page.notice()
    page.drop(tmp_path / "theirs.3mf")
    assert "Garage" in page.text("dialog")
    page.click("No, keep Attic")
    page.expect_address(shape="hex", seed="5", diameter="50")
    assert "Attic" in page.text(".printer")

    page.follow(TRAY)
    page.pick("Attic", tmp_path / "theirs.3mf")
    wait_for(lambda: "Garage" in page.text(".printer"), "the other printer")
    page.expect_address(shape="rect", seed="7", size="40x30")
