// What is told beside the model: the steps after a download, the verdict on a sliced file, or the moves.
import { CircleAlert, CircleCheck, Route, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { askedOf } from "../choices";
import type { Scene, Step } from "../engine/messages";
import { openFiles } from "../opening";
import { LID_TEMPLATE, save } from "../saving";
import type { Saved, State, Verdict } from "../state";
import type { Studio } from "../studio";
import { capitalised, sentence } from "../words";
import { CloseButton } from "./Dialogs";
import { Row, Steps } from "./Facts";
import { FileButton } from "./FileButton";
import { offeredFields, revealField } from "./Form";

interface SheetProps {
  kind: string;
  icon: JSX.Element;
  title: string;
  news?: object; // it scrolls into view whenever this changes
  onClose: () => void;
  children: ComponentChildren;
}

function Sheet({ kind, icon, title, news, onClose, children }: SheetProps): JSX.Element {
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => news && sheet.current?.scrollIntoView({ block: "start" }), [news]);
  return (
    <section ref={sheet} class={`card sheet ${kind}`} aria-labelledby="sheet-title" tabIndex={0}>
      <div class="sheet-head">
        {icon}
        <h2 id="sheet-title">{title}</h2>
        <CloseButton onClick={onClose} />
      </div>
      {children}
    </section>
  );
}

// ---- After a download ----

function SlicerMenu({ studio, state }: { studio: Studio; state: State }): JSX.Element {
  return (
    <div class="field">
      <label for="steps-slicer">Your slicer</label>
      <select
        id="steps-slicer"
        value={askedOf(state.choices).values.slicer ?? ""}
        onChange={(event) => void studio.set("slicer", event.currentTarget.value)}
      >
        <option value="">Any</option>
        {Object.entries(studio.table.slicers).map(([value, title]) => (
          <option key={value} value={value}>
            {title}
          </option>
        ))}
      </select>
    </div>
  );
}

interface SavedProps {
  studio: Studio;
  state: State;
  saved: Saved;
  scene: Scene;
}

export function SavedSheet({ studio, state, saved, scene }: SavedProps): JSX.Element {
  const isMain = !saved.steps;
  const steps = saved.steps ?? scene.steps;
  const fields = offeredFields(studio, state);
  const linkTo = (step: Step): JSX.Element | undefined => {
    const field = fields.find(({ name }) => name === step.field);
    return (
      field && (
        <button type="button" class="link" onClick={() => revealField(field.name)}>
          Go to {field.label}
        </button>
      )
    );
  };
  // A file with PVA is for the slicer that it was made for, which the form asks.
  const suitsAnySlicer = isMain && !state.choices.printer.project && !fields.some(({ name }) => name === "slicer");
  const close = (): void => studio.store.update({ saved: null });
  return (
    <Sheet kind="steps passes" icon={<CircleCheck />} title={saved.title} news={saved} onClose={close}>
      {suitsAnySlicer && <SlicerMenu studio={studio} state={state} />}
      <Steps steps={steps.toSpliced(steps[0]?.text === scene.words.to_buy ? 1 : 0, 0, saved.first)} more={linkTo} />
      {isMain && scene.has_template && (
        <button type="button" class="button" onClick={() => void save(studio, LID_TEMPLATE)}>
          Download the lid’s template
        </button>
      )}
      {isMain && (
        <div class="offer">
          <p>Before you print, drop the sliced file on this page. It checks that the toy will work.</p>
          <FileButton class="button" multiple onFiles={(files) => void openFiles(studio, files)}>
            Check a sliced file
          </FileButton>
        </div>
      )}
    </Sheet>
  );
}

// ---- After a check ----

/** From the worst. */
const OUTCOMES = [
  { kind: "fails", icon: <CircleAlert />, title: "Do not print this" },
  { kind: "doubt", icon: <TriangleAlert />, title: "There is a doubt" },
  { kind: "passes", icon: <CircleCheck />, title: "Ready to print" },
] as const;

interface VerdictProps {
  studio: Studio;
  verdicts: Verdict[];
  design: string; // its title
}

export function VerdictSheet({ studio, verdicts, design }: VerdictProps): JSX.Element {
  const outcome = OUTCOMES.find(({ kind }) => verdicts.some(({ gcode }) => gcode.verdict === kind)) ?? OUTCOMES[0];
  const close = (): void => studio.store.update({ verdicts: [] });
  return (
    <Sheet {...outcome} kind={`verdict ${outcome.kind}`} news={verdicts} onClose={close}>
      {verdicts.map(({ name, warnings, gcode: { line, time, filament, slicer } }) => (
        <div key={name} class="finding">
          <strong>{line}</strong>
          {/* Each doubt is a warning too, after the name of the file. */}
          {warnings
            .map((warning) => warning.replace(`${name}: `, ""))
            .filter((doubt) => !line.includes(doubt))
            .map((warning) => (
              <p key={warning}>{sentence(warning)}</p>
            ))}
          <dl class="rows">
            <Row label="File">{name}</Row>
            {slicer && <Row label="Slicer">{slicer}</Row>}
            {time && <Row label="Time">{time}</Row>}
            {filament && <Row label="Filament">{filament}</Row>}
          </dl>
        </div>
      ))}
      {verdicts.some(({ gcode }) => gcode.verdict === "fails" && !gcode.fault) && (
        <small>It was held against {design}. If it is of another design, drop it together with that 3MF.</small>
      )}
    </Sheet>
  );
}

// ---- With the solution ----

/** Moves in a row. They may open with where they are made, or the way to set out, as in "on the top: ". */
function Stretch({ text }: { text: string }): JSX.Element {
  const listStart = text.indexOf(":") + 1;
  const moves = text.slice(listStart).split(/, (?:and |then )?/);
  return (
    <div>
      {listStart > 0 && <strong>{capitalised(text.slice(0, listStart))}</strong>}
      <ol>{moves.map((move, index) => move.trim() && <li key={index}>{move}</li>)}</ol>
    </div>
  );
}

export function MovesSheet({ scene, onClose }: { scene: Scene; onClose: () => void }): JSX.Element {
  const { holding, moves } = scene.words;
  return (
    <Sheet kind="moves" icon={<Route />} title="The moves" onClose={onClose}>
      <p>
        {holding} {scene.course?.is_turned === false && "Left and right are as the ball would see them. "}
        Each number counts cells.
      </p>
      {moves.split("; ").map((text, index) => (
        <Stretch key={index} text={text} />
      ))}
    </Sheet>
  );
}
