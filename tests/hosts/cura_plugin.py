"""Installing our plugin in the real Cura, and working it as a user would."""
import json
import os
import shutil
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

from support.program import PATH, ROOT

INSERT, DESIGN, CHANGE = "Insert random maze", "Design a maze…", "Change the selected maze…"
SWITCH_CHECK = "Turn the slice check on or off"


def install(cura, program):
    shutil.copytree(ROOT / "plugins/cura/Mazesmith", cura.plugins / "Mazesmith")
    record_program(cura, program)
    return cura


def record_program(cura, program):
    (cura.plugins / "Mazesmith/program.json").write_text(json.dumps({"program": str(program)}))


def insert(cura, press=None):
    """Chooses the menu item, or does `press`, and returns the new model."""
    before = len(cura.models())
    press() if press else cura.choose_menu_item("Mazesmith", INSERT)
    return cura.wait_for(lambda: cura.models()[before:], "a new maze")[0]


def settle(cura):
    """Waits until the dialog has followed the last change, and its fields have stopped moving."""
    cura.wait_for(lambda: cura.widget("facts")["text"] != "Making the maze…", "the preview")


def design(cura, shape, **values):
    """Opens the dialog, and fills it in from the defaults."""
    cura.choose_menu_item("Mazesmith", DESIGN)
    cura.wait_for_widget("shape")
    cura.choose("shape", shape)
    cura.click_widget("defaults")
    settle(cura)
    if not cura.widget("seed"):
        cura.click_widget("more")
    for key, value in values.items():
        if value is True:
            settle(cura)
            cura.click_widget(key)
        elif cura.wait_for_widget(key)["takes_text"]:
            cura.type_into(key, value)
        else:
            cura.choose(key, value)


def remark(cura, words):
    """The dialog's errors and warnings, once they have those words."""
    return cura.wait_for(lambda: words in (text := (cura.widget("remarks") or {}).get("text", "")) and text,
                         words)


def saved_recipes(cura, path):
    assert cura.save_project(path)
    with zipfile.ZipFile(path) as archive:
        model = ElementTree.fromstring(archive.read("3D/3dmodel.model"))
    return [json.loads(entry.text)["recipe"] for entry in model.findall(".//{*}metadata")
            if entry.get("name").endswith("recipe")]


def size_of(model):
    return pytest.approx([high - low for high, low in zip(model["high"], model["low"])], abs=0.05)


def insert_designed(cura, shape, **values):
    design(cura, shape, **values)
    return insert(cura, lambda: cura.click_widget("insert"))


def leftovers(cura):
    return list((cura.home / "tmp").glob("mazesmith*"))


class HeldChecks:
    """Makes the plugin run a program whose checks each wait at a gate."""

    def __init__(self, cura, folder):
        self.gate, self.log = folder / "gate", folder / "checks"
        os.mkfifo(self.gate)
        self.log.touch()
        program = folder / "held"
        program.write_text(f'#!/bin/sh\nif [ "$1" = check ]; then\n  echo $$ "$2" >>"{self.log}"\n'
                           f'  read -r _ <"{self.gate}"\nfi\nexec "{PATH}" "$@"\n')
        program.chmod(0o755)
        record_program(cura, program)
        self.cura = cura

    def started(self):
        return [line.split(" ", 1) for line in self.log.read_text().splitlines()]

    def wait_for(self, count):
        """The last check's folder in /proc, and its plate."""
        pid, plate = self.cura.wait_for(lambda: self.started()[count - 1:], "a check")[0]
        return Path("/proc", pid), json.loads(Path(plate).read_text())

    def let_go(self):
        self.gate.write_text("go\n")
