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
  type Object3D,
  Quaternion,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from "three";
import { CSS2DObject } from "three/addons/renderers/CSS2DRenderer.js";

import type { Body, Course, Fault, Point, Scene } from "../engine/messages";
import { endPins, pin } from "./pins";
import { shadesOf } from "./shading";

const SOLUTION_COLOUR = "#ff7a1a";
const GOAL_COLOUR = "#ff3b30";
const PASSAGE_COLOUR = "#4f93cc";
const GHOST_OPACITY = 0.07;
const MARK_OPACITY = 0.6;
/** Of the solution where a wall, a lip or the far side would hide it. */
const HIDDEN_OPACITY = 0.7;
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
  const materials = body.tints.map(({ colour, triangles, is_letters }, index) => {
    if (triangles > 0) geometry.addGroup(3 * first, 3 * triangles, index);
    first += triangles;
    const emissive = is_letters ? colour : "black";
    return new MeshLambertMaterial({ color: colour, emissive, flatShading: true, vertexColors: index === BODY_TINT });
  });
  const mesh = new Mesh(geometry, materials);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

/** Round rods between pairs of points, with a ball at each joint. */
function rods(pairs: [Point, Point][], radius: number, color: string, showsThrough = false): Group {
  const material = new MeshLambertMaterial({ color, emissive: color, emissiveIntensity: 0.25 });
  if (showsThrough) Object.assign(material, { depthTest: false, transparent: true, opacity: HIDDEN_OPACITY });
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
  shafts.renderOrder = joints.renderOrder = Number(showsThrough);
  return new Group().add(shafts, joints);
}

/** It floats over a goal on top, which lips or a second colour would hide. */
function goalRing({ goal, high, ball }: Course): Mesh {
  const material = new MeshLambertMaterial({ color: GOAL_COLOUR, emissive: GOAL_COLOUR, emissiveIntensity: 0.4 });
  const ring = new Mesh(new TorusGeometry(0.7 * ball, 0.09 * ball, 8, 32), material);
  ring.position.set(goal.centre[0], goal.centre[1], high[2]);
  return ring;
}

export interface Look {
  solution: boolean;
  inside: boolean;
  overturned: boolean; // just the parts with letters, from below
  alone: boolean; // just the maze, as it is held to play
  faults: Fault[];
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
  private solution: Group | null = null;
  private passages: Group | null = null;
  private readonly start = new Group();
  private readonly goal = new Group();
  private faults: Object3D[] = [];
  private lidOn = false;
  private shownSince = 0;

  constructor(private readonly scene: Scene) {
    const [first, ...others] = scene.bodies;
    this.mazeBody = bodyMesh(first, this.isTube);
    this.others = others.map((body) => bodyMesh(body, false));
    this.lid = this.others[others.findIndex(({ is_lid }) => is_lid)];
    this.root.add(this.maze.add(this.mazeBody, this.start, this.goal), ...this.others);
    if (scene.course && !scene.course.has_ports) this.maze.add(goalRing(scene.course));
    const [start, goal] = [scene.route[0], scene.route.at(-1)];
    if (start && goal) {
      const [onStart, onGoal] = endPins(start, goal, this.across * scene.bodies.length);
      this.start.add(onStart);
      this.goal.add(onGoal);
    }
  }

  /** Whether the maze runs round a tube, as on a gift box. */
  get isTube(): boolean {
    return !!this.scene.report.lid_poses && this.scene.route.length > 0;
  }

  /** Whether the solution is shown by the lid, which then moves. */
  get isMoving(): boolean {
    return this.lidOn;
  }

