// Looking things up in the option table.
import type { Option, Table, Toy } from "./engine/messages";

export type Field = Option & { label: string };

export function toyOf(table: Table, shape: string): Toy {
  return table.toys.find((toy) => toy.name === shape) ?? table.toys[0];
}

export function fieldsOf(table: Table, shape: string): Field[] {
  const fields = table.options.filter((option): option is Field => !!option.label && option.shapes.includes(shape));
  const titles = { none: "Ask when downloading", ...table.slicers };
  return fields.map((field) => (field.name === "slicer" ? { ...field, titles } : field));
}
