// The 3D view: a camera, lights, the model and its ball. It draws only when something has changed.
import {
  DirectionalLight,
  Group,
  HemisphereLight,
  MathUtils,
  Mesh,
  MeshPhongMaterial,
  PerspectiveCamera,
  type Quaternion,
  Scene as World,
  SphereGeometry,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { CSS2DRenderer } from "three/addons/renderers/CSS2DRenderer.js";

import type { Point, Scene } from "../engine/messages";
import { type Look, Model } from "./model";
import { isFlat } from "./shading";

const FIELD_OF_VIEW = 26; // degrees
const MARGIN = 1.06;
/** Perspective makes the near side, which is the lower one, look larger. */
const AIM_AT_REST = -0.1;
const KEY_TURN = MathUtils.degToRad(10);
const ZOOM_STEP = 1.3;
/** In a game the camera comes close enough for that, and follows the ball. */
const LEAST_BALL_PIXELS = 13;
const MOST_PLAY_ZOOM = 40;

/**
 * Where the camera starts, in degrees: round from the front, and above the ground. From there the model takes
 * up `height` of the sphere that holds it.
 */
const VIEWS = {
  flat: { round: -12, above: 58, height: 0.92 },
  tall: { round: -32, above: 26, height: 1 },
  tallWithParts: { round: 24, above: 32, height: 0.9 }, // small parts lie to the right
  underside: { round: -8, above: 72, height: 1 },
  flatInPlay: { round: 0, above: 76, height: 1 },
  tallInPlay: { round: -16, above: 16, height: 1 },
  facesInPlay: { round: -10, above: 48, height: 1 }, // the ball starts in a slot on top
};

// Steel stands out against a tray's floor, but not in a cube.
const STEEL = new MeshPhongMaterial({ color: "#e4e7ec", emissive: "#3c4048", specular: "#ffffff", shininess: 90 });
const AMBER = new MeshPhongMaterial({ color: "#ffb020", emissive: "#7a4300", specular: "#ffffff", shininess: 90 });

export class Viewer {
  private readonly world = new World();
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.05, 100);
  private readonly controls: OrbitControls;
  /** Holds the model, scaled to a radius of 1. It is what the player turns. */
  private readonly hand = new Group();
  private readonly ball = new Mesh(new SphereGeometry(0.5, 24, 16), STEEL);
  private model: Model | null = null;
  private scene: Scene | null = null;
  private view = VIEWS.flat;
  private frame = 0;
  private toy = "";
  private playZoom: number | null = null; // as the player has set it; 1 shows the whole toy

  /** Null in a browser without WebGL. `pins` lies over the canvas, and takes the words on the model. */
  static create(canvas: HTMLCanvasElement, pins: HTMLElement): Viewer | null {
    const context = canvas.getContext("webgl2", { alpha: true, antialias: true });
    return context && new Viewer(new WebGLRenderer({ canvas, context }), new CSS2DRenderer({ element: pins }), canvas);
  }

  private constructor(
    private readonly renderer: WebGLRenderer,
    private readonly pins: CSS2DRenderer,
    private readonly canvas: HTMLCanvasElement,
  ) {
    renderer.setClearAlpha(0);
    renderer.shadowMap.enabled = true;
    this.ball.castShadow = true;
    this.world.add(this.hand, ...lights());

    this.camera.up.set(0, 0, 1);
    this.controls = new OrbitControls(this.camera, canvas);
    Object.assign(this.controls, { minDistance: 0.3, maxDistance: 20, maxTargetRadius: 1, zoomToCursor: true });
    this.controls.addEventListener("change", () => this.draw());
    canvas.addEventListener("keydown", (event) => this.steerCamera(event));
    canvas.addEventListener("wheel", (event) => this.zoomInPlay(event), { passive: true });
    canvas.addEventListener("webglcontextrestored", () => this.draw());
    new ResizeObserver(() => this.resize()).observe(canvas);
  }

  /** The camera stays where the user put it, until another toy comes, or one that needs another view. */
  show(scene: Scene, toy: string, look: Look): void {
    if (scene !== this.scene || !this.model) {
      this.ball.removeFromParent();
      this.model?.dispose();
      this.model = new Model(scene);
      this.scene = scene;
      this.ball.material = scene.course?.is_turned ? AMBER : STEEL;
      this.hand.add(this.model.root);
    }
    this.model.show(look);
    const { size, radius } = this.model;
    this.hand.scale.setScalar(1 / radius);
    this.controls.enabled = !look.alone;
    if (!look.alone) {
      const turn = look.overturned ? Math.PI : 0;
      const isLengthwise = scene.bodies.some((body) => body.is_engraved && body.is_lengthwise);
      this.hand.rotation.set(isLengthwise ? turn : 0, isLengthwise ? 0 : turn, 0);
      if (scene.course) this.placeBall(scene.course.start.centre);
    }

    const tall = scene.bodies.length > 1 && !this.model.isMoving ? VIEWS.tallWithParts : VIEWS.tall;
    const tallInPlay = scene.course?.is_turned && !scene.course.has_ports ? VIEWS.facesInPlay : VIEWS.tallInPlay;
    const [still, inPlay] = isFlat(size) && !this.model.isTube ? [VIEWS.flat, VIEWS.flatInPlay] : [tall, tallInPlay];
    const resting = look.overturned ? VIEWS.underside : still;
    const view = look.alone ? inPlay : resting;
    if (view !== this.view || toy !== this.toy) {
      this.view = view;
      this.toy = toy;
      this.resetCamera();
    }
    this.draw();
  }

  resetCamera(): void {
    this.playZoom = null;
    this.camera.position.copy(this.wayToCamera().multiplyScalar(this.fittingDistance()));
    this.controls.target.set(0, 0, this.controls.enabled ? AIM_AT_REST : 0);
    this.controls.update();
    this.draw();
  }

  /** In for 1, and out for -1. */
  zoom(steps: number): void {
    if (this.controls.enabled) this.controls.dollyOut(ZOOM_STEP ** steps);
    else this.playZoom = MathUtils.clamp(this.zoomOfPlay() * ZOOM_STEP ** steps, 1, MOST_PLAY_ZOOM);
    this.draw();
  }

  /** Shows the maze turned by the player, with the ball at that place in it. */
  pose(attitude: Quaternion, ball: Point): void {
    const at = new Vector3(...ball);
    const stillness = 1e-3;
    const isSame = this.hand.quaternion.equals(attitude) && at.distanceTo(this.ball.position) < stillness;
    if (isSame && this.ball.parent) return;
    this.hand.quaternion.copy(attitude);
    this.placeBall(ball);
    this.draw();
  }

  private placeBall(at: Point): void {
    this.ball.position.set(...at);
    this.ball.scale.setScalar(this.scene?.course?.ball ?? 1);
    this.model?.maze.add(this.ball);
  }

  private fittingDistance(): number {
    const halfHeight = MathUtils.degToRad(FIELD_OF_VIEW / 2);
    const halfWidth = Math.atan(Math.tan(halfHeight) * this.camera.aspect);
    return MARGIN * Math.max(this.view.height / Math.sin(halfHeight), 1 / Math.sin(halfWidth));
  }

  private wayToCamera(): Vector3 {
    const [round, above] = [MathUtils.degToRad(this.view.round), MathUtils.degToRad(this.view.above)];
    return new Vector3(Math.sin(round) * Math.cos(above), -Math.cos(round) * Math.cos(above), Math.sin(above));
  }

  private zoomOfPlay(): number {
    const heightInView = 2 * this.fittingDistance() * Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
    const ballPixels = (this.ball.scale.x * this.hand.scale.x * this.canvas.clientHeight) / heightInView;
    return this.playZoom ?? MathUtils.clamp(LEAST_BALL_PIXELS / ballPixels, 1, MOST_PLAY_ZOOM);
  }

  /** The ball stays where the whole view would have it on the screen, so the rim is never left behind. */
  private followBall(): void {
    const zoom = this.zoomOfPlay();
    const aim = this.ball.getWorldPosition(new Vector3()).multiplyScalar(1 - 1 / zoom);
    this.camera.position.copy(aim).addScaledVector(this.wayToCamera(), this.fittingDistance() / zoom);
    this.camera.lookAt(aim);
  }

  private zoomInPlay({ deltaY }: WheelEvent): void {
    const pixelsPerStep = 200;
    if (!this.controls.enabled) this.zoom(-deltaY / pixelsPerStep);
  }

  private steerCamera(event: KeyboardEvent): void {
    const actions: Record<string, () => void> = {
      ArrowLeft: () => this.controls.rotateLeft(-KEY_TURN),
      ArrowRight: () => this.controls.rotateLeft(KEY_TURN),
      ArrowUp: () => this.controls.rotateUp(-KEY_TURN),
      ArrowDown: () => this.controls.rotateUp(KEY_TURN),
      "+": () => this.zoom(1),
      "=": () => this.zoom(1),
      "-": () => this.zoom(-1),
      "0": () => this.resetCamera(),
    };
    const action = actions[event.key];
    const isTheGames = !this.controls.enabled && event.key.startsWith("Arrow");
    if (!action || isTheGames || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === 0 || height === 0) return;
    const before = this.fittingDistance();
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    this.camera.position.multiplyScalar(this.fittingDistance() / before);
    this.renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
    this.pins.setSize(width, height);
    this.draw();
  }

  private draw(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      if (this.model?.isMoving) {
        this.model.moveLid();
        this.draw();
      }
      if (!this.controls.enabled) this.followBall();
      this.renderer.render(this.world, this.camera);
      this.pins.render(this.world, this.camera);
    });
  }
}

function lights(): (HemisphereLight | DirectionalLight)[] {
  const sky = new HemisphereLight("#ffffff", "#41506b", 1.5);
  sky.position.set(0, 0, 1);
  const fill = new DirectionalLight("#ffffff", 0.5);
  fill.position.set(3, -1, 0.3);

  const sun = new DirectionalLight("#fff6ea", 2.1);
  sun.position.set(-1.7, -0.9, 2.6);
  sun.castShadow = true;
  sun.shadow.mapSize.set(2048, 2048);
  Object.assign(sun.shadow, { radius: 3, bias: -0.002 });
  Object.assign(sun.shadow.camera, { left: -1.05, right: 1.05, top: 1.05, bottom: -1.05, near: 2, far: 6 });
  return [sky, fill, sun];
}
