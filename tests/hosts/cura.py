"""The real Cura in a window of its own, with a private home, and no network but loopback."""
import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from pathlib import Path

TWO_EXTRUDERS = "ultimaker_s5"
ONE_EXTRUDER = "creality_ender3"
PATIENCE = 120  # seconds; only a failing test waits that long

PREFERENCES = """\
[general]
version = 7
last_run_version = {version}.0
accepted_user_agreement = True
window_left = 0
window_top = 0
window_width = 1280
window_height = 800
[metadata]
setting_version = {setting_version}
[info]
automatic_update_check = False
automatic_plugin_update_check = False
asked_send_slice_info = True
send_slice_info = False
[cura]
choice_on_profile_override = always_keep
"""

# Those that look for updates, accounts, printers or drives, and those whose libraries Debian leaves out.
DISABLED_PLUGINS = ["CuraDrive", "DigitalLibrary", "FirmwareUpdateChecker", "RemovableDriveOutputDevice",
                    "SentryLogger", "SliceInfoPlugin", "UM3NetworkPrinting", "UpdateChecker", "USBPrinting",
                    "Marketplace", "AMFReader", "TrimeshReader"]

# The display listens on an abstract socket only. That belongs to the new network namespace, so it is free.
START = """
ip link set lo up
mkfifo "$TMPDIR/display"
Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -nolisten unix -noreset >"$TMPDIR/display" &
read -r number <"$TMPDIR/display"
rm "$TMPDIR/display"
DISPLAY=:$number /usr/bin/python3 "$0" || echo "Cura ended with status $?"
kill $!
"""


def installed_version():
    """Such as "4.13": the name of Cura's folders."""
    assert shutil.which("cura"), "Cura is not installed; tests/run installs it"
    ask = "from cura.CuraVersion import CuraVersion; print(CuraVersion)"
    version = subprocess.check_output(["/usr/bin/python3", "-c", ask], text=True, cwd="/")
    return ".".join(version.strip().split(".")[:2])


