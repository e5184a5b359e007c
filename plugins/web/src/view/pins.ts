// Words that point at a place on the model. They lie over the canvas, so nothing can hide them.
import { Vector3 } from "three";
import { CSS2DObject } from "three/addons/renderers/CSS2DRenderer.js";

import type { Point } from "../engine/messages";

const WORDS = { start: "Start", goal: "Goal", fault: "Fault" };

/** The word stands above the place, unless it hangs `below`. */
export function pin(kind: keyof typeof WORDS, at: Point, below = false): CSS2DObject {
  const element = document.createElement("span");
  element.className = `pin ${kind}`;
  element.classList.toggle("below", below);
  element.textContent = WORDS[kind];
  const object = new CSS2DObject(element);
  object.position.set(...at);
  object.center.set(0.5, below ? 0 : 1);
  return object;
}

/** For the start and the goal. Where they are close in a view that is so far across, the words turn apart. */
export function endPins(start: Point, goal: Point, across: number): [CSS2DObject, CSS2DObject] {
  const areClose = new Vector3(...start).distanceTo(new Vector3(...goal)) < across / 4;
  const isStartLower = start[1] + start[2] < goal[1] + goal[2];
  return [pin("start", start, areClose && isStartLower), pin("goal", goal, areClose && !isStartLower)];
}
