"""Plays written meshes in the Rapier physics engine, through tests/node/physics.cjs.

Only gravity is steered. Lengths are in millimetres and angles in degrees. Each call starts Node once, so ask
for many places at a time.
"""
import json
import os
import subprocess
from dataclasses import dataclass

import numpy as np

from support import ball, mesh
from support.program import ROOT


@dataclass
class Tumble:
    kept: bool  # whether the ball stayed within the toy's bounds throughout
    track: np.ndarray  # where it was, every 10 ms


@dataclass
class Run:
    arrived: bool
    reached: int  # points of the route
    seconds: float
    at: list


class Toy:
    """A mesh, and a ball of that diameter. With `lid`, a flat sheet lies on top of the mesh."""

    def __init__(self, triangles, diameter, lid=False, friction=0.35):
        points, faces = mesh.welded(triangles)
        self.diameter = diameter
        self.low, self.high = mesh.bounds(triangles)
        self.scene = {"points": points.ravel(), "faces": faces.ravel(), "ball": diameter,
                      "lid": self.high[2] if lid else None, "friction": friction}

    def _run(self, experiment, trials):
        job = {**self.scene, "experiment": experiment, "trials": trials}
        answer = subprocess.run(["node", ROOT / "tests/node/physics.cjs"], text=True, check=True, timeout=600,
                                input=json.dumps(job, default=np.ndarray.tolist), stdout=subprocess.PIPE,
                                env={**os.environ, "NODE_PATH": str(ROOT / "build-node/node_modules")})
        return json.loads(answer.stdout)

    def leaving_tilts(self, trials, distance=None, most=60):
        """For each (place, bearing): the least whole tilt at which a ball let go at that place rolls away.

        The bearing, anticlockwise from +x, points downhill. The ball has left when it is `distance` from the
        place, seen from above; that is its diameter unless told. One that stays up to `most` gives infinity.
        """
        limits = {"distance": distance or self.diameter, "most": most}
        tilts = self._run("leavingTilt", [{"at": at, "bearing": float(way), **limits} for at, way in trials])
        return [np.inf if tilt is None else tilt for tilt in tilts]

    def tumble(self, at, seconds, seed=1, hold=0.15):
        """Turns the toy to a random attitude every `hold` seconds. It stops early if the ball gets out."""
        downs = np.random.RandomState(seed).normal(size=(round(seconds / hold), 3))
        downs /= np.linalg.norm(downs, axis=1)[:, None]
        trial = {"at": at, "downs": downs, "hold": hold, "low": self.low, "high": self.high}
        (result,) = self._run("tumble", [trial])
        return Tumble(result["kept"], np.array(result["track"]))

    def rebounds(self, throws):
        """For each (place, down): how far a ball falls from there, and how far it comes back once the toy is
        turned over."""
        trials = [{"at": at, "down": down / np.linalg.norm(down)} for at, down in throws]
        return np.array([[result["fell"], result["back"]] for result in self._run("rebound", trials)])

    def steer(self, route, reach, most_tilt=None):
        """Steers the ball from the route's first point to within `reach` of each of the others in turn.

        A tray is tilted by `most_tilt` at most. With None, the toy is turned any way up.
        """
        (result,) = self._run("steer", [{"route": route, "reach": reach, "mostTilt": most_tilt}])
        return Run(result["reached"] == len(route), **result)


def bearing(start, end):
    return np.degrees(np.arctan2(end[1] - start[1], end[0] - start[0]))


def tray_route(report):
    """Points along the middle of the channels from start to goal, about a ball apart."""
    path, points = report["solution"], []
    height = report["cells"][path[0]][2]
    for a, b in zip(path, path[1:]):
        line = ball.route(report, a, b)
        shares = np.linspace(0, 1, 2 + int(line.length / report["recipe"]["ball"]))
        leg = [[*line.interpolate(share, normalized=True).coords[0], height] for share in shares]
        runs_forward = np.allclose(leg[0], report["cells"][a], atol=0.01)
        points += leg if runs_forward else leg[::-1]
    return points


def solve(triangles, report, lid=False):
    """Steers the ball along the reported solution, from the start's cell to the goal's."""
    recipe = report["recipe"]
    toy = Toy(triangles, recipe["ball"], lid)
    if recipe["shape"] == "cube":
        return toy.steer([report["cells"][cell] for cell in report["solution"]], reach=recipe["pitch"] / 4)
    return toy.steer(tray_route(report), reach=recipe["ball"] / 3, most_tilt=25)
