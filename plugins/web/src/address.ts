// A design as the end of the page's address: #shape=round&seed=7&ball=4.5
import type { Design, Table } from "./engine/messages";
import { fieldsOf } from "./table";

const LONGEST_QUOTE = 40;
/** The engine migrates values that come with an earlier format. An address that names none is of format 1. */
export const FORMAT = "format";

/** The order is the table's, so that one design has one address. */
export function addressOf(table: Table, { shape, values }: Design): string {
  const pairs = new URLSearchParams({ shape });
  for (const { name } of fieldsOf(table, shape)) {
    const text = values[name];
    if (text) pairs.set(name, text);
  }
  if (values[FORMAT]) pairs.set(FORMAT, values[FORMAT]);
  return `#${pairs.toString()}`;
}

function quoted(text: string): string {
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}

function pairsOf(address: string): Map<string, string> {
  try {
    decodeURIComponent(address); // URLSearchParams would pass over the damage
  } catch {
    throw new Error("It is damaged or cut short");
  }
  const pairs = new Map<string, string>();
  for (const [key, text] of new URLSearchParams(address.slice(1))) {
    const name = key.toLowerCase().replaceAll("_", "-");
    if (pairs.has(name)) throw new Error(`It gives ${quoted(name)} twice`);
    if (text === "") throw new Error(`It has no value for ${quoted(name)}`);
    pairs.set(name, text);
  }
  return pairs;
}

/** Throws for an address that names no design. The values are left for the engine to judge. */
export function designAt(table: Table, address: string): Design {
  const pairs = pairsOf(address);
  const shape = pairs.get("shape")?.toLowerCase() ?? table.toys[0].name;
  pairs.delete("shape");
  if (!table.toys.some((toy) => toy.name === shape)) {
    throw new Error(`There is no kind of maze called ${quoted(shape)}`);
  }
  const fields = fieldsOf(table, shape);
  for (const name of pairs.keys()) {
    if (name !== FORMAT && !fields.some((field) => field.name === name)) {
      throw new Error(`This kind of maze has no option called ${quoted(name)}`);
    }
  }
  return { shape, values: { [FORMAT]: "1", ...Object.fromEntries(pairs) } };
}
