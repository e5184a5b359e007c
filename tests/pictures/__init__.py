"""The manual's pictures. Each function takes a Program, in an empty folder, and returns an image."""
from pictures import toys, windows

PICTURES = {
    "mazes": toys.mazes,
    "trays": toys.trays,
    "lids": toys.lids,
    "outlines": toys.outlines,
    "faces": toys.faces,
    "cubes": toys.cubes,
    "box": toys.box,
    "gifts": toys.gifts,
    "paper": toys.paper,
    "fit-test": toys.fit_test,
    "cura-menu": windows.cura_menu,
    "cura-dialog": windows.cura_dialog,
    "cura-check": windows.cura_check,
    "prusa-gallery": windows.prusa_gallery,
    "prusa-open": windows.prusa_open,
    "prusa-project": windows.prusa_project,
    "openscad": windows.openscad,
    "web": windows.web,
    "web-phone": windows.web_phone,
}

# Diagrams that explain a method. They are drawn separately, and no command renews them.
DIAGRAMS = ["meshing-nodes.png", "meshing-room.svg"]
