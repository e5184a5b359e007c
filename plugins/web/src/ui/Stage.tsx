// The model, and the buttons that stand round it.
import { Eye, Minus, Play, Plus, Rotate3d, Route, Scan, Shuffle } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Scene } from "../engine/messages";
import type { State } from "../state";
import type { Studio } from "../studio";
import { Viewer } from "../view/viewer";
import { FlatDrawing } from "./Drawing";
import { Figures } from "./Facts";
import { Playing } from "./Playing";
import { MovesSheet, SavedSheet, VerdictSheet } from "./Sheets";

const CANVAS_LABEL = "The maze in 3D. Drag it or use the arrow keys to turn it; plus and minus zoom; 0 puts it back.";

interface ToggleProps {
  isOn: boolean;
  set: (isOn: boolean) => void;
  children: ComponentChildren;
}

function Toggle({ isOn, set, children }: ToggleProps): JSX.Element {
  return (
    <button type="button" class="button quiet" aria-pressed={isOn} onClick={() => set(!isOn)}>
      {children}
    </button>
  );
}

function ViewButtons({ viewer }: { viewer: Viewer }): JSX.Element {
  const button = (title: string, icon: JSX.Element, action: () => void): JSX.Element => (
    <button type="button" class="button quiet icon" title={title} aria-label={title} onClick={action}>
      {icon}
    </button>
  );
  return (
    <div class="view-buttons">
      {button("Zoom in", <Plus />, () => viewer.zoom(1))}
      {button("Zoom out", <Minus />, () => viewer.zoom(-1))}
      {button("Reset the view", <Scan />, () => viewer.resetCamera())}
    </div>
  );
}

const isEngraved = (scene: Scene | undefined): boolean => !!scene?.bodies.some((body) => body.is_engraved);

/** The toy lies on its back while its name is being changed, and turns up again at any other change. */
function useOverturning({ shown, changed }: State): [boolean, (isOver: boolean) => void] {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => setOver(changed === "label" || changed === "names"), [shown]);
  return [isOver && isEngraved(shown?.scene), setOver];
}

export function Stage({ studio, state, title }: { studio: Studio; state: State; title: string }): JSX.Element {
  const { shown, refusal, remark, saved, verdicts } = state;
  const canvas = useRef<HTMLCanvasElement>(null);
  const pins = useRef<HTMLDivElement>(null);
  const [viewer, setViewer] = useState<Viewer | null | undefined>(undefined); // null: there is no WebGL
  useLayoutEffect(() => setViewer(canvas.current && pins.current && Viewer.create(canvas.current, pins.current)), []);

  const scene = shown?.scene;
  const course = viewer ? scene?.course : null;
  const isPlaying = state.isPlaying && !!course;
  const [wantsSolution, setSolution] = useState(false);
  const [wantsInside, setInside] = useState(false);
  const [wantsOverturned, setOverturned] = useOverturning(state);
  const hasSolution = !!scene && scene.route.length > 0;
  const hasInside = !!course?.has_ports;
  const overturned = wantsOverturned && !isPlaying;
  const [solution, inside] = [wantsSolution && hasSolution && !overturned, wantsInside && hasInside && !overturned];
  const faults = useMemo(() => verdicts.flatMap(({ gcode }) => gcode.fault ?? []), [verdicts]);
  useLayoutEffect(() => setInside(isPlaying || wantsSolution), [isPlaying, wantsSolution]);
  useLayoutEffect(() => {
    if (faults.length > 0) setOverturned(false);
  }, [faults]);
  useLayoutEffect(() => {
    if (shown)
      viewer?.show(shown.scene, shown.choices.tile, { solution, inside, overturned, alone: isPlaying, faults });
  }, [viewer, shown, solution, inside, overturned, isPlaying, faults]);

  const play = (begins: boolean): void => {
    studio.play(begins);
    setOverturned(false);
    canvas.current?.focus();
  };
  const upright = (set: (isOn: boolean) => void) => (isOn: boolean) => {
    setOverturned(false);
    set(isOn);
  };
  const showSolution = (shows: boolean): void => {
    setSolution(shows);
    if (shows) studio.store.update({ saved: null, verdicts: [] });
  };
  const toggles = (
    <>
      {hasSolution && (
        <Toggle isOn={solution} set={upright(showSolution)}>
          <Route /> <span>Solution</span>
        </Toggle>
      )}
      {hasInside && (
        <Toggle isOn={inside} set={upright(setInside)}>
          <Eye /> <span>See inside</span>
        </Toggle>
      )}
    </>
  );

  const sheet = (): JSX.Element | null => {
    if (!scene || isPlaying) return null;
    if (verdicts.length > 0) return <VerdictSheet studio={studio} verdicts={verdicts} design={title} />;
    if (saved) return <SavedSheet studio={studio} state={state} saved={saved} scene={scene} />;
    return solution && scene.words.moves ? <MovesSheet scene={scene} onClose={() => setSolution(false)} /> : null;
  };

  return (
    <div class="stage">
      <header>
        <h1>
          <span class="logo" /> Mazesmith
        </h1>
        {scene && !isPlaying && <Figures scene={scene} />}
      </header>
      <div class={refusal && !isPlaying ? "view stale" : "view"}>
        <canvas
          ref={canvas}
          class={isPlaying || inside ? "" : "at-rest"}
          tabIndex={0}
          role="application"
          aria-label={`${title}. ${CANVAS_LABEL}`}
          hidden={viewer === null}
        />
        <div ref={pins} class="pins" aria-hidden="true" />
        {viewer && <ViewButtons viewer={viewer} />}
        {viewer === null && shown && <FlatDrawing studio={studio} shown={shown} solution={solution} />}
        {remark && !refusal && !isPlaying && <p class="remark">{remark}</p>}
      </div>
      {isPlaying && viewer && canvas.current && scene ? (
        <Playing
          viewer={viewer}
          canvas={canvas.current}
          scene={scene}
          course={course}
          onLeave={() => play(false)}
          onNext={() => void studio.newMaze()}
        >
          {toggles}
        </Playing>
      ) : (
        <div class="controls">
          <div class="toolbar">
            {course && (
              <button type="button" class="button strong" disabled={!!refusal} onClick={() => play(true)}>
                <Play /> <span>Play</span>
              </button>
            )}
            <button type="button" class="button quiet" disabled={!!refusal} onClick={() => void studio.newMaze()}>
              <Shuffle /> <span>New maze</span>
            </button>
            {toggles}
            {viewer && isEngraved(scene) && (
              <Toggle isOn={overturned} set={setOverturned}>
                <Rotate3d /> <span>{scene?.bodies[0].is_engraved ? "Underside" : "Name"}</span>
              </Toggle>
            )}
          </div>
        </div>
      )}
      {sheet()}
    </div>
  );
}
