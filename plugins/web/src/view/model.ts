// A scene's meshes as three.js objects, with its solution and its passages. Z is up, and units are millimetres.
import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  CylinderGeometry,
  DoubleSide,
  FrontSide,
  Group,
  InstancedMesh,
  MathUtils,
  Matrix4,
  Mesh,
  MeshLambertMaterial,
  Quaternion,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from "three";

import type { Body, Course, Point, Scene } from "../engine/messages";
import { shadesOf } from "./shading";

const SOLUTION_COLOUR = "#ff7a1a";
const GOAL_COLOUR = "#ff3b30";
const PASSAGE_COLOUR = "#4f93cc";
const GHOST_OPACITY = 0.07;
const MARK_OPACITY = 0.6;
const BODY_TINT = 0;
const SECONDS_PER_POSE = 0.3;

type BodyMesh = Mesh<BufferGeometry, MeshLambertMaterial[]>;

function bodyMesh(body: Body, isTube: boolean): BodyMesh {
  const geometry = new BufferGeometry();
  const positions = new BufferAttribute(new Float32Array(body.vertices), 3);
  geometry.setAttribute("position", positions);
  geometry.setIndex(new BufferAttribute(new Uint32Array(body.corners), 1));
  geometry.setAttribute("color", shadesOf(positions, isTube));
  let first = 0;
  const materials = body.tints.map(({ colour, triangles }, index) => {
    if (triangles > 0) geometry.addGroup(3 * first, 3 * triangles, index);
    first += triangles;
    return new MeshLambertMaterial({ color: colour, flatShading: true, vertexColors: index === BODY_TINT });
  });
  const mesh = new Mesh(geometry, materials);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

/** Round rods between pairs of points, with a ball at each joint. */
function rods(pairs: [Point, Point][], radius: number, color: string): Group {
  const material = new MeshLambertMaterial({ color, emissive: color, emissiveIntensity: 0.25 });
  const shafts = new InstancedMesh(new CylinderGeometry(radius, radius, 1, 8, 1, true), material, pairs.length);
  const joints = new InstancedMesh(new SphereGeometry(radius, 8, 4), material, 2 * pairs.length);
  const shaftAxis = new Vector3(0, 1, 0);
  const matrix = new Matrix4();
  pairs.forEach(([a, b], index) => {
    const [from, to] = [new Vector3(...a), new Vector3(...b)];
    const turn = new Quaternion().setFromUnitVectors(shaftAxis, to.clone().sub(from).normalize());
    shafts.setMatrixAt(index, matrix.compose(from.clone().lerp(to, 0.5), turn, new Vector3(1, from.distanceTo(to), 1)));
    joints.setMatrixAt(2 * index, matrix.makeTranslation(from));
    joints.setMatrixAt(2 * index + 1, matrix.makeTranslation(to));
  });
  return new Group().add(shafts, joints);
}

/** It floats over a goal on top, which lips or a second colour would hide from the player. */
function goalRing({ goal, high, ball }: Course): Mesh {
  const material = new MeshLambertMaterial({ color: GOAL_COLOUR, emissive: GOAL_COLOUR, emissiveIntensity: 0.4 });
  const ring = new Mesh(new TorusGeometry(0.7 * ball, 0.09 * ball, 8, 32), material);
  ring.position.set(goal.centre[0], goal.centre[1], high[2]);
  return ring;
}

export interface Look {
  solution: boolean;
  inside: boolean;
  overturned: boolean;
  alone: boolean; // just the maze, as it is held to play
}

export class Model {
  /** Its origin is the middle of what is shown. */
  readonly root = new Group();
  /** The first part, in whose coordinates the ball moves. */
  readonly maze = new Group();
  readonly size = new Vector3();
  radius = 1;
  private readonly mazeBody: BodyMesh;
  private readonly others: BodyMesh[];
  private readonly lid: BodyMesh | undefined;
  private readonly rodRadius: number;
  private solution: Group | null = null;
  private passages: Group | null = null;
  private readonly goal = new Group();
  private lidOn = false;
  private shownSince = 0;

  constructor(private readonly scene: Scene) {
    const [first, ...others] = scene.bodies;
    this.mazeBody = bodyMesh(first, !!scene.report.lid_poses && scene.route.length > 0);
    this.others = others.map((body) => bodyMesh(body, false));
    this.lid = this.others[others.findIndex(({ is_lid }) => is_lid)];
    this.root.add(this.maze.add(this.mazeBody, this.goal), ...this.others);
    if (scene.course && !scene.course.has_ports) this.goal.add(goalRing(scene.course));
    this.rodRadius = scene.course ? scene.course.ball / 6 : 0.6;
  }

  /** Whether the solution is shown by the lid, which then moves. */
  get isMoving(): boolean {
    return this.lidOn;
  }

  show({ solution, inside, alone }: Look): void {
    this.shownSince = performance.now();
    this.lidOn = solution && !!this.lid;
    if (solution) this.solution ??= this.addSolution();
    if (inside) this.passages ??= this.addPassages();
    if (this.solution) this.solution.visible = solution;
    if (this.passages) this.passages.visible = inside;
    this.goal.visible = alone;
    this.setGhostly(this.mazeBody, inside);
    this.arrange(alone || this.lidOn);
  }

  /** Moves the lid to where it is now on its way off, over and over. */
  moveLid(): void {
    const seconds = (performance.now() - this.shownSince) / 1000;
    const poses = this.scene.report.lid_poses ?? [];
    const place = (seconds / SECONDS_PER_POSE) % poses.length;
    const from = poses[Math.floor(place)];
    const to = poses[Math.floor(place) + 1] ?? from;
    const { lid } = this;
    if (!from || !to || !lid) return;
    const degrees = MathUtils.lerp(from[0], to[0], place % 1);
    lid.rotation.set(Math.PI, 0, MathUtils.degToRad(degrees), "ZYX");
    lid.position.copy(this.maze.position).z += MathUtils.lerp(from[1], to[1], place % 1);
  }

  dispose(): void {
    this.root.removeFromParent();
    this.root.traverse((object) => {
      if (!(object instanceof Mesh)) return;
      const { geometry, material } = object as Mesh;
      geometry.dispose();
      for (const each of [material].flat()) each.dispose();
      if (object instanceof InstancedMesh) object.dispose();
    });
  }

  private arrange(alone: boolean): void {
    const bounds = new Box3();
    const placed = [this.maze, ...this.others];
    [this.mazeBody, ...this.others].forEach(({ geometry }, index) => {
      const [x, y] = this.scene.bodies[index]?.at ?? [0, 0];
      const object = placed[index] ?? this.maze;
      object.position.set(x, y, 0);
      object.rotation.set(0, 0, 0);
      object.visible = index === 0 || !alone;
      if (!geometry.boundingBox) geometry.computeBoundingBox();
      if (object.visible && geometry.boundingBox) bounds.union(geometry.boundingBox.clone().translate(object.position));
    });
    const { lid } = this;
    if (lid) {
      this.setGhostly(lid, this.lidOn, MARK_OPACITY / 2);
      lid.visible ||= this.lidOn;
    }
    if (this.lidOn) bounds.max.z = Math.max(...(this.scene.report.lid_poses ?? []).map(([, z]) => z));

    const middle = bounds.getCenter(new Vector3());
    for (const object of placed) object.position.sub(middle);
    bounds.getSize(this.size);
    this.radius = alone || placed.length === 1 ? this.reachFrom(middle) : this.size.length() / 2;
  }

  /** How far the maze, or its lid when that is highest, reaches from that point of the bed. */
  private reachFrom(middle: Vector3): number {
    const centre = new Vector3(0, 0, middle.z);
    const positions = this.mazeBody.geometry.getAttribute("position");
    const vertex = new Vector3();
    let farthest = 0;
    for (let i = 0; i < positions.count; i++) {
      farthest = Math.max(farthest, vertex.fromBufferAttribute(positions, i).distanceToSquared(centre));
    }
    return Math.sqrt(farthest);
  }

  /** The body fades more than the marks of the start and the goal do. */
  private setGhostly(mesh: BodyMesh, ghostly: boolean, bodyOpacity = GHOST_OPACITY): void {
    mesh.castShadow = mesh.receiveShadow = !ghostly;
    mesh.material.forEach((material, tint) => {
      const faded = tint === BODY_TINT ? bodyOpacity : MARK_OPACITY;
      material.needsUpdate = material.transparent !== ghostly;
      material.transparent = ghostly;
      material.side = ghostly && tint !== BODY_TINT ? DoubleSide : FrontSide; // a mark may face away
      material.depthWrite = !ghostly;
      material.opacity = ghostly ? faded : 1;
    });
  }

  private addSolution(): Group {
    const { route } = this.scene;
    const legs = route.slice(1).map((to, index): [Point, Point] => [route[index] ?? to, to]);
    const group = rods(legs, this.rodRadius, SOLUTION_COLOUR);
    this.maze.add(group);
    return group;
  }

  private addPassages(): Group {
    const { cells, links } = this.scene.report;
    const centre = (cell: number): Point => cells[cell] ?? [0, 0, 0];
    const legs = links.map(([a, b]): [Point, Point] => [centre(a), centre(b)]);
    const group = rods(legs, this.rodRadius / 2, PASSAGE_COLOUR);
    this.maze.add(group);
    return group;
  }
}