class Cura:
    """Use it in a `with` block, more than once for a restart. Other methods are those of Remote."""

    def __init__(self, home, printer=TWO_EXTRUDERS):
        self.home, version = Path(home), installed_version()
        self.log = self.home / "cura.log"
        self.plugins = self.home / "data/cura" / version / "plugins"
        self.config = self.home / "config/cura" / version
        shutil.copytree(Path(__file__).with_name("cura_driver"), self.plugins / "TestDriver")
        for folder in (self.config, self.home / "tmp", self.home / "run"):
            folder.mkdir(mode=0o700, parents=True)
        (self.config / "cura.cfg").write_text(
            PREFERENCES.format(version=version, setting_version=19 if version.startswith("4.") else 20))
        (self.config / "plugins.json").write_text(
            json.dumps({"disabled": DISABLED_PLUGINS, "to_install": {}, "to_remove": []}))
        self.environment = {
            "PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "LANG": "C.UTF-8", "HOME": str(self.home),
            "TMPDIR": str(self.home / "tmp"), "XDG_RUNTIME_DIR": str(self.home / "run"),
            "XDG_CONFIG_HOME": str(self.home / "config"), "XDG_DATA_HOME": str(self.home / "data"),
            "XDG_CACHE_HOME": str(self.home / "cache"), "LIBGL_ALWAYS_SOFTWARE": "1",
            "PYTHON_KEYRING_BACKEND": "keyring.backends.null.Keyring", "CURA_DRIVER_PRINTER": printer}

    def __enter__(self):
        self.line, far_end = socket.socketpair()
        self.line.settimeout(PATIENCE)
        self.answers = self.line.makefile()
        with far_end, open(self.log, "w") as log:
            self.process = subprocess.Popen(
                ["unshare", "-n" if os.getuid() == 0 else "-rn", "sh", "-ec", START, shutil.which("cura")],
                env={**self.environment, "CURA_DRIVER_SOCKET": str(far_end.fileno())}, cwd=self.home,
                pass_fds=[far_end.fileno()], stdin=subprocess.DEVNULL, stdout=log, stderr=log,
                start_new_session=True)
        try:
            self.wait_for(self.is_ready, "Cura's window")
            self.hide_messages()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, failure, *_):
        try:
            if not failure and self.process.poll() is None:
                self.save_preferences()
        finally:
            self.kill()

    def kill(self):
        """Ends the process group that __enter__ made: Cura, its engine and its display."""
        with contextlib.suppress(ProcessLookupError):  # They are gone if Cura has quit.
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.answers.close()
        self.line.close()

    def quit_and_wait(self):
        self.quit()
        self.process.wait(PATIENCE)

    def log_tail(self):
        return self.log.read_text(errors="replace")[-3000:]

    def call(self, name, *arguments):
        try:
            self.line.sendall(json.dumps([name, arguments], default=str).encode() + b"\n")
            answer = json.loads(self.answers.readline())
        except (OSError, ValueError) as error:
            raise AssertionError(f"Cura did not answer {name}: {error}\n{self.log_tail()}") from None
        assert "error" not in answer, answer["error"]
        return answer["result"]

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return lambda *arguments: self.call(name, *arguments)

    def wait_for(self, probe, what):
        """The first true result of `probe`."""
        deadline = time.monotonic() + PATIENCE
        while not (result := probe()):
            assert time.monotonic() < deadline, f"waited in vain for {what}; messages: {self.messages()}"
            time.sleep(0.1)
        return result

    def wait_for_message(self, words):
        return self.wait_for(lambda: next((text for text in self.messages() if words in text), None), words)

    def use_printer(self, definition):
        """A new printer of that kind, with an empty plate."""
        self.clear()
        assert self.add_printer(definition)

    def load_pva(self, extruder):
        """PVA in that extruder of the two-extruder printer, and PLA in the other. None for PLA in both."""
        for position in (0, 1):
            self.load_material(position, *(("generic_pva", "BB 0.4") if position == extruder
                                           else ("generic_pla", "AA 0.4")))

    def open(self, path):
        self.begin_opening(path, "open_as_model")
        self.wait_for(self.has_opened, path)

    def open_project(self, path):
        self.begin_opening(path, "open_as_project")
        self.wait_for(lambda: self.place_of_text("Open"), "the summary of the project")
        self.click_text("Open")
        self.wait_for(self.has_opened, path)

    def slice(self, path):
        """Writes the plate's G-code. The engine now and then stalls, and is then started again."""
        time.sleep(0.5)  # Cura's timers drop models to the bed and start the check of the settings.
        for _ in range(4):
            self.wait_for(lambda: not self.is_checking_settings(), "the check of the settings")
            self.begin_slicing()
            state, changed = None, time.monotonic()
            while time.monotonic() - changed < (40 if state and state["state"] == "Processing" else 5):
                time.sleep(0.2)
                if (now := self.slicing_state()) != state:
                    state, changed = now, time.monotonic()
                if state["state"] == "Done":
                    assert self.write_gcode(path)
                    return path
        raise AssertionError(f"Cura did not slice: {state}; messages: {self.messages()}")

    # ---- The mouse and the keyboard ----

    def xdotool(self, *arguments):
        self.run_tool("xdotool", *map(str, arguments))

    def point_at(self, text):
        """Moves the mouse to a menu item or a button of Cura's own, once that has stopped moving."""
        places = [None]

        def is_at_rest():
            places.append(self.place_of_text(text))
            return places[-1] and places[-3:] == [places[-1]] * 3

        self.wait_for(is_at_rest, text)
        x, y = places[-1]
        self.xdotool("mousemove", x - 2, y, "sleep", 0.1, "mousemove", x, y, "sleep", 0.1)

    def click_text(self, text):
        self.point_at(text)
        self.xdotool("click", 1)

    def click_extension(self, menu, item):
        self.hide_messages()  # The title of one could be taken for the menu's.
        self.click_text("Extensions")
        self.point_at(menu)
        self.click_text(item)

    def wait_for_widget(self, name):
        return self.wait_for(lambda: (state := self.widget(name)) and state["enabled"] and state, name)

    def click_widget(self, name):
        state = self.wait_for_widget(name)
        x, y, width, height = state["box"]
        self.xdotool("windowfocus", "--sync", state["window"],
                     "mousemove", x + min(width // 2, 8), y + height // 2, "sleep", 0.1, "click", 1)

    def type_into(self, name, text):
        """It does not click, since a form's fields move as its preview follows the last change."""
        window = self.wait_for_widget(name)["window"]
        self.focus(name)
        self.xdotool("windowfocus", "--sync", window, "sleep", 0.1,
                     "key", "ctrl+a", "BackSpace", "type", "--", text.replace("\n", "\r"))
        self.wait_for(lambda: self.widget(name)["text"] == text, f"{text} in {name}")

    def screenshot(self, path):
        self.run_tool("import", "-window", "root", path)
