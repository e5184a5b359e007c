// One maze being played: the player's input goes to the physics, and the ball comes back to the view.
import { Vector2, Vector3 } from "three";

import type { Body, Course, Point } from "../engine/messages";
import { scriptAddress } from "../packed";
import type { Viewer } from "../view/viewer";
import { type Grip, TiltingGrip, TurningGrip } from "./grips";
import type { FromPhysics, Outcome, ToPhysics } from "./messages";

const ARROWS: Record<string, Vector2> = {
  ArrowLeft: new Vector2(-1, 0),
  ArrowRight: new Vector2(1, 0),
  ArrowUp: new Vector2(0, 1),
  ArrowDown: new Vector2(0, -1),
};
const TICK_MS = 8;
/** The clock stops while the page is hidden. */
const LONGEST_TICK_SECONDS = 0.5;

export interface Score {
  phase: "loading" | "waiting" | "broken" | Outcome; // it waits for the first move
  tenths: number; // of a second
}

let physicsScript: Promise<string> | undefined;

export class Game {
  private readonly ending = new AbortController();
  private readonly heldKeys = new Set<string>();
  private worker: Worker | null = null;
  private grip: Grip = new TiltingGrip();
  private pointer: { id: number; first: Vector2; last: Vector2 } | null = null;
  private round = 0;
  private ball: Point;
  private phase: Score["phase"] = "loading";
  private seconds = 0;
  private lastTick = performance.now();
  private told: Score | null = null;

  constructor(
    private readonly viewer: Viewer,
    private readonly canvas: HTMLCanvasElement,
    body: Body,
    private readonly course: Course,
    private readonly onScore: (score: Score) => void,
  ) {
    this.ball = course.start.centre;
    this.listen();
    const timer = setInterval(() => this.tick(), TICK_MS);
    this.ending.signal.addEventListener("abort", () => clearInterval(timer));
    void this.startPhysics(body);
  }

  restart(): void {
    this.grip = this.course.is_turned ? new TurningGrip() : new TiltingGrip();
    this.phase = "loading";
    this.seconds = 0;
    this.round++;
    this.post({ restart: this.round });
  }

  end(): void {
    this.ending.abort();
    this.worker?.terminate();
  }

  private async startPhysics(body: Body): Promise<void> {
    const script = await (physicsScript ??= scriptAddress("physics-worker"));
    if (this.ending.signal.aborted) return;
    this.worker = new Worker(script);
    this.worker.onerror = () => (this.phase = "broken");
    this.worker.onmessage = ({ data }: MessageEvent<FromPhysics>) => {
      if (data.round !== this.round) return;
      this.ball = data.ball;
      if (data.outcome !== "rolling") this.phase = data.outcome;
      else if (this.phase === "loading") this.phase = "waiting";
    };
    this.post({ load: { body, course: this.course } });
    this.restart();
  }

  private post(message: ToPhysics): void {
    this.worker?.postMessage(message);
  }

  /** Whether the player's moves count now. The first one starts the clock. */
  private takesMove(): boolean {
    if (this.phase === "waiting") this.phase = "rolling";
    return this.phase === "rolling";
  }

  private listen(): void {
    const options = { signal: this.ending.signal };
    addEventListener("keydown", (event) => this.keyDown(event), options);
    addEventListener("keyup", ({ key }) => this.heldKeys.delete(key), options);
    addEventListener("blur", () => this.heldKeys.clear(), options);
    this.canvas.addEventListener("pointerdown", (event) => this.pointerDown(event), options);
    this.canvas.addEventListener("pointermove", (event) => this.pointerMove(event), options);
    this.canvas.addEventListener("lostpointercapture", (event) => this.letGo(event), options);
  }

  /** The arrow keys are the game's, even after a field has had the focus. */
  private keyDown(event: KeyboardEvent): void {
    const push = ARROWS[event.key];
    if (!push || event.altKey || event.metaKey || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    this.canvas.focus({ preventScroll: true });
    if (this.heldKeys.has(event.key) || !this.takesMove()) return;
    this.heldKeys.add(event.key);
    this.grip.press(push);
  }

  private placeOf({ clientX, clientY }: PointerEvent): Vector2 {
    return new Vector2(clientX, -clientY).divideScalar(this.canvas.clientHeight);
  }

  private pointerDown(event: PointerEvent): void {
    if (this.pointer || !this.takesMove()) return;
    this.canvas.setPointerCapture(event.pointerId);
    this.pointer = { id: event.pointerId, first: this.placeOf(event), last: this.placeOf(event) };
  }

  private pointerMove(event: PointerEvent): void {
    if (event.pointerId !== this.pointer?.id) return;
    const place = this.placeOf(event);
    this.grip.drag({ step: place.clone().sub(this.pointer.last), total: place.clone().sub(this.pointer.first) });
    this.pointer.last = place;
  }

  private letGo({ pointerId }: PointerEvent): void {
    if (pointerId !== this.pointer?.id) return;
    this.pointer = null;
    this.grip.drag(null);
  }

  private tick(): void {
    const now = performance.now();
    const seconds = document.hidden ? 0 : Math.min((now - this.lastTick) / 1000, LONGEST_TICK_SECONDS);
    this.lastTick = now;
    const held = new Vector2();
    if (this.phase === "rolling") {
      this.seconds += seconds;
      for (const key of this.heldKeys) held.add(ARROWS[key] ?? new Vector2());
    }
    this.grip.advance(seconds, held);
    this.post({ down: new Vector3(0, 0, -1).applyQuaternion(this.grip.attitude.clone().invert()).toArray() });
    this.viewer.pose(this.grip.attitude, this.ball);

    const score = { phase: this.phase, tenths: Math.floor(this.seconds * 10) };
    if (score.phase !== this.told?.phase || score.tenths !== this.told.tenths) this.onScore(score);
    this.told = score;
  }
}
