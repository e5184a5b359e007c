// One row of the form. The option's type picks its control, and the engine alone judges what is typed.
import { Image as ImageIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { PICTURE_NAME } from "../choices";
import type { Complaint } from "../engine/messages";
import type { Field } from "../table";
import { capitalised, sentence } from "../words";
import { FileButton } from "./FileButton";

interface Props {
  field: Field;
  text: string; // empty for the default
  read: string | undefined; // the text as the engine understood it
  usual: string | undefined; // the default, unless it follows other options
  automatic: string | undefined; // what it has come to, if it does
  hasSlider: boolean;
  refusal: Complaint | null;
  notes: string[];
  onChange: (text: string) => void;
  onFiles: (files: File[]) => void;
}

/** Numbers with no unit, in the one spelling that a slider can take apart. */
const PLAIN_NUMBERS = /^[\d.]+(x[\d.]+)*$/;
const HAS_OWN_UNIT = /[^\d\s.,/x×*-]/i;
const MOST_ROWS = 6;

export const idOf = (name: string): string => `field-${name}`;
const titleOf = (field: Field, choice: string): string => field.titles?.[choice] ?? choice;

/** What ties a control to its label, its help and its refusal. */
function ties({ field: { name }, refusal }: Props) {
  const described = `${idOf(name)}-help${refusal ? " refusal" : ""}`;
  return { id: idOf(name), name, "aria-invalid": !!refusal, "aria-describedby": described };
}

function Switch(props: Props): JSX.Element {
  const { text, usual, onChange } = props;
  const isOn = ["true", "yes", "on", "1"].includes((text || (usual ?? "")).toLowerCase());
  const change = (value: string): void => onChange(value === usual ? "" : value);
  return <input {...ties(props)} type="checkbox" role="switch" checked={isOn} onChange={() => change(String(!isOn))} />;
}

function Menu(props: Props): JSX.Element {
  const { field, text, usual, automatic, onChange } = props;
  const choices = field.choices ?? [];
  const chosen = choices.find((choice) => choice.toLowerCase() === text.toLowerCase()) ?? usual ?? "";
  const change = (value: string): void => onChange(value === usual ? "" : value);
  return (
    <select {...ties(props)} value={chosen} onChange={(event) => change(event.currentTarget.value)}>
      {field.follows && <option value="">{automatic ? `Auto: ${titleOf(field, automatic)}` : "Auto"}</option>}
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {titleOf(field, choice)}
        </option>
      ))}
    </select>
  );
}

/** While it has the focus, it shows just what was typed: a default or a new seed must not get in the way. */
function NumberBox(props: Props): JSX.Element {
  const { field, text, usual, automatic, onChange } = props;
  const [isCleared, setCleared] = useState(false);
  useLayoutEffect(() => setCleared(false), [text]);
  const waiting = automatic ? `Auto: ${automatic}` : "Auto";
  const input = (typed: string): void => {
    setCleared(typed === "");
    if (typed !== "") onChange(typed);
  };
  const commit = (): void => {
    if (isCleared) onChange("");
    setCleared(false);
  };
  return (
    <span class="text-box">
      <input
        {...ties(props)}
        type="text"
        inputMode={field.dimensions ? "text" : "decimal"}
        autocomplete="off"
        spellcheck={false}
        value={isCleared ? "" : text || (usual ?? "")}
        placeholder={field.follows ? waiting : usual}
        onInput={(event) => input(event.currentTarget.value)}
        onBlur={commit}
        onKeyDown={({ key }) => key === "Enter" && commit()}
      />
      {field.unit && (isCleared || !HAS_OWN_UNIT.test(text)) && <span class="unit">{field.unit}</span>}
    </span>
  );
}

