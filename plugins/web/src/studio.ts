// What each of the user's actions does to the page. It keeps the model, the address and the remembered printer in
// step with their choices.
import { addressOf, designAt } from "./address";
import { Builder } from "./builder";
import * as Choose from "./choices";
import { rememberPrinter } from "./device";
import { complaintOf, type Engine } from "./engine/engine";
import type { Design, Form, Progress, Remedy, Table, Values } from "./engine/messages";
import { type Shown, type State, Store } from "./state";
import { fieldsOf } from "./table";
import { Trail } from "./trail";

/** Changes of one field are one step for the Back button if they come this close together, or add to its text. */
const ONE_STEP_MS = 1000;

export class Studio {
  readonly store: Store;
  private readonly builder: Builder;
  private readonly trail = new Trail({ arrive: () => void this.followAddress(), backOut: () => this.backOut() });
  private lastEdit = { name: "", time: 0 };
  private owesStep = false; // a change that deserves a step in the history has not had it yet
  private readonly ownAt = new Map<string, Values>(); // by address, for Back to restore

  constructor(
    readonly engine: Engine,
    readonly table: Table,
    private remembered: Choose.Printer, // what the device holds
  ) {
    this.builder = new Builder(engine, table);
    this.store = new Store(Choose.firstChoices(table, remembered));
    this.store.listen(({ refusal, isPlaying }) => this.trail.guard(!!refusal || isPlaying));
  }

  private get choices(): Choose.Choices {
    return this.store.state.choices;
  }

  // ---- The user's actions ----

  set(name: string, text: string): Promise<void> {
    const isSoon = performance.now() - this.lastEdit.time < ONE_STEP_MS;
    const isTypedOn = text.startsWith(this.choices.design.values[name] ?? "");
    const goesOn = name === this.lastEdit.name && (isSoon || isTypedOn);
    const built = this.change(Choose.withOwnValue(this.table, this.choices, name, text), { changed: name }, !goesOn);
    this.lastEdit = { name: text === "" ? "" : name, time: performance.now() };
    return built;
  }

  mend({ field, value }: Pick<Remedy, "field" | "value">): Promise<void> {
    return this.change(Choose.withValue(this.choices, field, value), { changed: field });
  }

  newMaze(): Promise<void> {
    return this.mend({ field: "seed", value: "" });
  }

  chooseTile(tile: string): Promise<void> {
    return this.change(Choose.withTile(this.table, this.choices, tile), { isPlaying: false });
  }

  choosePicture(picture: Design): Promise<void> {
    return this.change(Choose.withPicture(this.table, this.choices, picture), { isPlaying: false });
  }

  reset(): Promise<void> {
    return this.change(Choose.withReset(this.table, this.choices));
  }

  setPrinter(printer: Choose.Printer): Promise<void> {
    this.remember(printer);
    return this.change(Choose.withPrinter(this.choices, printer), {}, false);
  }

  play(isPlaying: boolean): void {
    this.store.update({ isPlaying });
  }

  /** Stops any work, and goes back to the design in view. A project that was opened since then stays. */
  undo(): void {
    const { shown } = this.store.state;
    if (!shown) {
      void this.change(this.choices);
      return;
    }
    this.builder.cancel();
    const { printer } = this.choices;
    if (printer.project !== shown.choices.printer.project) {
      void this.change(Choose.withPrinter(shown.choices, printer), { refusal: null }, false);
      return;
    }
    this.store.update({ changed: null });
    this.show(shown);
  }

