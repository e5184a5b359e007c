// A ball in a maze's own triangles, in Rapier. The maze stands still, and only gravity turns.
import RAPIER from "@dimforge/rapier3d-compat";

import type { Body, Course, Point } from "../engine/messages";
import type { Outcome } from "./messages";

// Lengths are millimetres. Rapier is tuned for g = 9.81, so its clock runs slower than the toy's.
const RAPIER_GRAVITY = 9.81;
const SLOWER = Math.sqrt(1000);
export const STEP_SECONDS = 0.001;

const FRICTION = 0.35;
const RESTITUTION = 0.2;
const DRAG_PER_SECOND = 3;
/** In one step the ball moves by at most this share of its diameter, so it cannot get into a wall. */
const LONGEST_STRIDE = 1 / 8;

const vector = ([x, y, z]: Point): RAPIER.Vector => ({ x, y, z });
const STILL = vector([0, 0, 0]);

function along(from: Point, way: Point, distance: number): Point {
  return [from[0] + way[0] * distance, from[1] + way[1] * distance, from[2] + way[2] * distance];
}

function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(...along(a, b, -1));
}

export class Physics {
  private readonly world = new RAPIER.World(STILL);
  private readonly ball: RAPIER.RigidBody;

  constructor(
    body: Body,
    private readonly course: Course,
  ) {
    this.world.timestep = STEP_SECONDS * SLOWER;
    const flags = RAPIER.TriMeshFlags.FIX_INTERNAL_EDGES;
    this.add(RAPIER.ColliderDesc.trimesh(new Float32Array(body.vertices), new Uint32Array(body.corners), flags));
    if (course.has_lid) this.addLid();
    if (course.has_ports) this.addThumb();
    const drag = DRAG_PER_SECOND / SLOWER;
    const rolling = RAPIER.RigidBodyDesc.dynamic().setCcdEnabled(true).setCanSleep(false).setLinearDamping(drag);
    this.ball = this.world.createRigidBody(rolling);
    this.add(RAPIER.ColliderDesc.ball(course.ball / 2), this.ball);
  }

  get position(): Point {
    const { x, y, z } = this.ball.translation();
    return [x, y, z];
  }

  get outcome(): Outcome {
    const { goal, ball, cell_width, has_ports, low, high } = this.course;
    const at = this.position;
    if (has_ports) {
      const depth = [0, 1, 2].reduce((sum, i) => sum + ((at[i] ?? 0) - (goal.centre[i] ?? 0)) * (goal.way[i] ?? 0), 0);
      const offAxis = distanceBetween(at, along(goal.centre, goal.way, depth));
      if (depth > cell_width / 2 && offAxis < cell_width / 2) return "won";
    } else if (distanceBetween(at, goal.centre) < ball / 2) {
      return "won";
    }
    const isOutside = at.some((value, i) => value < (low[i] ?? 0) - ball || value > (high[i] ?? 0) + ball);
    return isOutside ? "lost" : "rolling";
  }

  restart(): void {
    this.ball.setTranslation(vector(this.course.start.centre), true);
    this.ball.setLinvel(STILL, true);
    this.ball.setAngvel(STILL, true);
    this.turn([0, 0, -1]);
  }

  turn(down: Point): void {
    this.world.gravity = vector(along([0, 0, 0], down, RAPIER_GRAVITY));
  }

  step(): void {
    const { x, y, z } = this.ball.linvel();
    const stride = Math.hypot(x, y, z) * this.world.timestep;
    const allowed = LONGEST_STRIDE * this.course.ball;
    if (stride > allowed) this.ball.setLinvel(vector(along([0, 0, 0], [x, y, z], allowed / stride)), true);
    this.world.step();
  }

  private add(shape: RAPIER.ColliderDesc, body?: RAPIER.RigidBody): void {
    this.world.createCollider(shape.setFriction(FRICTION).setRestitution(RESTITUTION), body);
  }

  private addLid(): void {
    const { low, high, ball } = this.course;
    const reach = distanceBetween(low, high);
    this.add(RAPIER.ColliderDesc.cuboid(reach, reach, ball).setTranslation(0, 0, high[2] + ball));
  }

  /** It lies over the entrance, as a player's would. */
  private addThumb(): void {
    const { start, cell_width } = this.course;
    const half = cell_width / 2;
    this.add(
      RAPIER.ColliderDesc.cuboid(half, half, half).setTranslation(...along(start.centre, start.way, cell_width)),
    );
  }
}
