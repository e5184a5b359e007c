"""The solution in words can be followed."""
import re

import numpy as np

from support import ball


def test_a_round_tray_names_the_door_wherever_two_lead_outward(mazesmith):
    doors = 0
    for seed in range(1, 9):
        report = mazesmith.report(f"round --seed {seed} --solution -o m.svg")
        cells, ways, path = np.array(report["cells"])[:, :2], ball.neighbours(report), report["solution"]
        radii = np.linalg.norm(cells, axis=1)
        forks = {}
        for step, (here, ahead) in enumerate(zip(path, path[1:])):
            outward = {cell for cell in ways[here] if radii[cell] > radii[here] + 1} - {*path[:step]}
            if ahead in outward and len(outward) == 2:
                (x, y), (other_x, other_y) = cells[ahead], cells[(outward - {ahead}).pop()]
                forks[step] = "left" if other_x * y > other_y * x else "right"

        told, step = {}, 0
        for length, side in re.findall(r"(\d+)(?: \(take the (\w+) door\))?", report["moves"]):
            told |= {step: side} if side else {}
            step += int(length)
        assert told == forks and step == len(path) - 1
        doors += len(forks)
    assert doors >= 4
