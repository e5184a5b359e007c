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
  type: "flag" | "integer" | "length" | "choice" | "counts" | "area" | "text" | "path";
  group: string;
  help: string;
  shapes: string[];
  label?: string;
  opaque?: boolean; // it is carried along, and never shown
  rank?: number;
  follows?: string;
  unit?: string;
  min?: number;
  max?: number;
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

/** A finished toy for a purpose. */
export interface StartingPoint extends Design {
  name: string;
  title: string;
  about: string;
}

export interface Table {
  version: string;
  most_input_mb: number;
  toys: [Toy, ...Toy[]];
  starting_points: StartingPoint[];
  options: Option[];
  slicers: Record<string, string>; // their titles
}

/** A value that mends a complaint. */
export interface Remedy {
  field: string;
  value: string;
  title: string;
}

/** A refusal or a warning. */
export interface Complaint {
  message: string;
  reason: string; // the message without its remedies
  field: string | null;
  remedies: Remedy[];
}

/** src/engine/forms/form.h describes it. */
export interface Form {
  values: Values;
  read: Values;
  hidden: string[];
  hidden_choices: Record<string, string[]>;
  set_aside: { field: string; message: string }[];
  ranges: Record<string, { min: number; max: number }>;
  automatic: Values;
  refusal: Complaint | null;
}

export interface Body {
  vertices: ArrayBuffer; // three floats each
  corners: ArrayBuffer; // three 32-bit numbers of vertices for each triangle
  tints: { colour: string; triangles: number; is_letters: boolean }[]; // runs of triangles, in order
  at: [number, number]; // on the bed
  is_lid: boolean; // it is the part that the report's lid_poses move
  is_engraved: boolean; // on its underside
  is_lengthwise: boolean; // the letters read when it is turned over about X, and not Y
  toy: number; // its place in a set
  part: string;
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

export interface Step {
  label: string; // empty if it goes on from the one before
  text: string;
  field?: string | null; // that it tells of
}

/** The part of the JSON report that the page reads. */
export interface Report {
  recipe: { seed: number; difficulty: string };
  filament_g: number;
  print_hours: number;
  notes?: Step[]; // the estimates, and then the steps after printing
  parts: [{ size_mm: Point }, ...{ size_mm: Point }[]];
  cells: Point[];
  links: [number, number][];
  lid_poses?: [number, number][];
  fit_test?: Values; // what the fit test for this toy has
  warnings_for_forms: Complaint[];
}

export interface Scene {
  name: string;
  bodies: [Body, ...Body[]]; // the route, the course and the report's cells lie in the first
  route: Point[];
  course: Course | null;
  report: Report;
  words: { difficulty: string; to_buy: string; holding: string; moves: string };
  levels: string[]; // that its mazes have, from the easiest
  steps: Step[]; // from its 3MF to a finished toy
  obstacle?: Complaint; // why there can be no 3MF for this printer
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
  name: string;
  slicer: string;
  takes_project: boolean; // else the 3MF stays a plain one, made to suit the printer
  bed: string;
}

export interface Opened {
  design?: Design;
  printer?: PrinterFacts;
  picture?: Design; // the toy that takes its outline, and the values that hold that
  choice?: { key: "preset" | "maze"; names: string[] }; // in place of all else: ask again with one of these
  is_sliced?: boolean; // in place of all else: ask for a check
  warnings?: Complaint[];
}

export interface Files {
  files: NamedBytes[];
  count: number; // of the files that were made; many come in one archive
  steps: Step[];
}

/** Where a check failed, in the coordinates of that part's mesh. */
export interface Fault {
  toy: number;
  part: string;
  on_part: Point;
}

/** The part of a check's report that the page reads. docs/gcode.md describes it. */
export interface Check {
  warnings: string[];
  gcode: {
    verdict: "passes" | "doubt" | "fails";
    line: string;
    time: string | null;
    filament: string | null;
    slicer: string | null;
    fault: Fault | null;
  };
}

/** For each question: what is asked with it, and what it answers. */
export interface Questions {
  table: [object, Table];
  form: [Design, { form: Form }];
  scene: [Design & { entropy: number }, Scene];
  picture: [Design, { png: ArrayBuffer }]; // build.mjs asks this
  files: [Design & { name: string; solution: boolean }, Files];
  check: [Design, Check];
  open: [{ preset?: string; maze?: string; only_printer?: boolean }, Opened];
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

export type FromWorker = { progress: Progress } | { answer: { refusal?: Complaint } } | { failure: string };
