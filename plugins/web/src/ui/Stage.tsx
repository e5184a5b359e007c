// The model, and the buttons that stand round it.
import { Eye, Play, Rotate3d, Route, Shuffle } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Scene } from "../engine/messages";
import type { Shown, State } from "../state";
import type { Studio } from "../studio";
import { Viewer } from "../view/viewer";
import { NoticeCard, WorkCard } from "./Dialogs";
import { Figures } from "./Facts";
import { Playing } from "./Playing";
import { sentence } from "../words";

const CANVAS_LABEL = "The maze in 3D. Drag it or use the arrow keys to turn it; plus and minus zoom.";

interface DrawingProps {
  studio: Studio;
  shown: Shown;
  solution: boolean;
}

/** What a browser without WebGL shows: the first maze, as it goes on paper. */
function FlatDrawing({ studio, shown, solution }: DrawingProps): JSX.Element | null {
  const [address, setAddress] = useState("");
  useEffect(() => {
    const cancelling = new AbortController();
    const { shape, values } = shown.design;
    const question = { shape, values: { ...values, count: "1" }, name: "drawing.svg", solution };
    studio.engine.ask("files", question, { signal: cancelling.signal }).then(
      ({ files }) => setAddress(URL.createObjectURL(new Blob([files[0]?.bytes ?? ""], { type: "image/svg+xml" }))),
      (error: unknown) => {
        if (cancelling.signal.aborted) return;
        setAddress("");
        studio.store.complain("This maze has no drawing", error);
      },
    );
    return () => cancelling.abort();
  }, [studio, shown, solution]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  if (!address) return null;
  return (
    <figure class="drawing">
      <img src={address} alt="A drawing of the maze" />
      <figcaption>This browser has no WebGL, which the 3D view and the game need.</figcaption>
    </figure>
  );
}

function Toggle({
  isOn,
  set,
  children,
}: {
  isOn: boolean;
  set: (isOn: boolean) => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <button type="button" class="button quiet" aria-pressed={isOn} onClick={() => set(!isOn)}>
      {children}
    </button>
  );
}

/** The toy lies on its back while its label is being changed, and turns up again at any other change. */
function useOverturning(scene: Scene | undefined): [boolean, (isOver: boolean) => void] {
  const [isOver, setOver] = useState(false);
  const earlier = useRef(scene);
  useLayoutEffect(() => {
    const [before, now] = [earlier.current?.report.recipe, scene?.report.recipe];
    setOver(!!now?.label && before?.seed === now.seed && before.label !== now.label);
    earlier.current = scene;
  }, [scene]);
  return [isOver && !!scene?.is_engraved, setOver];
}

export function Stage({ studio, state, title }: { studio: Studio; state: State; title: string }): JSX.Element {
  const { shown, notice } = state;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [viewer, setViewer] = useState<Viewer | null | undefined>(undefined); // null: there is no WebGL
  useLayoutEffect(() => setViewer(canvas.current && Viewer.create(canvas.current)), []);

  const [wantsPlay, setPlay] = useState(false);
  const [wantsSolution, setSolution] = useState(false);
  const [wantsInside, setInside] = useState(false);
  const scene = shown?.scene;
  const [overturned, setOverturned] = useOverturning(scene);
  const course = viewer ? scene?.course : null;
  const hasSolution = !!scene && scene.route.length > 0;
  const hasInside = !!course?.has_ports;
  const [isPlaying, solution, inside] = [wantsPlay && !!course, wantsSolution && hasSolution, wantsInside && hasInside];
  useLayoutEffect(() => {
    if (scene) viewer?.show(scene, { solution, inside, overturned, alone: isPlaying });
  }, [viewer, scene, solution, inside, overturned, isPlaying]);

  const play = (begins: boolean): void => {
    setPlay(begins);
    setInside(begins || solution);
    canvas.current?.focus();
  };
  const showSolution = (shows: boolean): void => {
    setSolution(shows);
    setInside(shows || isPlaying);
  };
  const toggles = (
    <>
      {hasSolution && (
        <Toggle isOn={solution} set={showSolution}>
          <Route /> <span>Solution</span>
        </Toggle>
      )}
      {hasInside && (
        <Toggle isOn={inside} set={setInside}>
          <Eye /> <span>See inside</span>
        </Toggle>
      )}
    </>
  );
  const work = state.saving ?? state.building;

  return (
    <section class={isPlaying ? "stage playing" : "stage"} aria-label="The maze">
      <header>
        <h1>
          <span class="logo" /> Mazesmith
        </h1>
        {scene && !isPlaying && <Figures scene={scene} />}
      </header>
      <div class="view">
        <canvas
          ref={canvas}
          class={isPlaying || inside ? "" : "at-rest"}
          tabIndex={0}
          role="application"
          aria-label={`${title}. ${CANVAS_LABEL}`}
          hidden={viewer === null}
        />
        {viewer === null && shown && <FlatDrawing studio={studio} shown={shown} solution={solution} />}
      </div>
      <div class="cards">
        {notice && <NoticeCard notice={notice} onClose={() => studio.store.update({ notice: null })} />}
        {work && <WorkCard work={work} />}
      </div>
      {isPlaying && viewer && canvas.current && scene && course ? (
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
        <footer>
          {solution && scene?.words.moves && (
            <p class="moves" tabIndex={0}>
              {scene.words.holding} {sentence(scene.words.moves)}
            </p>
          )}
          <div class="toolbar">
            {course && (
              <button type="button" class="button strong" onClick={() => play(true)}>
                <Play /> Play
              </button>
            )}
            <button type="button" class="button quiet" onClick={() => void studio.newMaze()}>
              <Shuffle /> <span>New maze</span>
            </button>
            {toggles}
            {viewer && scene?.is_engraved && (
              <Toggle isOn={overturned} set={setOverturned}>
                <Rotate3d /> <span>Underside</span>
              </Toggle>
            )}
          </div>
        </footer>
      )}
    </section>
  );
}
