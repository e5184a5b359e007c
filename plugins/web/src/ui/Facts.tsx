// What is known of the design in view.
import { ChevronDown } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";

import type { Scene, Step } from "../engine/messages";
import { capitalised, counted, duration, rounded, sentence } from "../words";

export function Row({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** The few figures that stand beside the model, each with its label. All but the size are of the whole set. */
export function figuresOf({ report: { parts, filament_g, print_hours }, levels, plates }: Scene): [string, string][] {
  const figures: [string, string][] = [
    ["Size", `${parts[0].size_mm.map(rounded).join(" × ")} mm`],
    ["Filament", `${Math.max(1, Math.round(filament_g))} g`],
    ["Print time", `about ${duration(print_hours)}`],
  ];
  const range = levels.filter((_, index) => index === 0 || index === levels.length - 1);
  if (range.length > 0) figures.push(["How hard", capitalised(range.join(" to "))]);
  if (parts.length > 1) figures.push(["To print", `${parts.length} parts on ${counted(plates, "plate")}`]);
  return figures;
}

export function Figures({ scene }: { scene: Scene }): JSX.Element {
  return (
    <dl class="figures">
      {figuresOf(scene).map(([label, text]) => (
        <Row key={label} label={label}>
          {text}
        </Row>
      ))}
    </dl>
  );
}

/** A step with no label goes on from the one before. `more` gives what follows a step's words. */
export function Steps({ steps, more }: { steps: Step[]; more?: (step: Step) => ComponentChildren }): JSX.Element {
  const rows: [Step, ...Step[]][] = [];
  for (const step of steps) {
    const last = rows.at(-1);
    if (last && !step.label) last.push(step);
    else rows.push([step]);
  }
  return (
    <dl class="rows">
      {rows.map((row) => (
        <Row key={row[0].text} label={row[0].label}>
          {row.map((step) => (
            <p key={step.text}>
              {sentence(step.text)} {more?.(step)}
            </p>
          ))}
        </Row>
      ))}
    </dl>
  );
}

export function Notes({ scene: { words, steps, report } }: { scene: Scene }): JSX.Element {
  const estimates = (report.notes ?? []).filter((note) => !steps.some(({ text }) => text === note.text));
  return (
    <div class="notes">
      <dl class="rows">
        {words.difficulty && <Row label="The maze">{sentence(words.difficulty)}</Row>}
        {words.to_buy && (
          <Row label="To buy">
            {words.to_buy.split("; ").map((thing) => (
              <p key={thing}>{capitalised(thing)}</p>
            ))}
          </Row>
        )}
      </dl>
      <details class="more">
        <summary>
          How to print it <ChevronDown />
        </summary>
        <Steps steps={[...estimates, ...steps.filter(({ text }) => text !== words.to_buy)]} />
      </details>
    </div>
  );
}
