// What is known of the design in view.
import { ChevronDown, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";

import type { Scene } from "../engine/messages";
import { capitalised, rounded, sentence } from "../words";

function Row({ label, children }: { label: string; children: JSX.Element | string }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** The few figures that stand beside the model. */
export function Figures({ scene: { report, plates } }: { scene: Scene }): JSX.Element {
  const { parts, mass_g, metrics } = report;
  return (
    <dl class="figures">
      <Row label="Size">{`${parts[0].size_mm.map(rounded).join(" × ")} mm`}</Row>
      <Row label="Solid PLA">{`${rounded(mass_g)} g`}</Row>
      {metrics.level && <Row label="How hard">{capitalised(metrics.level)}</Row>}
      {parts.length > 1 && (
        <Row label="To print">{`${parts.length} parts${plates > 1 ? ` on ${plates} plates` : ""}`}</Row>
      )}
    </dl>
  );
}

export function Notes({ scene, onAllParts }: { scene: Scene; onAllParts: () => void }): JSX.Element {
  const { words, notes, missing_part } = scene;
  const warnings = scene.report.warnings_for_forms.map(({ message }) => message);
  return (
    <div class="notes">
      {warnings.map((warning) => (
        <p key={warning} class="warning">
          <TriangleAlert /> <span>{sentence(warning)}</span>
        </p>
      ))}
      {missing_part && (
        <p class="offer">
          <span>
            Also to print: <strong>{missing_part.toLowerCase()}</strong>
          </span>
          <button type="button" class="button" onClick={onAllParts}>
            Add to the plate
          </button>
        </p>
      )}
      <dl>
        {words.difficulty && <Row label="The maze">{sentence(words.difficulty)}</Row>}
        {words.to_buy && (
          <Row label="To buy">
            <ul>
              {words.to_buy.split("; ").map((thing) => (
                <li key={thing}>{capitalised(thing)}</li>
              ))}
            </ul>
          </Row>
        )}
      </dl>
      <details class="more">
        <summary>
          How to print it <ChevronDown />
        </summary>
        <dl>
          {notes.map(({ label, text }) => (
            <Row key={text} label={label}>
              {sentence(text)}
            </Row>
          ))}
        </dl>
      </details>
    </div>
  );
}
