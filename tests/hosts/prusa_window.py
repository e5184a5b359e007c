"""The real PrusaSlicer's window on a private screen and message bus, with a private home and no network."""
import contextlib
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

from hosts.prusa import MK3, MK4S, MMU, SYSTEM, V2_9, Sliced, without_network

WIDTH, HEIGHT = 1200, 800

# Enough to pass the wizard and every question at the start, with no search for updates.
APPLICATION_SETTINGS = f"""\
version = {{version}}
version_check = 0
preset_update = 0
notify_release = none
version_system_info_sent = 99.0.0
show_splash_screen = 0
show_hints = 0
single_instance = 0
view_mode = {{mode}}
tls_cert_store_accepted = yes
tls_accepted_cert_store_location = /etc/ssl/certs/ca-certificates.crt
window_mainframe = 0; 0; {WIDTH}; {HEIGHT}; 0
"""

# The printers that the user has installed, and the presets that are chosen.
MK3_SETTINGS = f"""
[filaments]
{MK3.filaments[0]} = 1
{MMU.filaments[0]} = 1
{MMU.filaments[1]} = 1

[presets]
print = {MK3.print}
filament = {MK3.filaments[0]}
printer = {MK3.printer}

[vendor:PrusaResearch]
model:MK3S = 0.4
model:MK3SMMU2S = 0.4
"""
MK4S_SETTINGS = f"""
[filaments]
{MK4S.filaments[0]} = 1

[presets]
print = {MK4S.print}
filament = {MK4S.filaments[0]}
printer = {MK4S.printer}

[vendor:PrusaResearch]
model:MK4S = HF0.4
"""

# It names no services, so the bus starts nothing by itself.
BUS_SETTINGS = """<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"""

LAUNCHER = ".local/share/applications/mazesmith-prusaslicer.desktop"
LAUNCH = """
import sys
from gi.repository import Gio
entry, action = Gio.DesktopAppInfo.new_from_filename(sys.argv[1]), sys.argv[2]
entry.launch_action(action) if action else entry.launch()
"""


def launch_command(home, action=""):
    """A command that has GLib, as a desktop does, start our launcher or one of its actions."""
    return [sys.executable, "-c", LAUNCH, Path(home, LAUNCHER), action]


def wait_for(what, condition, seconds=60):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.2)
    return value


class Desktop:
    """Use it in a `with`, which ends every program that was started on it."""

    def __init__(self, folder, version=SYSTEM, mode="expert"):
        """The user has an MK4S in PrusaSlicer 2.9, and otherwise an MK3."""
        self.folder = Path(folder)
        self.home = self.folder / "home"
        self.data = self.home / ".config/PrusaSlicer"
        self.children = []
        (self.data / "vendor").mkdir(parents=True)
        shutil.copy(version.vendor_profiles, self.data / "vendor")
        number, presets = ("2.9.2", MK4S_SETTINGS) if version == V2_9 else ("2.5.0", MK3_SETTINGS)
        settings = APPLICATION_SETTINGS.format(version=number, mode=mode) + presets
        (self.data / "PrusaSlicer.ini").write_text(settings)
        # The window refuses the C locale.
        subprocess.run(["localedef", "-i", "en_US", "-f", "UTF-8", self.home / "en_US.UTF-8"], check=True)
        self.env = {key: value for key, value in os.environ.items() if key == "PATH" or "SAN_OPTIONS" in key}
        self.env |= {"HOME": str(self.home), "LOCPATH": str(self.home), "LC_ALL": "en_US.UTF-8",
                     "LANG": "en_US.UTF-8", "LIBGL_ALWAYS_SOFTWARE": "1", "NO_AT_BRIDGE": "1",
                     "GIO_USE_VFS": "local", "GSETTINGS_BACKEND": "memory",
                     "MAZESMITH_PRUSA": str(version.program)}

    def __enter__(self):
        (self.folder / "bus.conf").write_text(BUS_SETTINGS.replace("tmpdir=/tmp", f"path={self._bus_path}"))
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self._serve(
            "dbus-daemon", "--nofork", "--print-address", "--config-file", self.folder / "bus.conf")
        screens = (self._serve("Xvfb", f":{200 + (os.getpid() + attempt) % 700}", "-displayfd", "1",
                               "-noreset", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp")
                   for attempt in range(20))
        self.env["DISPLAY"] = ":" + next(filter(None, screens))
        return self

    def __exit__(self, *_):
        for process_id in self.slicers():
            with contextlib.suppress(ProcessLookupError):
                os.kill(process_id, signal.SIGKILL)
        for child in reversed(self.children):
            child.terminate()
            child.communicate()

    @property
    def _bus_path(self):
        return f"/tmp/mazesmith-test-bus-{os.getpid()}"  # a socket's path must be short

    def _serve(self, *command):
        """Starts a server, and returns the line that it prints when it is ready."""
        self.children.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                                              env=self.env, text=True))
        return self.children[-1].stdout.readline().strip()

    def start(self, *command):
        with open(self.folder / "programs.log", "a") as log:
            self.children.append(subprocess.Popen([*without_network(), *command], cwd=self.folder,
                                                  env=self.env, stdout=log, stderr=log))
        return self.children[-1]

    def run(self, *command):
        assert self.start(*command).wait(120) == 0, (self.folder / "programs.log").read_text()

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self.env, capture_output=True, text=True,
                              timeout=60).stdout.split()

    def windows(self, title):
        return self.xdotool("search", "--onlyvisible", "--name", title)

    def slicers(self):
        """The process of each PrusaSlicer window on this screen."""
        return {int(process_id) for window in self.xdotool("search", "--name", "based on Slic3r")
                for process_id in self.xdotool("getwindowpid", window)}

    def screenshot(self, path):
        subprocess.run(["import", "-window", "root", path], env=self.env, check=True, timeout=60)

    def launch(self, action=""):
        """Starts our launcher, or one of its actions, the way that a desktop does."""
        self.run(*launch_command(self.home, action))


