// The form, made from the option table: the few options that everyone sets, and then the rest by group.
import { ChevronDown } from "lucide-preact";
import type { JSX } from "preact";

import { askedOf, PRINTER_FIELDS } from "../choices";
import { openFiles } from "../opening";
import type { State } from "../state";
import type { Studio } from "../studio";
import { type Field, fieldsOf, toyOf } from "../table";
import { FieldRow, idOf } from "./Field";

interface Props {
  studio: Studio;
  state: State;
}

export function offeredFields(studio: Studio, { choices, form }: State): Field[] {
  return fieldsOf(studio.table, choices.design.shape).filter(
    ({ name, opaque }) => !opaque && !form?.hidden.includes(name),
  );
}

/** Unfolds it, brings it into view and gives it the focus. */
export function revealField(name: string): void {
  const control = document.getElementById(idOf(name));
  const folded = control?.closest("details");
  if (folded) folded.open = true;
  control?.focus({ preventScroll: true });
  control?.closest(".field")?.scrollIntoView({ block: "center" });
}

/** A refusal stands by the field that was changed, since that is where the user looks. */
export function Fields({ studio, state, fields }: Props & { fields: Field[] }): JSX.Element {
  const { choices, form, refusal, changed } = state;
  const { shape, values } = askedOf(choices);
  const { defaults } = toyOf(studio.table, shape);
  const offered = offeredFields(studio, state);
  const atFault = offered.some(({ name }) => name === changed) ? changed : refusal?.field;
  return (
    <>
      {fields.map(({ name, ...field }) => (
        <FieldRow
          key={`${shape} ${name}`}
          field={{
            ...field,
            ...form?.ranges[name],
            name,
            choices: field.choices?.filter((choice) => !form?.hidden_choices[name]?.includes(choice)),
          }}
          text={values[name] ?? ""}
          read={form?.read[name]}
          usual={defaults[name]}
          automatic={form?.automatic[name]}
          hasSlider={!!form?.ranges[name]}
          refusal={name === atFault ? refusal : null}
          notes={(form?.set_aside ?? []).filter((item) => item.field === name).map(({ message }) => message)}
          onChange={(text) => void studio.set(name, text)}
          onFiles={(files) => void openFiles(studio, files)}
        />
      ))}
    </>
  );
}

/** Within a rank, what the toy is shaped like comes before its size. */
const placeOf = ({ rank = 0, type }: Field): number => 2 * rank + Number(type !== "text");

export function DesignForm({ studio, state }: Props): JSX.Element {
  const fields = offeredFields(studio, state).filter(({ name }) => !PRINTER_FIELDS.includes(name));
  const first = fields.filter(({ rank }) => rank).sort((a, b) => placeOf(a) - placeOf(b));
  const rest = fields.filter(({ rank }) => !rank);
  const groups = [...new Set(rest.map(({ group }) => group))];
  return (
    <div class="form">
      <Fields studio={studio} state={state} fields={first} />
      <details class="more">
        <summary>
          More options <ChevronDown />
        </summary>
        {groups.map((group) => (
          <fieldset key={group}>
            <legend>{group}</legend>
            <Fields studio={studio} state={state} fields={rest.filter((field) => field.group === group)} />
          </fieldset>
        ))}
        <button type="button" class="button" onClick={() => void studio.reset()}>
          Reset all options
        </button>
      </details>
    </div>
  );
}
