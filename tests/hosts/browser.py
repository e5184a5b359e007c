"""The web page in Debian's Chromium, opened as a file, with a private profile and no network.

    page = Page(browser, html)
    page.open("#shape=rect&seed=7")
    page.type("Ball", "4.5")
    page.download("Download 3MF")

Controls are found by the names that a person, or a screen reader, knows them by.
"""
import base64
import io
import json
import os
import shutil
import time
from urllib.parse import parse_qsl, urlsplit

import numpy as np
from PIL import Image
from selenium import webdriver
from selenium.webdriver import Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

from hosts.prusa import without_network

PATIENCE = 60  # seconds; drawing without a graphics card is slow on a busy machine

FLAGS = ["--headless", "--remote-debugging-pipe", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-quic", "--hide-scrollbars"]
WITH_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
WITHOUT_WEBGL = ["--disable-gpu", "--disable-3d-apis"]

# Keeps what the page and its physics tell each other, so that a test can follow the ball.
FOLLOW_BALL = """
window.track = [];
window.Worker = class extends Worker {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({data}) => data.ball && track.push(data.ball));
  }
  postMessage(message) {
    window.loaded = message.load ?? window.loaded;
    super.postMessage(message);
  }
};
"""

FIND = """
const [selector, name] = arguments;
const nameOf = (element) => element.ariaLabel ?? (element.labels?.[0] ?? element).innerText;
return [...document.querySelectorAll(selector)].find(
    (element) => element.checkVisibility() && nameOf(element).trim().split("\\n")[0] === name);
"""


# Whether all of an element is on the screen, with nothing over it.
IS_IN_VIEW = """
const element = arguments[0], {left, top, right, bottom} = element.getBoundingClientRect();
const [x, y, inset] = [(left + right) / 2, (top + bottom) / 2, 2];
return right > left && [[x, top + inset], [x, bottom - inset], [left + inset, y], [right - inset, y]].every(
    (point) => element.contains(document.elementFromPoint(...point)));
"""


def program(name):
    path = shutil.which(name)
    assert path, f"{name} is not installed; tests/run installs it"
    return path


def start_chromium(folder, webgl):
    launcher = folder / "chromium"
    launcher.write_text(f'#!/bin/sh\nexec {" ".join(without_network())} {program("chromium")} "$@"\n')
    launcher.chmod(0o755)
    options = webdriver.ChromeOptions()
    options.binary_location = str(launcher)
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    graphics = WITH_WEBGL if webgl else WITHOUT_WEBGL
    for flag in FLAGS + as_root + graphics + [f"--user-data-dir={folder}/profile"]:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE", "performance": "INFO"})
    service = Service(program("chromedriver"), env={**os.environ, "HOME": str(folder)})
    driver = webdriver.Chrome(service=service, options=options)
    driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": FOLLOW_BALL})
    return driver


def wait_for(condition, what, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


class Page:
    def __init__(self, driver, html, folder):
        self.driver, self.url, self.downloads = driver, html.as_uri(), folder / "downloads"
        self.downloads.mkdir()
        self.command("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))
        self.screen(900, 640)

    def command(self, name, **parameters):
        return self.driver.execute_cdp_cmd(name, parameters)

    def script(self, text, *arguments):
        return self.driver.execute_script(text, *arguments)

    def screen(self, width, height, phone=False, dark=False):
        self.command("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1,
                     mobile=phone)
        self.command("Emulation.setTouchEmulationEnabled", enabled=phone)
        self.command("Emulation.setEmulatedMedia",
                     features=[{"name": "prefers-color-scheme", "value": "dark" if dark else "light"}])

    def open(self, address=""):
        self.driver.get("about:blank")
        self.driver.get(self.url + address)
        self.settle()

    def follow(self, address):
        """As when a link is pasted into the address bar of the open page."""
        self.driver.execute_async_script(
            "addEventListener('hashchange', () => setTimeout(arguments[1]), {once: true});"
            "location.hash = arguments[0]", address)
        self.settle()

    def settle(self):
        wait_for(lambda: self.all("main[aria-busy=false]"), "the page to finish its work")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector):
        """Waits for the element."""
        script = "return document.querySelector(arguments[0])?.innerText"
        return wait_for(lambda: self.script(script, selector), selector)

    def find(self, name, selector="button, summary"):
        return self.script(FIND, selector, name)

    def field(self, label):
        return wait_for(lambda: self.find(label, "input, select, textarea"), f"the field {label}")

    def value(self, label):
        return self.field(label).get_property("value")

    def click(self, name):
        control = wait_for(lambda: self.find(name, "button, summary, [type=radio], [type=checkbox]"), name)
        if not self.is_in_view(control):
            self.script("arguments[0].scrollIntoView({block: 'center'})", control)
        control.click()

    def is_in_view(self, element):
        """For an element, or the first that a selector finds."""
        if isinstance(element, str):
            element = wait_for(lambda: self.all(element), element)[0]
        return self.script(IS_IN_VIEW, element)

    def tile(self, name):
        """Picks a toy or a starting point by its title."""
        self.click(name)
        self.settle()

    def pick(self, button, path):
        """Gives a file to the picker that the button opens."""
        self.find(button).find_element(By.XPATH, "following-sibling::input").send_keys(str(path))

    def type(self, label, text):
        self.field(label).send_keys(Keys.CONTROL, "a", Keys.NULL, text)
        self.settle()

    def choose(self, label, value):
        self.field(label).find_element(By.CSS_SELECTOR, f'[value="{value}"]').click()
        self.settle()

    def key(self, key, down):
        self.command("Input.dispatchKeyEvent", type="rawKeyDown" if down else "keyUp", key=key, code=key)

    def view(self):
        """The middle of the 3D view, and its height."""
        box = self.all("canvas")[0].rect
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, box["height"]

    def drag(self, right, up, steps=3):
        """With the mouse, from the middle of the view, by these shares of its height."""
        x, y, height = self.view()
        moves = [("mouseMoved", step / steps) for step in range(1, steps + 1)]
        for kind, share in [("mousePressed", 0), *moves, ("mouseReleased", 1)]:
            self.command("Input.dispatchMouseEvent", type=kind, button="left", buttons=1, clickCount=1,
                         x=x + right * height * share, y=y - up * height * share)

    def touch(self, kind, right=0, up=0):
        x, y, height = self.view()
        points = [] if kind == "End" else [{"x": x + right * height, "y": y - up * height}]
        self.command("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=points)

    def picture(self, selector="canvas"):
        """How the element looks on the screen, as an array of RGB values."""
        clip = {**self.all(selector)[0].rect, "scale": 1}
        png = base64.b64decode(self.command("Page.captureScreenshot", clip=clip)["data"])
        return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"), int)

    def drop(self, *paths):
        data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}

        def send(step):
            self.command("Input.dispatchDragEvent", type=step, x=200, y=300, data=data)

        def is_welcome():
            send("dragOver")
            return self.script("return window.dragEvent?.defaultPrevented")

        # As a person does, hold the file over the page until it shows that it will take it.
        self.script("window.dragEvent = null;"
                    "addEventListener('dragover', (event) => window.dragEvent = event)")
        send("dragEnter")
        wait_for(is_welcome, "the page to accept a drop")
        send("drop")

    def figures(self):
        """Those beside the model, by their labels."""
        return dict(self.script("""return [...document.querySelectorAll(".figures div")].map(
            (row) => [row.children[0].textContent, row.children[1].textContent])"""))

    def announced(self, role):
        """What a screen reader has been given to say, as an "alert" or as a "status"."""
        return self.all(f".announcer [role={role}]")[0].get_property("textContent")

    def forget_device(self):
        self.command("Storage.clearDataForOrigin", origin="file://", storageTypes="indexeddb")

    def notice(self):
        """Waits for a notice, and closes it."""
        text = self.text(".notice")
        self.script("document.querySelector('.notice button')?.click()")
        return text

    @property
    def address(self):
        return dict(parse_qsl(urlsplit(self.driver.current_url).fragment))

    def expect_address(self, **values):
        wait_for(lambda: self.address == values, f"the address to hold {values}, not {self.address}", 20)

    def download(self, *buttons, files=1):
        """Clicks the buttons in turn, and gives the saved file, or a list if several are expected."""
        for path in self.downloads.iterdir():
            path.unlink()
        for name in buttons:
            self.click(name)

        def saved():
            paths = sorted(self.downloads.glob("maze*"))
            is_whole = all(path.suffix != ".crdownload" and path.stat().st_size for path in paths)
            return len(paths) == files and is_whole and paths

        paths = wait_for(saved, "the download")
        wait_for(lambda: self.all(".downloads[aria-busy=false]"), "the download to end")
        return paths[0] if files == 1 else paths

    def errors(self):
        """Since the last call: uncaught exceptions, and all that the page's policy stopped."""
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def requests(self):
        """The addresses that were asked for since the last call."""
        events = (json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance"))
        return [event["params"]["request"]["url"] for event in events
                if event["method"] == "Network.requestWillBeSent"]