class Window:
    """The slicer's main window on a desktop, once it has come up. There is no window manager."""

    GALLERY = (150, 160, 1040, 478)  # left, top, width and height

    def __init__(self, desktop):
        self.desktop, self.xdotool = desktop, desktop.xdotool
        self.main = self.find("based on Slic3r")
        self.settle()

    def find(self, title):
        return wait_for(f"a window named {title}", lambda: self.desktop.windows(title))[0]

    def focus(self, window):
        self.xdotool("windowraise", window, "windowfocus", "--sync", window)
        self.settle()

    def settle(self):
        """Waits until the slicer's threads have all been asleep for a while."""
        def is_idle():
            for _ in range(12):
                time.sleep(0.05)
                with contextlib.suppress(OSError):  # a thread may end meanwhile
                    if any(stat.read_text().rpartition(") ")[2][0] != "S" for stat in tasks.glob("*/stat")):
                        return False
            return True
        tasks = Path("/proc", self.xdotool("getwindowpid", self.main)[0], "task")
        wait_for("the slicer to come to rest", is_idle)

    def click(self, x, y, button=1):
        self.xdotool("mousemove", x, y, "sleep", 0.2, "click", button)
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.xdotool("key", key)
            self.settle()

    def pass_assertion(self):
        """Debian's build stops at harmless wxWidgets assertions, as when any user's own shape is picked."""
        for complaint in self.desktop.windows("^prusa-slicer$"):
            self.focus(complaint)
            self.press("Return")

    def accept(self, title):
        """Waits for a dialog, and takes the answer that it offers."""
        self.focus(self.find(title))
        self.press("Return")
        wait_for(f"{title} to close", lambda: not self.desktop.windows(title))

    def confirm_project(self, title):
        """Waits for a project to open. Later versions first ask what to do with the file."""
        wait_for(title, lambda: self.desktop.windows(f"{title}|Load project file"))
        if self.desktop.windows("Load project file"):
            self.accept("Load project file")
        self.find(title)

    @contextlib.contextmanager
    def list_changing(self):
        """Waits, after the block, until the list of objects looks different."""
        def picture():
            return subprocess.check_output(["import", "-window", "root", "-crop", "200x150+750+310", "rgb:-"],
                                           env=self.desktop.env, timeout=60)
        self.settle()
        before = picture()
        yield
        wait_for("the list of objects to change", lambda: picture() != before)
        self.settle()

    def choose_file(self, dialog_title, path):
        self.focus(self.find(dialog_title))
        self.press("ctrl+l", "ctrl+a")
        self.xdotool("type", path)
        self.settle()
        self.press("Return")
        wait_for("the file dialog to close", lambda: not self.desktop.windows(dialog_title))
        self.settle()

    def open_file_menu(self):
        self.focus(self.main)
        self.click(18, 14)

    def choose_import(self, key):
        """The first item of File > Import with the key Home, and the last with End."""
        self.open_file_menu()
        self.xdotool("mousemove", 60, 178, "sleep", 0.5)
        self.settle()
        self.press("Right", key, "Return")

    def open_gallery(self):
        """By Window > Shape Gallery, which every mode has."""
        self.focus(self.main)
        self.click(108, 14)
        self.click(140, 206)
        gallery = self.find("Shape Gallery")
        self.xdotool("windowmove", gallery, *self.GALLERY[:2], "windowsize", gallery, *self.GALLERY[2:])
        self.focus(gallery)
        return gallery

    def insert_fourth_maze_from_gallery(self):
        """Of ours, in the order of their names."""
        gallery = self.open_gallery()
        # On its name, which is there however long it is. Later versions have more shapes before ours.
        self.click(*((895, 405) if self.desktop.windows(r"PrusaSlicer-2\.5") else (1115, 512)))
        self.pass_assertion()
        self.focus(gallery)
        self.desktop.screenshot(self.desktop.folder / "gallery.png")  # shows what was picked
        self.click(1125, 610)
        wait_for("the gallery to close", lambda: not self.desktop.windows("Shape Gallery"))

    def import_model(self, path):
        self.choose_import("Home")
        self.choose_file("Choose one or more", path)

    def import_config_bundle(self, path):
        self.choose_import("End")
        self.choose_file("Select configuration", path)
        self.pass_assertion()
        self.focus(self.find("Info"))
        self.press("Return")

    def _save_as(self, name):
        path = self.desktop.folder / name
        self.choose_file("^Save .*as", path)
        wait_for(name, path.exists)
        self.settle()
        return path

    def save_project(self, name="saved.3mf"):
        self.open_file_menu()
        self.click(80, 150)  # Save Project as
        return self._save_as(name)

    def slice(self):
        self.focus(self.main)
        self.click(970, 780)  # "Slice now", which then becomes "Export G-code"

    def arrange(self):
        self.focus(self.main)
        self.click(600, 740)  # beside the bed, so that the plate has the keyboard and nothing is selected
        self.press("a")

    def export_gcode(self, name="sliced.gcode"):
        """For a printer that takes binary G-code, give a .bgcode name. Prusa's own tool decodes that."""
        self.slice()
        self.click(970, 780)
        path = self._save_as(name)
        if path.suffix == ".bgcode":
            self.desktop.run(V2_9.bin / "bgcode", path)
        return Sliced(path.with_suffix(".gcode"))
