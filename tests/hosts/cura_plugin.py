"""Installing our plugin in the real Cura, and working it as a user would."""
import json
import shutil

from support.program import ROOT

INSERT, DESIGN, CHANGE = "Insert random maze", "Design a maze…", "Change the selected maze…"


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


def design(cura, shape, **values):
    """Opens the dialog, and fills it in from the defaults."""
    cura.choose_menu_item("Mazesmith", DESIGN)
    cura.wait_for_widget("shape")
    cura.choose("shape", shape)
    cura.click_widget("defaults")
    if not cura.widget("seed"):
        cura.click_widget("more")
    for key, value in values.items():
        (cura.type_into if cura.wait_for_widget(key)["takes_text"] else cura.choose)(key, value)


def insert_designed(cura, shape, **values):
    design(cura, shape, **values)
    return insert(cura, lambda: cura.click_widget("insert"))
