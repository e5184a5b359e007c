"""The main path in Debian's Firefox, with a private profile and no network but loopback."""
import json
import os
import subprocess
from pathlib import Path

import pytest

from hosts.browser import program
from hosts.prusa import PrusaSlicer
from support.packages import contents

pytestmark = pytest.mark.host

# Puppeteer talks to Firefox over loopback, so both run in the one namespace.
ON_LOOPBACK = ["unshare", "-n" if os.geteuid() == 0 else "-rn",
               "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]


def test_a_toy_is_designed_downloaded_and_checked_and_the_printer_is_remembered(html, mazesmith, tmp_path):
    mazesmith("rect --seed 7 --size 40x30 -o m.3mf")
    slicer = PrusaSlicer(tmp_path)
    sliced = slicer.slice("m.3mf", slicer.config())
    command = [*ON_LOOPBACK, "node", Path(__file__).with_name("firefox.mjs"), html, tmp_path, sliced.path]
    home = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "FIREFOX": program("firefox-esr")}
    seen = json.loads(subprocess.check_output(command, env=home, timeout=600))
    assert seen["errors"] == [] and "16 mm" in seen["refusal"] and "Saved maze-rect-7.3mf" in seen["steps"]
    assert contents(tmp_path / "maze-rect-7.3mf") == contents(tmp_path / "m.3mf")
    assert "Ready to print" in seen["verdict"]
    assert seen["bed"] == "220x220" and seen["title"].startswith("Rectangular tray 7 ")
