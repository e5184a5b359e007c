// The files that can be downloaded, and downloading them.
import { Refused } from "./engine/engine";
import type { NamedBytes, Progress, Scene, Values } from "./engine/messages";
import type { Shown } from "./state";
import type { Studio } from "./studio";

export interface Download {
  title: string;
  note: string;
  extension: string;
  stem?: (name: string) => string; // the file's name, from the design's
  shape?: string;
  values?: Values; // in place of the design's
  solution?: boolean;
}

export const MAIN_DOWNLOAD: Download = { title: "3MF", note: "Ready to print", extension: ".3mf" };

const FORMATS: Download[] = [
  { title: "STL", note: "The bare mesh", extension: ".stl" },
  { title: "OpenSCAD", note: "With sliders that carve it anew", extension: ".scad" },
  { title: "PDF", note: "On paper, with the solution on its own page", extension: ".pdf", solution: true },
  { title: "SVG", note: "The drawing, true to scale", extension: ".svg" },
];

const LID = { values: { part: "lid", count: "1" }, stem: (name: string) => `${name}-lid` };
const TEMPLATES: Download[] = [
  { title: "Lid template, PDF", note: "For cutting and drilling by hand", extension: ".pdf", ...LID },
  { title: "Lid template, DXF", note: "For a laser cutter or a router", extension: ".dxf", ...LID },
];

const FIT_TEST: Download = {
  title: "Fit test",
  note: "A small 3MF to print first, to see that the parts fit",
  extension: ".3mf",
  shape: "fit-test",
  stem: () => "maze-fit-test",
};

/** Browsers drop downloads that come much faster than this. */
const PAUSE_BETWEEN_FILES_MS = 150;
/** By then the browser has taken the bytes. */
const KEEP_BYTES_MS = 60_000;

export function otherDownloads(scene: Scene): Download[] {
  const formats = FORMATS.filter(({ extension }) => scene.extensions.includes(extension));
  const values = scene.report.fit_test;
  return [...formats, ...(scene.has_template ? TEMPLATES : []), ...(values ? [{ ...FIT_TEST, values }] : [])];
}

async function handOver(files: NamedBytes[]): Promise<void> {
  for (const { name, bytes } of files) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_BYTES_MS);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_BETWEEN_FILES_MS));
  }
}

async function write(studio: Studio, { design, printer, scene }: Shown, download: Download): Promise<void> {
  const cancelling = new AbortController();
  const onProgress = (progress: Progress): void =>
    studio.store.update({ saving: { ...progress, cancel: () => cancelling.abort() } });
  // Of the printer, other formats take only the bed.
  const files = printer && download.extension === MAIN_DOWNLOAD.extension ? [printer.file] : [];
  const question = {
    shape: download.shape ?? design.shape,
    values: { ...design.values, ...(printer && { bed: printer.bed }), ...download.values },
    name: (download.stem?.(scene.name) ?? scene.name) + download.extension,
    solution: download.solution ?? false,
  };
  onProgress({ stage: "planning", percent: -1 });
  try {
    const asking = { files, signal: cancelling.signal, onProgress };
    await handOver((await studio.engine.ask("files", question, asking)).files);
  } catch (error) {
    if (!cancelling.signal.aborted) throw error;
  } finally {
    studio.store.update({ saving: null });
  }
}

/** The engine refuses a file that differs between slicers until it is told which. */
function askForSlicer(studio: Studio): Promise<string | null> {
  return studio.store.ask({
    title: "Which slicer do you use?",
    text: "This maze needs soluble supports, and each slicer takes them in its own way.",
    choices: Object.entries(studio.table.slicers).map(([value, title]) => ({ value, title })),
  });
}

export async function save(studio: Studio, download: Download): Promise<void> {
  const shown = await studio.settled();
  if (!shown || studio.store.state.saving) return;
  try {
    await write(studio, shown, download);
  } catch (error) {
    const isUnsaid = [undefined, "none"].includes(shown.design.values.slicer) && !shown.printer;
    if (!(error instanceof Refused && error.field === "slicer" && isUnsaid)) {
      studio.store.complain("This file cannot be made", error);
      return;
    }
    const slicer = await askForSlicer(studio);
    if (slicer === null) return;
    await studio.set("slicer", slicer);
    await save(studio, download);
  }
}
