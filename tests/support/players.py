"""Measures a maze from its JSON report, and plays it, with no code of the program's.

Both players see `SIGHT` cells down a side way, and pass by one that ends within sight.
"""
import math
import random

from support.ball import neighbours

SIGHT = 3
LEVELS = ["easy", "medium", "hard", "extreme"]


def graph(mazesmith, command):
    """The report of a maze, through the cheapest file."""
    return mazesmith.report(command + ("" if command.startswith("text") else " -o m.stl"))


class Maze:
    """A maze with no loops."""

    def __init__(self, report):
        self.cells, self.solution = report["cells"], report["solution"]
        self.start, self.goal = self.solution[0], self.solution[-1]
        self.ways = neighbours(report)
        self.is_wrapped = report["recipe"]["shape"] == "box"
        self.on_solution = set(self.solution)

    def layers(self, cell, first):
        """The cells beyond the link from `cell` to `first`, by their depth."""
        layers, layer = [], [(cell, first)]
        while layer:
            layers.append([to for _, to in layer])
            layer = [(at, to) for back, at in layer for to in self.ways[at] if to != back]
        return layers

    def wrong_ways(self):
        """For each link that leaves the solution before the goal: its cell there, and its layers."""
        return [(cell, self.layers(cell, first)) for cell in self.solution[:-1]
                for first in self.ways[cell] if first not in self.on_solution]

    def real_wrong_ways(self):
        return [(cell, layers) for cell, layers in self.wrong_ways() if len(layers) > SIGHT]

    def real_choices(self):
        return len({cell for cell, _ in self.real_wrong_ways()})

    def to_goal(self, cell):
        return math.dist(self.cells[cell], self.cells[self.goal])

    def bearing(self, cell, other):
        """The direction of a link in the plane; a box's tube is unrolled."""
        (x, y, z), (to_x, to_y, to_z) = self.cells[cell], self.cells[other]
        if not self.is_wrapped:
            return math.atan2(to_y - y, to_x - x)
        return math.atan2(to_z - z, math.atan2(x * to_y - y * to_x, x * to_x + y * to_y))

    def wasted_steps(self, order):
        """The steps off the solution of a player who tries the ways on from each cell in `order`."""
        deep = {(cell, layers[0][0]) for cell, layers in self.real_wrong_ways()}

        def explore(back, cell):
            onward = [to for to in self.ways[cell] if to != back]
            worth = [to for to in onward if len(onward) == 1 or len(self.layers(cell, to)) > SIGHT]
            return 2 + sum(explore(cell, to) for to in worth)

        wasted = 0
        for back, cell, right in zip([None] + self.solution, self.solution, self.solution[1:]):
            tried = order(back, cell, [to for to in self.ways[cell] if to != back])
            wasted += sum(explore(cell, to) for to in tried[:tried.index(right)] if (cell, to) in deep)
        return wasted

    def goal_seeker(self):
        """Wasted steps of a player who takes the way that leads nearest to the goal, as the crow flies."""
        toss = random.Random(1).random
        return self.wasted_steps(
            lambda back, cell, ways: sorted(ways, key=lambda to: (round(self.to_goal(to), 1), toss())))

    def wall_follower(self, hand):
        """Wasted steps of a player who keeps one hand, 1 or -1, on the wall. Not for a cube."""
        def order(back, cell, ways):
            behind = 0 if back is None else self.bearing(cell, back)
            return sorted(ways, key=lambda to: hand * (self.bearing(cell, to) - behind) % math.tau)

        return self.wasted_steps(order)
