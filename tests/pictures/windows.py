"""Screenshots of the real slicers, OpenSCAD and the browser, worked as the tests work them."""
import io
import os
import subprocess
import time
from contextlib import contextmanager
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
        cura.choose("shape", "outline")
        cura.choose("difficulty", "hard")
        cura.type_into("label", "Mia\nturns 7")
        cura.wait_for_widget("insert")
        left, top, width, height = cura.widget("mazesmith")["box"]
        return screen_of(cura, mazesmith.folder).crop((left, top, left + width, top + height))


def cura_check(mazesmith):
    with install(Cura(mazesmith.folder, ONE_EXTRUDER), PATH) as cura:
        insert_designed(cura, "round", seed="7")
        cura.hide_messages()
        cura.scale(0, 0.7)
        cura.slice(mazesmith.folder / "scaled.gcode")
        cura.wait_for_message("70%")
        return screen_of(cura, mazesmith.folder)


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


@contextmanager
def web_page(mazesmith):
    if "MAZESMITH_PAGE" not in os.environ:
        subprocess.run([ROOT / "src/packaging/release", "web"], check=True)
    html = Path(os.environ.get("MAZESMITH_PAGE", ROOT / "dist/mazesmith.html")).resolve()
    with browser.start_chromium(mazesmith.folder, webgl=True) as driver:
        yield browser.Page(driver, html, mazesmith.folder)


def screen_of_page(page):
    time.sleep(PAINTING)
    return Image.open(io.BytesIO(page.driver.get_screenshot_as_png()))


def web(mazesmith):
    with web_page(mazesmith) as page:
        page.screen(1280, 800)
        page.open("#shape=round&seed=7")
        return screen_of_page(page)


def web_phone(mazesmith):
    """A design, the steps after its download, and the verdict on a slice that was scaled."""
    width, height, gap = 390, 720, 24
    slicer = PrusaSlicer(mazesmith.folder)
    with web_page(mazesmith) as page:
        page.screen(width, height, phone=True)
        page.open("#shape=outline&seed=7&size=80")
        screens = [screen_of_page(page)]
        saved = page.download("Download 3MF")
        screens.append(screen_of_page(page))
        page.drop(slicer.slice(saved, slicer.config(), options=["--scale", "90%"]).path)
        page.text(".verdict")
        screens.append(screen_of_page(page))
    row = Image.new("RGB", (len(screens) * (width + gap) - gap, height), "white")
    for index, screen in enumerate(screens):
        row.paste(screen, (index * (width + gap), 0))
    return row