/** It grows with its lines. */
function Lines(props: Props): JSX.Element {
  const { text, onChange } = props;
  return (
    <span class="text-box">
      <textarea
        {...ties(props)}
        rows={Math.min(text.split("\n").length, MOST_ROWS)}
        wrap="off"
        autocomplete="off"
        spellcheck={false}
        value={text}
        placeholder="None"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </span>
  );
}

/** A built-in outline, or the user's picture. */
function Outlines({ field, text, usual, onChange, onFiles }: Props): JSX.Element {
  const chosen = text || (usual ?? "");
  const isPicture = !field.picks?.some(({ value }) => value === chosen.toLowerCase());
  return (
    <div class="picks" role="group" aria-label={field.label}>
      {field.picks?.map(({ value }) => (
        <button key={value} type="button" aria-pressed={value === chosen.toLowerCase()} onClick={() => onChange(value)}>
          {capitalised(value)}
        </button>
      ))}
      <FileButton id={idOf(field.name)} class="picture" accept=".svg,.png" isPressed={isPicture} onFiles={onFiles}>
        <ImageIcon /> <span>{isPicture ? chosen : "My picture…"}</span>
      </FileButton>
    </div>
  );
}

function Picks({ field, text, read, usual, onChange }: Props): JSX.Element {
  return (
    <div class="picks" role="group" aria-label={`${field.label}: common sizes`}>
      {field.picks?.map(({ value, title }) => (
        <button
          key={value}
          type="button"
          title={title}
          aria-label={title}
          aria-pressed={value === (text ? (read ?? text) : usual)}
          onClick={() => onChange(value)}
        >
          {value}
        </button>
      ))}
    </div>
  );
}

/** One for each number of the value, so two for "30x50". */
function Sliders({ field, text, read, usual, automatic, onChange }: Props): JSX.Element {
  const [least, most] = [Math.ceil(field.min ?? 0), field.max ?? 1];
  const understood = PLAIN_NUMBERS.test(text) ? text : text && read;
  const sides = (understood || (usual ?? automatic ?? "")).split("x");
  const numbers = field.type === "area" && sides.length === 1 ? [...sides, ...sides] : sides;
  return (
    <div class="sliders">
      {numbers.map((number, index) => {
        const value = Math.min(Math.max(parseFloat(number) || least, least), most);
        return (
          <input
            key={index}
            type="range"
            aria-label={`${field.label} slider${numbers.length > 1 ? ` ${index + 1}` : ""}`}
            min={least}
            max={most}
            value={value}
            style={{ "--filled": `${(100 * (value - least)) / (most - least)}%` }}
            onInput={(event) => onChange(numbers.with(index, event.currentTarget.value).join("x"))}
          />
        );
      })}
    </div>
  );
}

const CONTROLS: Partial<Record<Field["type"], (props: Props) => JSX.Element>> = {
  flag: Switch,
  choice: Menu,
  text: Lines,
};

export function FieldRow(props: Props): JSX.Element {
  const { field, refusal, notes, hasSlider } = props;
  const isPicture = field.name === PICTURE_NAME;
  const Control = isPicture ? Outlines : (CONTROLS[field.type] ?? NumberBox);

  // The bar below grows with a refusal, and must not cover the field that the user is at.
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (row.current?.contains(document.activeElement)) row.current.scrollIntoView({ block: "nearest" });
  }, [refusal?.reason, notes.length]);

  return (
    <div ref={row} class={`field ${field.type}`}>
      {isPicture ? <span class="label">{field.label}</span> : <label for={idOf(field.name)}>{field.label}</label>}
      <Control {...props} />
      <p id={`${idOf(field.name)}-help`} class="help" hidden={!!field.rank}>
        {field.help}
      </p>
      {field.picks && !isPicture && <Picks {...props} />}
      {hasSlider && <Sliders {...props} />}
      {refusal && <p class="wrong">{sentence(refusal.reason)}</p>}
      {notes.map((note) => (
        <p key={note} class="aside">
          {sentence(note)}
        </p>
      ))}
    </div>
  );
}
