"""The real OpenSCAD's window, with its Customizer open, on a private screen."""
import numpy as np
from PIL import Image

from hosts.prusa_window import HEIGHT, WIDTH, wait_for

SETTINGS = f"""\
[launcher]
showOnStartup=false
[view]
hideCustomizer=false
hideErrorLog=true
[window]
size=@Size({WIDTH} {HEIGHT})
position=@Point(0 0)
"""
BACKGROUND = (255, 255, 229)

# Places in the Customizer, which stands at the window's right edge.
FIRST_GROUP = (WIDTH - 200, 125)
BALL = (WIDTH - 55, 155)
ADD_PRESET = (WIDTH - 163, 92)


class Window:
    def __init__(self, desktop, source):
        self.desktop = desktop
        settings = desktop.home / ".config/OpenSCAD/OpenSCAD.conf"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text(SETTINGS)
        desktop.start("openscad", source)
        wait_for("the maze in the view", lambda: self.maze_in_view().any())

    def maze_in_view(self):
        """For each pixel of the 3D view, whether it has the maze's blue."""
        path = self.desktop.folder / "screen.png"
        self.desktop.screenshot(path)
        screen = np.asarray(Image.open(path).convert("RGB"), int)
        rows, columns = np.nonzero((screen == BACKGROUND).all(axis=2))
        if len(rows) < 10000:
            return np.zeros((1, 1), bool)
        view = screen[rows.min():rows.max() + 1, columns.min():columns.max() + 1]
        red, green, blue = view.transpose(2, 0, 1)
        return (blue > red + 20) & (green > red + 10)

    def click(self, place):
        self.desktop.xdotool("mousemove", *place, "click", 1, "sleep", 0.5)

    def enter(self, place, value):
        """Types a value over that of a field, and waits for the preview to change."""
        before = self.maze_in_view()
        self.click(place)
        self.desktop.xdotool("key", "ctrl+a", "type", value)
        self.desktop.xdotool("key", "Return")
        wait_for("the new preview", lambda: self.maze_in_view().sum() not in (0, before.sum()))

    def save_preset(self, name):
        self.click(ADD_PRESET)
        (dialog,) = wait_for("the preset's name", lambda: self.desktop.windows("Create new set"))
        self.desktop.xdotool("mousemove", "--window", dialog, 100, 48, "click", 1, "type", name)
        self.desktop.xdotool("key", "Return")
