// What stops the download or would spoil the print, beside its button. Each leads to its field.
import { CircleAlert, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";

import type { Complaint, Remedy } from "../engine/messages";
import { stopOf, warningsOf } from "../problems";
import type { State } from "../state";
import type { Studio } from "../studio";
import { sentence } from "../words";
import { offeredFields, revealField } from "./Form";

const MOST_REMEDIES = 3;

interface Props {
  studio: Studio;
  state: State;
}

/** A field that has been emptied would change as it lost the focus, and take the button away before its click. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

function Problem({ studio, state, complaint, stops }: Props & { complaint: Complaint; stops: boolean }): JSX.Element {
  const fields = offeredFields(studio, state);
  const named = (name: string | null | undefined) => fields.find((field) => field.name === name);
  const size = fields.find(({ name }) => state.form?.ranges[name]);
  const { remedies } = complaint;
  // What stops a download and is about no field, is about the room on the printer.
  const field = named(complaint.field) ?? named(remedies[0]?.field) ?? (stops ? (named(state.changed) ?? size) : null);
  const isForChanged = (remedy: Remedy): number => Number(remedy.field === state.changed);
  const offered = remedies.toSorted((a, b) => isForChanged(b) - isForChanged(a)).slice(0, MOST_REMEDIES);

  // The button is about to go. A pointer has left the focus where it was, and the keyboard needs a place for it.
  const pressing = (action: () => void, name: string | undefined) => (event: MouseEvent) => {
    action();
    if (event.detail === 0 && name) revealField(name);
  };
  return (
    <div class={`problem ${stops ? "refusal" : "warning"}`}>
      {stops ? <CircleAlert /> : <TriangleAlert />}
      <p>
        <span id={stops ? "refusal" : undefined}>{sentence(complaint.reason)}</span>{" "}
        {field && (
          <button type="button" class="link" onMouseDown={keepFocus} onClick={() => revealField(field.name)}>
            Go to {field.label}
          </button>
        )}
      </p>
      <div class="actions" onMouseDown={keepFocus}>
        {offered.map((remedy) => (
          <button
            key={remedy.title}
            type="button"
            class="button"
            onClick={pressing(() => void studio.mend(remedy), remedy.field)}
          >
            {remedy.title}
          </button>
        ))}
        {state.refusal && state.shown && (
          <button type="button" class="button" onClick={pressing(() => studio.undo(), field?.name)}>
            Undo
          </button>
        )}
      </div>
    </div>
  );
}

export function Problems({ studio, state }: Props): JSX.Element | null {
  const stop = stopOf(state);
  const complaints = stop ? [stop] : warningsOf(state);
  if (complaints.length === 0) return null;
  return (
    <div class="problems" role="group" aria-label="Before you download" tabIndex={0}>
      {complaints.length > 1 && <strong>{complaints.length} things to know before you print</strong>}
      {complaints.map((complaint) => (
        <Problem key={complaint.reason} studio={studio} state={state} complaint={complaint} stops={!!stop} />
      ))}
    </div>
  );
}
