// The questions that the engine in src/web answers, and its answers. Lengths are millimetres.

export type Point = [number, number, number];

/** The texts of a form's fields, by the names of their options. An empty one asks for the default. */
export type Values = Readonly<Record<string, string>>;

export interface Design {
  shape: string;
  values: Values;
}

/** A row of the option table. Forms show those that have a label. */
export interface Option {
  name: string;
  key: string;
  type: "flag" | "integer" | "length" | "choice" | "counts" | "area" | "text" | "path";
  group: string;
  help: string;
  shapes: string[];
  label?: string;
  rank?: number;
  follows?: string;
  unit?: string;
  min?: number;
  max?: number;
  step?: number;
  slider_max?: number;
  dimensions?: number;
  choices?: string[];
  titles?: Record<string, string>;
  picks?: { value: string; title: string }[];
}

export interface Toy {
  name: string;
  title: string;
  defaults: Values;
  starts: Values;
}

export interface Table {
  version: string;
  most_input_mb: number;
  toys: [Toy, ...Toy[]];
  options: Option[];
  slicers: Record<string, string>; // their titles
}

export interface Refusal {
  message: string;
  field: string | null;
  value: string | null; // one that works
}

/** src/engine/form.h describes it. */
export interface Form {
  values: Values;
  hidden: string[];
  automatic: Values;
  refusal: Refusal | null;
}

export interface Body {
  vertices: ArrayBuffer; // three floats each
  corners: ArrayBuffer; // three 32-bit numbers of vertices for each triangle
  tints: { colour: string; triangles: number }[]; // runs of triangles, in order
  at: [number, number]; // on the bed
  is_lid: boolean; // it is the part that the report's lid_poses move
}

export interface CourseEnd {
  centre: Point;
  way: Point; // a unit step out of the maze, or zeros
}

export interface Course {
  ball: number;
  start: CourseEnd;
  goal: CourseEnd;
  low: Point;
  high: Point;
  cell_width: number;
  has_lid: boolean;
  has_ports: boolean; // the ball runs inside it, from an entrance to an exit
  is_turned: boolean; // it is played any way up, and not just tilted
}

/** The part of the JSON report that the page reads. */
export interface Report {
  recipe: { seed: number; difficulty: string; label?: string };
  command: string;
  mass_g: number;
  parts: [{ size_mm: Point }, ...{ size_mm: Point }[]];
  cells: Point[];
  links: [number, number][];
  metrics: { level?: string };
  lid_poses?: [number, number][];
  fit_test?: Values; // what the fit test for this toy has
  warnings_for_forms: Refusal[];
}

export interface Scene {
  name: string;
  bodies: [Body, ...Body[]]; // the route, the course and the report's cells lie in the first
  route: Point[];
  course: Course | null;
  is_engraved: boolean; // on the underside
  report: Report;
  words: { difficulty: string; to_buy: string; holding: string; moves: string };
  notes: { label: string; text: string }[];
  missing_part: string | null; // the title of one that the toy needs, and the download lacks
  plates: number;
  extensions: string[];
  has_template: boolean;
  format?: number; // of recipes, if an address must name it to give this design
}

export interface NamedBytes {
  name: string;
  bytes: ArrayBuffer;
}

export interface PrinterFacts {
  slicer: string;
  takes_project: boolean; // else the 3MF stays a plain one, made to suit the printer
  bed: string;
}

export interface Opened {
  design?: Design;
  printer?: PrinterFacts;
  choice?: { key: "preset" | "maze"; names: string[] }; // in place of all else: ask again with one of these
  warnings: string[];
}

/** For each question: what is asked with it, and what it answers. */
export interface Questions {
  table: [object, Table];
  form: [Design, { form: Form }];
  scene: [Design & { entropy: number }, Scene];
  picture: [Design, { png: ArrayBuffer }];
  files: [Design & { name: string; solution: boolean }, { files: NamedBytes[] }];
  open: [{ preset?: string; maze?: string }, Opened];
}

export interface Progress {
  stage: string;
  percent: number; // below 0 if unknown
}

// ---- Between the page and the engine's worker ----

export interface ToWorker {
  program: WebAssembly.Module;
  question: object;
  files: NamedBytes[];
}

export type FromWorker = { progress: Progress } | { answer: { refusal?: Refusal } } | { failure: string };
