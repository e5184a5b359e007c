// The peer: the tunnel cube of a Mazesmith report, as CSG in Manifold. Prints the time of the booleans alone.
// Usage: node manifold_cube.mjs NODE_MODULES REPORT.json
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [modules, reportPath] = process.argv.slice(2);
const wasm = await (await import(pathToFileURL(`${modules}/manifold-3d/manifold.js`))).default();
wasm.setup();
const { Manifold } = wasm;

const SEGMENTS = 24;
const { recipe, cells, links } = JSON.parse(readFileSync(reportPath, "utf8"));
const inner = (recipe.ball + recipe.clearance) / 2;
const TURNS = [[0, 90, 0], [-90, 0, 0], [0, 0, 0]];

const axisOf = ([a, b]) => [0, 1, 2].find((axis) => cells[a][axis] !== cells[b][axis]);

function passages(radius) {
  const ball = Manifold.sphere(radius, SEGMENTS);
  const tubes = TURNS.map((turn) => Manifold.cylinder(recipe.pitch, radius, radius, SEGMENTS).rotate(turn));
  return Manifold.union([
    ...cells.map((at) => ball.translate(at)),
    ...links.map((link) => tubes[axisOf(link)].translate(cells[link[0]])),
  ]);
}

// One eight-sided bore through each node, along an axis with no tube where there is one.
function drains() {
  const length = 2 * (inner + recipe.wall) + 0.2;
  const bores = TURNS.map((turn) => Manifold.cylinder(length, recipe.drain / 2, recipe.drain / 2, 8, true).rotate(turn));
  return Manifold.union(cells.map((at, cell) => {
    const taken = links.filter((link) => link.includes(cell)).map(axisOf);
    return bores[[2, 1, 0].find((axis) => !taken.includes(axis)) ?? 2].translate(at);
  }));
}

const start = performance.now();
const triangles = passages(inner + recipe.wall).subtract(passages(inner)).subtract(drains()).numTri();
console.log(JSON.stringify({ seconds: (performance.now() - start) / 1000, triangles }));
