// What stands on the stage during a game: the clock, a hint, the buttons and the result.
import { RotateCcw, Shuffle, Trophy, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Course, Scene } from "../engine/messages";
import { Game, type Score } from "../play/game";
import type { Viewer } from "../view/viewer";
import { clockTime } from "../words";

interface Props {
  viewer: Viewer;
  canvas: HTMLCanvasElement;
  scene: Scene;
  course: Course;
  onLeave: () => void;
  onNext: () => void;
  children: ComponentChildren; // more buttons
}

const RESULTS: Partial<Record<Score["phase"], string>> = {
  won: "You solved it",
  lost: "The ball fell out",
  broken: "This maze is too large to play here",
};

function hintFor({ phase }: Score, course: Course): string {
  if (phase === "loading") return "Placing the ball…";
  if (course.has_ports) return "Drag, or use the arrow keys, to turn the cube. Bring the ball out at the red exit.";
  if (course.is_turned) return "Drag, or use the arrow keys, to turn the cube. Bring the ball to the red ring.";
  return "Drag, or hold the arrow keys, to tilt. Bring the ball to the red ring.";
}

export function Playing({ viewer, canvas, scene, course, onLeave, onNext, children }: Props): JSX.Element {
  const [score, setScore] = useState<Score>({ phase: "loading", tenths: 0 });
  const game = useRef<Game | null>(null);
  useLayoutEffect(() => {
    const current = new Game(viewer, canvas, scene.bodies[0], course, setScore);
    game.current = current;
    return () => current.end();
  }, [viewer, canvas, scene, course]);
  useEffect(() => {
    const leaveOnEscape = ({ key, target, defaultPrevented }: KeyboardEvent): void => {
      const closesOther = defaultPrevented || (target instanceof Element && target.closest("dialog, select"));
      if (key === "Escape" && !closesOther) onLeave();
    };
    addEventListener("keydown", leaveOnEscape);
    return () => removeEventListener("keydown", leaveOnEscape);
  }, [onLeave]);

  const result = RESULTS[score.phase];
  const again = useRef<HTMLButtonElement>(null);
  useEffect(() => again.current?.focus(), [result]);
  const andFocus = (action: () => void) => (): void => {
    action();
    canvas.focus();
  };
  const restart = andFocus(() => game.current?.restart());

  return (
    <>
      <div class="clock" role="timer" aria-label="Time">
        {clockTime(score.tenths)}
      </div>
      {result && (
        <div class="card result" role="alert">
          {score.phase === "won" && <Trophy />}
          <h2>{result}</h2>
          {score.phase === "won" && <p>in {clockTime(score.tenths)}</p>}
          <div>
            <button ref={again} type="button" class="button strong" onClick={restart}>
              <RotateCcw /> Play again
            </button>
            <button type="button" class="button" onClick={andFocus(onNext)}>
              <Shuffle /> New maze
            </button>
          </div>
        </div>
      )}
      <div class="controls">
        <p class="hint" role="status">
          {hintFor(score, course)}
        </p>
        {/* The second click of a double one on Play lands here. */}
        <div class="toolbar" onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
          <button type="button" class="button strong" onClick={onLeave}>
            <X /> <span>Stop</span>
          </button>
          <button type="button" class="button quiet" onClick={restart}>
            <RotateCcw /> <span>Restart</span>
          </button>
          {children}
        </div>
      </div>
    </>
  );
}
