"""Screenshots of the real slicers, OpenSCAD and the browser, worked as the tests work them."""
import os
import subprocess
import time
from pathlib import Path

from PIL import Image

from hosts import browser, openscad_window
from hosts.cura import ONE_EXTRUDER, Cura
from hosts.cura_plugin import DESIGN, INSERT, insert_designed, install
from hosts.prusa import MMU, V2_9, PrusaSlicer
from hosts.prusa_window import Desktop, Window
from support.program import PATH, ROOT

PAINTING = 3  # seconds for a window to finish drawing
CONSOLE = (600, 700)  # in OpenSCAD's window
MIDDLE_OF_BED = (310, 400)  # in PrusaSlicer's preview
WHEEL_UP = 4


def screen_of(host, folder):
    time.sleep(PAINTING)
    host.screenshot(folder / "screen.png")
    return Image.open(folder / "screen.png")


def cura_menu(mazesmith):
    with install(Cura(mazesmith.folder, ONE_EXTRUDER), PATH) as cura:
        insert_designed(cura, "round", seed="7")
        cura.hide_messages()
        cura.click_text("Extensions")
        cura.point_at("Mazesmith")
        cura.point_at(INSERT)
        return screen_of(cura, mazesmith.folder)


def cura_dialog(mazesmith):
    with install(Cura(mazesmith.folder, ONE_EXTRUDER), PATH) as cura:
        cura.choose_menu_item("Mazesmith", DESIGN)
        cura.wait_for_widget("insert")
        cura.choose("ball", "4.5")
        cura.type_into("diameter", "120")
        cura.choose("difficulty", "hard")
        cura.wait_for_widget("insert")
        left, top, width, height = cura.widget("mazesmith")["box"]
        return screen_of(cura, mazesmith.folder).crop((left, top, left + width, top + height))


def prusa_gallery(mazesmith):
    with Desktop(mazesmith.folder) as desktop:
        desktop.run(PATH, "plugin", "install", "prusa")
        desktop.launch()
        Window(desktop).open_gallery()
        left, top, width, height = Window.GALLERY
        return screen_of(desktop, mazesmith.folder).crop((left, top, left + width, top + height))


def prusa_open(mazesmith):
    with Desktop(mazesmith.folder, V2_9) as desktop:
        desktop.run(PATH, *"round --seed 7 --open prusa".split())
        window = Window(desktop)
        for command in ("cube --seed 7", "hex --seed 7 --diameter 70"):
            with window.list_changing():
                desktop.run(PATH, *command.split(), "--open", "prusa")
        window.arrange()
        return screen_of(desktop, mazesmith.folder)


def prusa_project(mazesmith):
    config = PrusaSlicer(mazesmith.folder).config(MMU)
    with Desktop(mazesmith.folder) as desktop:
        desktop.run(PATH, *"cube --cells 3 --style tunnel --seed 7 --open prusa --project".split(), config)
        window = Window(desktop)
        window.confirm_project("maze-cube-7")
        window.slice()
        desktop.xdotool("mousemove", *MIDDLE_OF_BED, "click", "--repeat", 9, "--delay", 400, WHEEL_UP)
        window.settle()
        return screen_of(desktop, mazesmith.folder)


def openscad(mazesmith):
    mazesmith("round --seed 7 -o maze.scad")
    with Desktop(mazesmith.folder) as desktop:
        window = openscad_window.Window(desktop, mazesmith.folder / "maze.scad")
        window.click(openscad_window.FIRST_GROUP)
        desktop.xdotool("mousemove", *CONSOLE, "click", "--repeat", 2, WHEEL_UP)  # back to the command
        return screen_of(desktop, mazesmith.folder)


def web(mazesmith):
    if "MAZESMITH_PAGE" not in os.environ:
        subprocess.run([ROOT / "src/packaging/release", "web"], check=True)
    html = Path(os.environ.get("MAZESMITH_PAGE", ROOT / "dist/mazesmith.html")).resolve()
    with browser.start_chromium(mazesmith.folder, webgl=True) as driver:
        page = browser.Page(driver, html, mazesmith.folder)
        page.screen(1280, 800)
        page.open("#shape=round&seed=7")
        browser.wait_for(lambda: len(page.all(".kind img")) == len(page.all(".kind")), "the kinds' pictures")
        time.sleep(PAINTING)
        driver.save_screenshot(str(mazesmith.folder / "screen.png"))
    return Image.open(mazesmith.folder / "screen.png")
