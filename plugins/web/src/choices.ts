// All that the user has chosen, as one value, and what each of their actions makes of it.
import type { Design, NamedBytes, PrinterFacts, Table, Values } from "./engine/messages";
import { toyOf } from "./table";

/** The user's own, which follow them from toy to toy. */
const FOLLOWING = ["ball", "difficulty"];
/** These tell of the printer, and so belong to no toy. */
export const PRINTER_FIELDS = ["bed", "slicer", "pva-extruder"];

/** It names a built-in outline, or the picture whose outline is in the value `traced`. */
export const PICTURE_NAME = "from";

/** A config or a project that the user's slicer has saved. */
export interface Project extends PrinterFacts {
  file: NamedBytes;
}

export interface Printer {
  values: Values;
  project: Project | null;
}

export const NO_PRINTER: Printer = { values: {}, project: null };

export interface Choices {
  tile: string; // the name of the toy or the starting point that is chosen
  design: Design; // as it is typed; it has a printer's fields only if a link or a file gave them
  left: Readonly<Record<string, Design>>; // by tile, as each was left
  own: Values; // of the fields that follow
  printer: Printer;
}

export function valuesWhere(values: Values, holds: (name: string, text: string) => boolean): Values {
  return Object.fromEntries(Object.entries(values).filter(([name, text]) => holds(name, text)));
}

const changed = (design: Design, values: Values): Design => ({ ...design, values: { ...design.values, ...values } });

export function withoutPrinterFields(design: Design): Design {
  return { ...design, values: valuesWhere(design.values, (name) => !PRINTER_FIELDS.includes(name)) };
}

/** What the engine is asked for. The user's printer wins over one that came with the design. */
export function askedOf({ design, printer }: Choices): Design {
  return changed(design, printer.values);
}

export function hasPrinter({ printer }: Choices): boolean {
  return !!printer.project || Object.keys(printer.values).length > 0;
}

/** A starting point is a finished toy, so it has its own ball and difficulty. */
function freshDesign(table: Table, tile: string, own: Values): Design {
  const point = table.starting_points.find(({ name }) => name === tile);
  if (point) return { shape: point.shape, values: point.values };
  const { name, starts } = toyOf(table, tile);
  return { shape: name, values: { ...starts, ...own } };
}

export function firstChoices(table: Table, printer: Printer): Choices {
  const tile = table.toys[0].name;
  return { tile, design: freshDesign(table, tile, {}), left: {}, own: {}, printer };
}

/** For this toy alone, or else for the printer. */
export function withValue(choices: Choices, name: string, text: string): Choices {
  if (name === PICTURE_NAME) return { ...choices, design: changed(choices.design, { [name]: text, traced: "" }) };
  if (!PRINTER_FIELDS.includes(name)) return { ...choices, design: changed(choices.design, { [name]: text }) };
  const values = valuesWhere({ ...choices.printer.values, [name]: text }, (_, each) => each !== "");
  return { ...choices, design: changed(choices.design, { [name]: "" }), printer: { ...choices.printer, values } };
}

/** The toys that were left take what has changed in the user's own values. A starting point keeps its own. */
export function withOwn(table: Table, choices: Choices, own: Values): Choices {
  const left = { ...choices.left };
  for (const name of FOLLOWING.filter((each) => own[each] !== choices.own[each])) {
    for (const toy of table.toys) {
      const design = left[toy.name];
      if (design) left[toy.name] = changed(design, { [name]: own[name] ?? toy.starts[name] ?? "" });
    }
  }
  return { ...choices, own, left };
}

/** For what the user typed or picked, which the other toys then take too if it is a field that follows. */
export function withOwnValue(table: Table, choices: Choices, name: string, text: string): Choices {
  const next = withValue(choices, name, text);
  return FOLLOWING.includes(name) ? withOwn(table, next, { ...choices.own, [name]: text }) : next;
}

function leaving({ tile, design, left }: Choices): Choices["left"] {
  return { ...left, [tile]: design };
}

export function withTile(table: Table, choices: Choices, tile: string): Choices {
  const left = leaving(choices);
  return { ...choices, tile, left, design: left[tile] ?? freshDesign(table, tile, choices.own) };
}

/** The rest of that toy stays as the user left it. */
export function withPicture(table: Table, choices: Choices, { shape, values }: Design): Choices {
  const atToy = withTile(table, choices, shape);
  return { ...atToy, design: changed(atToy.design, values) };
}

/** For a design from a link or a file. Its ball and difficulty follow, unless the user has their own. */
export function withDesign(table: Table, choices: Choices, design: Design): Choices {
  const point = table.starting_points.find(
    ({ shape, values }) =>
      shape === design.shape && Object.entries(values).every(([name, text]) => design.values[name] === text),
  );
  const given = point ? {} : valuesWhere(design.values, (name) => FOLLOWING.includes(name));
  const tile = point?.name ?? design.shape;
  return { ...choices, tile, design, left: leaving(choices), own: { ...given, ...choices.own } };
}

/** Every option but the seed is as it started. */
export function withReset(table: Table, choices: Choices): Choices {
  const seed = choices.design.values.seed ?? "";
  return { ...choices, design: changed(freshDesign(table, choices.tile, {}), { seed }) };
}

/** Nothing of an earlier printer stays, not even what came with the design. */
export function withPrinter(choices: Choices, printer: Printer): Choices {
  return { ...choices, design: withoutPrinterFields(choices.design), printer };
}
