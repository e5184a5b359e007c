"""The mazes that recipes must give for good."""
import hashlib
import json

from support.program import ROOT

GOLDEN = json.loads((ROOT / "tests/data/golden.json").read_text())


def fingerprint(report):
    return hashlib.sha256(json.dumps([report["links"], report["solution"]]).encode()).hexdigest()[:16]