  show({ solution, inside, overturned, alone, faults }: Look): void {
    this.shownSince = performance.now();
    this.lidOn = solution && !!this.lid;
    if (solution) this.solution ??= this.addSolution();
    if (inside) this.passages ??= this.addPassages();
    if (this.solution) this.solution.visible = solution;
    if (this.passages) this.passages.visible = inside;
    this.markFaults(overturned || alone ? [] : faults);
    const showsEnds = !overturned && !this.faults.some(({ parent }) => parent); // they could cover a fault
    // In a game the ball marks the start, and a pin would hide passages of a tray whose goal is in plain sight.
    this.start.visible = showsEnds && !alone;
    this.goal.visible = showsEnds && (!alone || !!this.scene.course?.is_turned);
    this.setGhostly(this.mazeBody, inside);
    const isFirstAlone = alone || this.lidOn;
    this.arrange((body, index) => (overturned ? body.is_engraved : index === 0 || !isFirstAlone));
    if (this.isTube && !overturned) this.maze.rotation.z = this.turnToFront();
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
    lid.rotation.set(Math.PI, 0, this.maze.rotation.z + MathUtils.degToRad(degrees), "ZYX");
    lid.position.copy(this.maze.position).z += MathUtils.lerp(from[1], to[1], place % 1);
  }

  dispose(): void {
    this.root.removeFromParent();
    this.root.traverse((object) => {
      if (object instanceof CSS2DObject) object.element.remove();
      if (!(object instanceof Mesh)) return;
      const { geometry, material } = object as Mesh;
      geometry.dispose();
      for (const each of [material].flat()) each.dispose();
      if (object instanceof InstancedMesh) object.dispose();
    });
  }

  /** A fault in a toy that lies on a later plate has no place here. */
  private markFaults(faults: Fault[]): void {
    for (const mark of this.faults) mark.removeFromParent();
    this.faults = faults.map(({ toy, part, on_part }) => {
      const index = this.scene.bodies.findIndex((body) => body.toy === toy && body.part === part);
      const mark = pin("fault", on_part);
      [this.maze, ...this.others][index]?.add(mark);
      return mark;
    });
  }

  private arrange(isShown: (body: Body, index: number) => boolean): void {
    const bounds = new Box3();
    const placed = [this.maze, ...this.others];
    [this.mazeBody, ...this.others].forEach(({ geometry }, index) => {
      const body = this.scene.bodies[index] ?? this.scene.bodies[0];
      const object = placed[index] ?? this.maze;
      object.position.set(...body.at, 0);
      object.rotation.set(0, 0, 0);
      object.visible = isShown(body, index);
      if (!geometry.boundingBox) geometry.computeBoundingBox();
      if (object.visible && geometry.boundingBox) bounds.union(geometry.boundingBox.clone().translate(object.position));
    });
    const isMazeAlone = !this.others.some(({ visible }) => visible);
    const { lid } = this;
    if (lid) {
      this.setGhostly(lid, this.lidOn, MARK_OPACITY / 2);
      lid.visible ||= this.lidOn;
    }
    if (this.lidOn) bounds.max.z = Math.max(...(this.scene.report.lid_poses ?? []).map(([, z]) => z));

    const middle = bounds.getCenter(new Vector3());
    for (const object of placed) object.position.sub(middle);
    bounds.getSize(this.size);
    this.radius = isMazeAlone ? this.reachFrom(middle) : this.size.length() / 2;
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

  /** The turn of a tube that brings the middle of its solution to the front. */
  private turnToFront(): number {
    const sum = this.scene.route.reduce((total, point) => total.add(new Vector3(...point)), new Vector3());
    return -Math.PI / 2 - Math.atan2(sum.y, sum.x);
  }

  private get across(): number {
    return Math.max(...this.scene.report.parts[0].size_mm);
  }

  private get rodRadius(): number {
    const least = 0.6;
    const radiiAcross = 120; // of a toy with no ball
    const { course } = this.scene;
    return course ? course.ball / 5 : Math.max(least, this.across / radiiAcross);
  }

  private addSolution(): Group {
    const { route } = this.scene;
    const legs = route.slice(1).map((to, index): [Point, Point] => [route[index] ?? to, to]);
    const radius = this.rodRadius;
    const group = new Group().add(rods(legs, radius, SOLUTION_COLOUR), rods(legs, radius, SOLUTION_COLOUR, true));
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
