// What a screen reader says of errors and results. It hears only of changes to regions that were there before, and
// of none inside a part of the page that is busy, so all of it comes from here.
import type { JSX } from "preact";

import { stopOf, warningsOf } from "../problems";
import type { State } from "../state";
import { sentence } from "../words";
import { figuresOf } from "./Facts";

function Region({ role, texts }: { role: "alert" | "status"; texts: (string | null | undefined)[] }): JSX.Element {
  return (
    <div role={role} aria-atomic="false">
      {texts.map((text) => text && <p key={text}>{sentence(text)}</p>)}
    </div>
  );
}

export function Announcer({ state, title }: { state: State; title: string }): JSX.Element {
  const { shown, form, notices, saved, verdicts, remark } = state;
  const noticesOf = (tone: string): string[] =>
    notices.filter((notice) => notice.tone === tone).map(({ title, text }) => (text ? `${title}. ${text}` : title));
  const figures = shown && figuresOf(shown.scene).map(([label, text]) => `${label} ${text}`);
  const results = [
    figures && `${title}: ${figures.join(", ")}`,
    remark,
    ...(form?.set_aside ?? []).map(({ message }) => message),
    ...warningsOf(state).map(({ message }) => `Warning: ${message}`),
    ...noticesOf("done"),
    saved?.title,
    ...verdicts.map(({ name, gcode }) => `Checked ${name}. ${gcode.line}`),
  ];
  return (
    <aside class="announcer" aria-label="Messages">
      <Region role="alert" texts={[stopOf(state)?.message, ...noticesOf("fault")]} />
      <Region role="status" texts={results} />
    </aside>
  );
}
