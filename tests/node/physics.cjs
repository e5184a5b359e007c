// Rolls a ball on a mesh in the Rapier physics engine. tests/support/physics.py sends one job as JSON on
// standard input, and reads the answer from standard output.
//
// The toy stands still and only gravity turns. Lengths are in millimetres. Rapier is tuned for g = 9.81, so its
// clock runs slower than the real one by the square root of 1,000. Times and speeds in this file are real ones.
const fs = require("node:fs");
const v8 = require("node:v8");
const RAPIER = require("@dimforge/rapier3d-compat");

// Optimising Rapier's WebAssembly takes longer than most jobs do.
v8.setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");

const SLOWER = Math.sqrt(1000);
const GRAVITY = 9810; // mm/s²
const STEP = 0.001; // s
const RESTITUTION = 0.3;
const DOWN = [0, 0, -1];

const add = (a, b) => a.map((value, axis) => value + b[axis]);
const scale = (a, factor) => a.map((value) => value * factor);
const between = (from, to) => add(to, scale(from, -1));
const length = (a) => Math.hypot(...a);
const unit = (a) => scale(a, 1 / length(a));
const level = ([x, y]) => [x, y, 0];
const radians = (degrees) => (degrees * Math.PI) / 180;
const toRapier = ([x, y, z]) => ({ x, y, z });
const fromRapier = ({ x, y, z }) => [x, y, z];

class Toy {
  constructor({ points, faces, ball, lid, friction }) {
    this.friction = friction;
    this.world = new RAPIER.World(toRapier(DOWN));
    this.world.timestep = STEP * SLOWER;
    const flags = RAPIER.TriMeshFlags.FIX_INTERNAL_EDGES;
    this.addShape(RAPIER.ColliderDesc.trimesh(Float32Array.from(points), Uint32Array.from(faces), flags));
    if (lid !== null) {
      const half = 5;
      this.addShape(RAPIER.ColliderDesc.cuboid(500, 500, half).setTranslation(0, 0, lid + half));
    }
    this.ball = this.world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setCcdEnabled(true).setCanSleep(false));
    this.addShape(RAPIER.ColliderDesc.ball(ball / 2), this.ball);
  }

  addShape(shape, body) {
    this.world.createCollider(shape.setFriction(this.friction).setRestitution(RESTITUTION), body);
  }

  get position() {
    return fromRapier(this.ball.translation());
  }

  get velocity() {
    return scale(fromRapier(this.ball.linvel()), SLOWER);
  }

  place(at) {
    this.ball.setTranslation(toRapier(at), true);
    this.ball.setLinvel(toRapier([0, 0, 0]), true);
    this.ball.setAngvel(toRapier([0, 0, 0]), true);
  }

  // Lets time pass, with gravity along the unit vector `down`.
  run(down, seconds) {
    this.world.gravity = toRapier(scale(down, GRAVITY / SLOWER ** 2));
    for (let step = 0; step < Math.round(seconds / STEP); step++) this.world.step();
  }

  // Waits until the ball lies still or `isDone` holds, for a second at most.
  settle(down, isDone = () => false) {
    const glance = 0.02; // s
    const still = 0.004; // mm in a glance; on a slope of one degree, a ball at rest rolls 0.024
    for (let time = 0; time < 1 && !isDone(); time += glance) {
      const before = this.position;
      this.run(down, glance);
      if (length(between(before, this.position)) < still) return;
    }
  }
}

// Gravity in a toy that is tilted so that the compass bearing, in degrees from +x, points downhill.
function tilted(degrees, bearing) {
  const slope = Math.sin(radians(degrees));
  return [slope * Math.cos(radians(bearing)), slope * Math.sin(radians(bearing)), -Math.cos(radians(degrees))];
}

// The tilt rises a degree at a time, and drag takes away the ball's momentum, so that only the shape holds it.
function leavingTilt(toy, { at, bearing, distance, most }) {
  const drag = 40; // 1/s
  toy.ball.setLinearDamping(drag / SLOWER);
  toy.place(at);
  toy.settle(DOWN);
  const hasLeft = () => length(level(between(at, toy.position))) > distance;
  for (let degrees = 1; degrees <= most; degrees++) {
    toy.settle(tilted(degrees, bearing), hasLeft);
    if (hasLeft()) return degrees;
  }
  return null;
}

// Gravity jumps from each of `downs` to the next.
function tumble(toy, { at, downs, hold, low, high }) {
  const glance = 0.01; // s
  const track = [];
  toy.place(at);
  for (const down of downs) {
    for (let glances = 0; glances < Math.round(hold / glance); glances++) {
      toy.run(down, glance);
      const now = toy.position;
      track.push(now);
      if (now.some((value, axis) => value < low[axis] || value > high[axis])) return { kept: false, track };
    }
  }
  return { kept: true, track };
}

// The ball falls from `at` along `down`. Then the toy is turned over, and the result is how far the ball comes back.
function rebound(toy, { at, down }) {
  const hold = 0.1; // s
  toy.place(at);
  toy.run(down, hold);
  const landed = toy.position;
  let farthest = 0;
  for (let glances = 0; glances < 10; glances++) {
    toy.run(unit(between(landed, at)), hold / 10);
    farthest = Math.max(farthest, length(between(landed, toy.position)));
  }
  return { fell: length(between(at, landed)), back: farthest };
}

// Where a player points gravity to bring the ball to that pace toward its target.
function playersDown(toy, toTarget, pace, mostTilt) {
  const reaction = 0.02; // s
  const wanted = scale(between(toy.velocity, scale(unit(toTarget), pace)), 1 / reaction);
  if (mostTilt === null) return unit(wanted);
  const degrees = (Math.asin(Math.min(1, length(level(wanted)) / GRAVITY)) * 180) / Math.PI;
  return tilted(Math.min(degrees, mostTilt), (Math.atan2(wanted[1], wanted[0]) * 180) / Math.PI);
}

function steer(toy, { route, reach, mostTilt }) {
  const glance = 0.004; // s
  const patience = 3; // s for each point of the route
  const firstPace = 40; // mm/s
  const impatience = 150; // mm/s more for each second spent on one point
  let seconds = 0;
  toy.place(route[0]);
  for (let reached = 1; reached < route.length; reached++) {
    const since = seconds;
    const toTarget = () => between(toy.position, route[reached]);
    while (length(toTarget()) > reach) {
      const waited = seconds - since;
      if (waited > patience) return { reached, seconds, at: toy.position };
      toy.run(playersDown(toy, toTarget(), firstPace + impatience * waited, mostTilt), glance);
      seconds += glance;
    }
  }
  return { reached: route.length, seconds, at: toy.position };
}

RAPIER.init().then(() => {
  const job = JSON.parse(fs.readFileSync(0, "utf8"));
  const experiment = { leavingTilt, tumble, rebound, steer }[job.experiment];
  const toy = new Toy(job);
  console.log(JSON.stringify(job.trials.map((trial) => experiment(toy, trial))));
});
