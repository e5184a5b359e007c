// Files that the user drops on the page, or picks.
import { hasPrinter, type Project, withoutPrinterFields } from "./choices";
import type { NamedBytes, Opened } from "./engine/messages";
import { stopOf } from "./problems";
import type { Studio } from "./studio";
import { downloadFor } from "./words";

const BYTES_PER_MB = 1024 * 1024;

interface Read extends Opened {
  file: NamedBytes;
}

const hasEnding = ({ name }: { name: string }, ending: string): boolean => name.toLowerCase().endsWith(ending);

/** The contents are kept, since a file that the slicer saves again can no longer be read. */
async function copyOf(studio: Studio, file: File): Promise<NamedBytes> {
  const most = studio.table.most_input_mb;
  if (file.size > most * BYTES_PER_MB) throw new Error(`${file.name} is larger than the limit of ${most} MB`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} cannot be read; it may be a folder`);
  });
  return { name: file.name, bytes };
}

/** Null if there are several designs to choose among, and the user chose none. */
async function read(studio: Studio, picked: File, beside?: File): Promise<Read | null> {
  const file = await copyOf(studio, picked);
  const files = beside ? [file, await copyOf(studio, beside)] : [file];
  const opened = await studio.engine.ask("open", {}, { files });
  if (!opened.choice) return { ...opened, file };
  const { key, names } = opened.choice;
  const chosen = await studio.store.ask({
    title: `Which ${key}?`,
    text: "This file holds several.",
    choices: names.map((name) => ({ value: name, title: name })),
  });
  return chosen === null ? null : { ...(await studio.engine.ask("open", { [key]: chosen }, { files })), file };
}

// ---- The printer ----

async function takeProject(studio: Studio, project: Project): Promise<void> {
  await studio.setPrinter({ values: {}, project });
  // If it cannot print this toy, that is the news.
  if (stopOf(studio.store.state)) return;
  studio.store.tell(`Your printer is now ${project.name}`, `The download is ${downloadFor(project)}`);
}

/** A 3MF may be someone else's, so only a config is taken without asking, and only if there is no printer yet. */
async function offerProject(studio: Studio, project: Project): Promise<void> {
  const { choices } = studio.store.state;
  const isAsked = hasPrinter(choices) || hasEnding(project.file, ".3mf");
  const own = choices.printer.project?.name ?? (hasPrinter(choices) ? "my own bed and slicer" : null);
  const question = {
    title: "Is this your printer?",
    text: `${project.file.name} has the settings of ${project.name}, for ${project.slicer}.`,
    choices: [
      { value: "keep", title: own ? `No, keep ${own}` : "No" },
      { value: "take", title: "Yes, use these settings" },
    ],
  };
  if (!isAsked || (await studio.store.ask(question)) === "take") await takeProject(studio, project);
}

/** Takes only the printer, whatever else the file holds. */
export async function openPrinter(studio: Studio, picked: File): Promise<void> {
  studio.store.update({ notices: [] });
  try {
    const file = await copyOf(studio, picked);
    const { printer } = await studio.engine.ask("open", { only_printer: true }, { files: [file] });
    if (printer) await takeProject(studio, { ...printer, file });
  } catch (error) {
    studio.store.complain("This file gives no printer", error);
  }
}

// ---- Any file ----

async function take(studio: Studio, contents: Read, hasSlice: boolean): Promise<void> {
  const { file, design, picture, printer, warnings = [] } = contents;
  if (picture) await studio.choosePicture(picture);
  if (design && !(await studio.open(printer ? withoutPrinterFields(design) : design))) return;
  // If the design cannot be printed, that is the news.
  if ((design ?? picture) && !hasSlice && (warnings.length > 0 || !stopOf(studio.store.state)))
    studio.store.tell(`Opened ${file.name}`, warnings.map(({ message }) => message).join(". "));
  if (printer && !hasSlice) await offerProject(studio, { ...printer, file });
}

async function check(studio: Studio, file: NamedBytes): Promise<void> {
  const { store, engine } = studio;
  const shown = await studio.settled();
  if (!shown) throw new Error("It is held against the design on the page, so first mend or undo the last change");
  const checked = await store.work("checking", (signal, onProgress) =>
    engine.ask("check", shown.design, { files: [file], signal, onProgress }),
  );
  if (!checked) return;
  const verdicts = [...store.state.verdicts, { ...checked, name: file.name }];
  store.update({ verdicts, saved: null, isPlaying: false });
}

/**
 * A .scad that comes with a preset file is read as part of it. Sliced files come last, and are held against the
 * design that is open then. A file that fails holds up no other.
 */
export async function openFiles(studio: Studio, picked: File[]): Promise<void> {
  const { store } = studio;
  const presets = picked.find((file) => hasEnding(file, ".json"));
  const partner = presets && picked.find((file) => hasEnding(file, ".scad"));
  const faults: [string, unknown][] = [];
  const noting = (title: string) => (error: unknown) => void faults.push([title, error]);
  const notOpened = noting("This file cannot be opened");
  store.state.checking?.cancel();
  store.update({ notices: [], verdicts: [] });

  const files: Read[] = [];
  for (const file of picked.filter((candidate) => candidate !== partner)) {
    const contents = await read(studio, file, file === presets ? partner : undefined).catch(notOpened);
    if (contents) files.push(contents);
  }
  const slices = files.filter(({ is_sliced }) => is_sliced);
  for (const file of files) await take(studio, file, slices.length > 0).catch(notOpened);
  for (const { file } of slices) await check(studio, file).catch(noting("This file cannot be checked"));
  for (const [title, error] of faults) store.complain(title, error);
}
