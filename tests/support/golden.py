"""The mazes that recipes must give for good."""
import hashlib
import json
import re

from support.program import ROOT

GOLDEN = json.loads((ROOT / "tests/data/golden.json").read_text())
OLD_ALGORITHMS = {"easy": "prim", "medium": "kruskal", "hard": "backtracker", "extreme": "backtracker"}


def fingerprint(report):
    return hashlib.sha256(json.dumps([report["links"], report["solution"]]).encode()).hexdigest()[:16]


def upgraded(command):
    """A golden command with a difficulty and no algorithm is of format 1. This is the changelog's step."""
    level = re.search(r"--difficulty (\w+)", command)
    if not level or "--algorithm" in command:
        return command
    return f"{command} --algorithm {OLD_ALGORITHMS[level[1]]}"
