// The user's printer: a project from their slicer, or else just its bed.
import { Printer as PrinterIcon } from "lucide-preact";
import type { JSX } from "preact";

import { askedOf, NO_PRINTER, PRINTER_FIELDS } from "../choices";
import { openPrinter } from "../opening";
import type { State } from "../state";
import type { Studio } from "../studio";
import { capitalised, downloadFor } from "../words";
import { FileButton } from "./FileButton";
import { Fields, offeredFields } from "./Form";

export function PrinterSection({ studio, state }: { studio: Studio; state: State }): JSX.Element {
  const { project } = state.choices.printer;
  const { values } = askedOf(state.choices);
  const slicer = studio.table.slicers[values.slicer ?? ""];
  const fields = offeredFields(studio, state).filter(({ name }) => PRINTER_FIELDS.includes(name));
  const isSet = !!project || PRINTER_FIELDS.some((name) => values[name]);
  const invitation = `Open a project from ${slicer ?? "your slicer"}, to get one with everything set.`;
  return (
    <section class="printer" aria-labelledby="printer-title">
      <h2 id="printer-title">Your printer</h2>
      <FileButton class={project ? "project" : "project unset"} onFiles={([file]) => void openPrinter(studio, file)}>
        <PrinterIcon />
        <span>
          <strong>{project?.name ?? "Use my printer’s settings"}</strong>
          <small>{project ? capitalised(downloadFor(project)) : invitation}</small>
        </span>
      </FileButton>
      <Fields studio={studio} state={state} fields={fields} />
      {isSet && (
        <button type="button" class="button" onClick={() => void studio.setPrinter(NO_PRINTER)}>
          Forget this printer
        </button>
      )}
    </section>
  );
}
