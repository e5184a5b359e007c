"""`plugin install cura` and `--open cura` against the real Cura."""
import os
import subprocess

import pytest

from hosts.cura import Cura
from hosts.prusa import without_network
from support.program import PATH

pytestmark = pytest.mark.host


def test_cura_loads_the_installed_plugin_and_takes_a_maze_into_its_running_window(tmp_path):
    cura = Cura(tmp_path)
    with open(cura.config / "cura.cfg", "a") as preferences:
        preferences.write("single_instance = True\nsingle_instance_clear_before_load = False\n")
    # The second Cura needs a screen to pass a file on, and must not stay behind if it fails to.
    sender = tmp_path / "send"
    sender.write_text('#!/bin/sh\nexec timeout 120 xvfb-run -a cura "$@"\n')
    sender.chmod(0o755)
    env = {**os.environ, **cura.environment, "MAZESMITH_CURA": str(sender)}

    def mazesmith(command):
        subprocess.run([*without_network(), PATH, *command.split()], env=env, cwd=tmp_path, check=True)

    mazesmith("plugin install cura")
    with cura:
        cura.choose_menu_item("Mazesmith", "Insert random maze")
        cura.wait_for(cura.models, "the inserted maze")
        cura.stop_collecting_garbage()
        mazesmith("hex --seed 7 --open cura")
        cura.wait_for(lambda: len(cura.models()) == 2, "the maze that was handed over")
        assert sorted(model["name"].split("-")[1] for model in cura.models()) == ["hex", "round"]
