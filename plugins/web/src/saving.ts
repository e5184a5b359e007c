// The files that can be downloaded, and downloading them.
import type { Files, NamedBytes, Progress, Scene, Values } from "./engine/messages";
import { lacksSlicer, stopOf } from "./problems";
import type { Saved, Shown } from "./state";
import type { Studio } from "./studio";

export interface Download {
  title: string;
  note: string;
  extension: string;
  use?: string; // the first step, for a file that is printed
  stem?: (name: string) => string; // the file's name, from the design's
  shape?: string;
  values?: Values; // in place of the design's
  solution?: boolean;
}

const SLICE_IT = "open it in your slicer, and slice it";
export const MAIN_DOWNLOAD: Download = { title: "3MF", note: "Ready to print", extension: ".3mf", use: SLICE_IT };

const FORMATS: Download[] = [
  {
    title: "STL",
    note: "The bare mesh",
    extension: ".stl",
    use: "an STL holds no settings, so give your slicer those under “How to print it”",
  },
  { title: "OpenSCAD", note: "With sliders that carve it anew", extension: ".scad" },
  { title: "PDF", note: "On paper, with the solution on its own page", extension: ".pdf", solution: true },
  { title: "SVG", note: "The drawing, true to scale", extension: ".svg" },
];

/** The values that narrow a set to its first toy. */
export const ONE_TOY: Values = { count: "1", names: "" };

const LID = { values: { ...ONE_TOY, part: "lid" }, stem: (name: string) => `${name}-lid` };
export const LID_TEMPLATE: Download = {
  title: "Lid template, PDF",
  note: "For cutting and drilling by hand",
  extension: ".pdf",
  ...LID,
};
const LID_CUTS: Download = {
  title: "Lid template, DXF",
  note: "For a laser cutter or a router",
  extension: ".dxf",
  ...LID,
};

const FIT_TEST: Download = {
  title: "Fit test",
  note: "A small 3MF to print first, to see that the parts fit",
  extension: ".3mf",
  use: `${SLICE_IT}. Print it, and read the number beside each piece`,
  shape: "fit-test",
  stem: () => "maze-fit-test",
};

/** Browsers drop downloads that come much faster than this. */
const PAUSE_BETWEEN_FILES_MS = 150;
/** By then the browser has taken the bytes. */
const KEEP_BYTES_MS = 60_000;

export function otherDownloads({ extensions, has_template, report }: Scene): Download[] {
  return [
    ...FORMATS.filter(({ extension }) => extensions.includes(extension)),
    ...(has_template ? [LID_TEMPLATE, LID_CUTS] : []),
    ...(report.fit_test ? [{ ...FIT_TEST, values: report.fit_test }] : []),
  ];
}

function handOver({ name, bytes }: NamedBytes): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_BYTES_MS);
}

/** Returns how many were saved before the user cancelled. */
async function handOverAll(
  files: NamedBytes[],
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<number> {
  for (const [index, file] of files.entries()) {
    if (index > 0) await new Promise((resolve) => setTimeout(resolve, PAUSE_BETWEEN_FILES_MS));
    if (signal.aborted) return index;
    onProgress({ stage: `saving file ${index + 1} of ${files.length}`, percent: -1 });
    handOver(file);
  }
  return files.length;
}

function questionFor({ design, choices, scene }: Shown, download: Download) {
  const { project } = choices.printer;
  return {
    shape: download.shape ?? design.shape,
    // Only a 3MF takes a project, and other formats just its bed.
    values: { ...design.values, ...(project && { bed: project.bed }), ...download.values },
    name: (download.stem?.(scene.name) ?? scene.name) + download.extension,
    solution: download.solution ?? false,
  };
}

function savedOf({ files, count, steps }: Files, download: Download): Saved {
  const title = files.length > 1 ? `Saved ${files.length} files` : `Saved ${files[0]?.name ?? ""}`;
  const unpack = count > files.length ? `unpack its ${count} files. ` : "";
  const each = count > 1 ? `${unpack}Each is one plate: ` : "";
  const first = { label: "Slice", text: `${each}${download.use ?? ""}` };
  return { title, first, steps: download === MAIN_DOWNLOAD ? null : steps };
}

async function write({ engine, store }: Studio, shown: Shown, download: Download): Promise<void> {
  const { project } = shown.choices.printer;
  const files = project && download.extension === MAIN_DOWNLOAD.extension ? [project.file] : [];
  await store.work("saving", async (signal, onProgress) => {
    const made = await engine.ask("files", questionFor(shown, download), { files, signal, onProgress });
    const count = await handOverAll(made.files, signal, onProgress);
    const saved = savedOf(made, download);
    if (count < made.files.length) store.tell("Stopped", `${count} of the ${made.files.length} files were saved`);
    else if (download.use && store.state.shown === shown) store.update({ saved, verdicts: [], isPlaying: false });
    else store.tell(saved.title);
  });
}

/** False if the user would not say. */
async function askForSlicer(studio: Studio): Promise<boolean> {
  const slicer = await studio.store.ask({
    title: "Which slicer do you use?",
    text: "This maze needs PVA as a second filament, and each slicer takes that in its own way.",
    choices: Object.entries(studio.table.slicers).map(([value, title]) => ({ value, title })),
  });
  if (slicer !== null) await studio.set("slicer", slicer);
  return slicer !== null;
}

export async function save(studio: Studio, download: Download): Promise<void> {
  const { store } = studio;
  const isMain = download === MAIN_DOWNLOAD;
  const asIs = await studio.settled();
  if (!asIs) return;
  if (isMain && lacksSlicer(asIs) && !(await askForSlicer(studio))) return;
  const shown = await studio.settled();
  if (!shown || store.state.saving || (isMain && stopOf(store.state))) return;
  store.update({ notices: [] });
  try {
    await write(studio, shown, download);
  } catch (error) {
    store.complain("This file cannot be made", error);
  }
}