  /**
   * For a design from a file or a link. False if it was cancelled or overtaken. It throws the reason if the design
   * cannot be built, and then changes nothing.
   */
  open(design: Design, isStep = true, from = this.choices): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const onRefused = (error: unknown): void => {
        this.store.update({ building: null });
        reject(error instanceof Error ? error : new Error(String(error)));
      };
      const onBuilt = (shown: Shown): void => {
        this.owesStep = isStep;
        this.lastEdit.name = "";
        this.store.update({ changed: null, isPlaying: false, refusal: null });
        this.show(shown);
        resolve(true);
      };
      const choices = Choose.withDesign(this.table, from, design);
      void this.builder
        .build({ choices, onProgress: this.showProgress, onBuilt, onRefused })
        .then(() => resolve(false));
    });
  }

  /** Shows the design that the address names, or a new one if it names none. */
  async followAddress(): Promise<void> {
    const { shown } = this.store.state;
    const lastGood = shown && { choices: { ...shown.choices, printer: this.choices.printer }, form: shown.form };
    this.store.update({ ...lastGood, refusal: null, isPlaying: false, notices: [] });
    const asThen = Choose.withOwn(this.table, this.choices, this.ownAt.get(location.hash) ?? this.choices.own);
    try {
      if (location.hash === "") await this.change(this.choices, {}, false);
      else await this.open(designAt(this.table, location.hash), false, asThen);
    } catch (error) {
      if (!shown) await this.change(this.choices);
      this.store.complain("This link cannot be opened", error);
    }
  }

  /** The built design of the form as it stands, once any work has ended. Null if it is refused. */
  async settled(): Promise<Shown | null> {
    await this.builder.idle();
    return this.store.state.refusal ? null : this.store.state.shown;
  }

  // ---- From choices to a model ----

  private backOut(): void {
    this.owesStep = true; // a game may have moved on to another maze
    this.store.update({ refusal: null, isPlaying: false });
    this.undo();
  }

  private change(choices: Choose.Choices, more: Partial<State> = {}, isStep = true): Promise<void> {
    this.owesStep ||= isStep;
    this.lastEdit.name = "";
    this.store.update({ choices, changed: null, notices: [], ...more });
    return this.builder.build({
      choices,
      onProgress: this.showProgress,
      onForm: (form) => this.takeForm(form),
      onBuilt: (shown) => this.show(shown),
      onOvertaken: (shown) => this.store.update(this.viewOf(shown)),
      onRefused: (error) => this.store.update({ refusal: complaintOf(error), building: null }),
    });
  }

  private readonly showProgress = (progress: Progress): void =>
    this.store.update({ building: { ...progress, cancel: () => this.undo() } });

  /** A refusal stops the engine part of the way, and the fields should not jump about while one stands. */
  private takeForm(form: Form): void {
    const earlier = this.store.state.form;
    this.store.update({ form: { ...form, automatic: form.refusal && earlier ? earlier.automatic : form.automatic } });
  }

  private show(shown: Shown): void {
    const { choices, form, scene } = shown;
    this.remember(choices.printer);
    this.store.update({
      ...this.viewOf(shown),
      choices,
      form,
      refusal: null,
      building: null,
      isPlaying: this.store.state.isPlaying && !!scene.course,
    });
    const address = this.addressOf(shown);
    this.ownAt.set(address, choices.own);
    this.trail.write(address, this.owesStep);
    this.owesStep = false;
  }

  private remember(printer: Choose.Printer): void {
    if (printer !== this.remembered) void rememberPrinter(printer);
    this.remembered = printer;
  }

  /** The user's printer is theirs alone, so it stays out of a link. */
  private addressOf({ design, choices }: Shown): string {
    const values = Choose.valuesWhere(design.values, (name) => !(name in choices.printer.values));
    return addressOf(this.table, { ...design, values });
  }

  /** A slicer that the form does not ask for picks only the steps that are told. */
  private giveSameFile(a: Shown, b: Shown): boolean {
    const asked = ({ design, form }: Shown): string => {
      const values = Choose.valuesWhere(design.values, (name) => !form.hidden.includes(name));
      return addressOf(this.table, { ...design, values });
    };
    return a.choices.printer.project === b.choices.printer.project && asked(a) === asked(b);
  }

  /** Puts a model in view. The steps go with the file that was saved, and a remark or a verdict with its toy. */
  private viewOf(shown: Shown): Partial<State> {
    const earlier = this.store.state.shown;
    if (!earlier) return { shown };
    const saved = this.giveSameFile(earlier, shown) ? this.store.state.saved : null;
    if (this.addressOf(earlier) === this.addressOf(shown)) return { shown, saved };
    this.store.state.checking?.cancel();
    return { shown, remark: this.remarkOn(earlier, shown), saved, verdicts: [] };
  }

  private remarkOn(earlier: Shown, now: Shown): string | null {
    const { changed } = this.store.state;
    const { own, design, tile } = now.choices;
    if (tile !== earlier.choices.tile && own.ball && design.values.ball && own.ball !== design.values.ball) {
      const hasBall = fieldsOf(this.table, design.shape).some(({ name }) => name === "ball");
      return hasBall
        ? `This toy is for a ball of ${now.form.read.ball ?? ""} mm, and not the one that you chose.`
        : null;
    }
    const field = fieldsOf(this.table, design.shape).find(({ name }) => name === changed);
    const [before, after] = [earlier.scene, now.scene];
    if (!field || before.name !== after.name || String(before.report.links) === String(after.report.links)) return null;
    return `“${field.label}” has made this another maze, under the same seed and file name.`;
  }
}
