// Keeps the model and the address in step with the form.
import { addressOf, designAt, FORMAT } from "./address";
import { type Engine, Refused } from "./engine/engine";
import type { Design, Form, Progress, Table } from "./engine/messages";
import { type Printer, type Shown, Store } from "./state";
import { changeShape, toyOf } from "./table";

/** Younger work is left to finish before the next starts, so that the model follows a slider as it moves. */
const PATIENCE_MS = 250;
/** Changes of one field are one step for the Back button if they come this close together, or add to its text. */
const ONE_STEP_MS = 1000;
/** Browsers ignore or refuse a page that changes its address much faster than this. */
const ADDRESS_PAUSE_MS = 350;

interface Build {
  cancelling: AbortController;
  ended: Promise<void>;
  started: number;
}

interface Change {
  design: Design;
  printer: Printer | null;
  history: "push" | "replace";
  /** For a design from a link or a file. It enters the form only once it is built; if it fails, this is told. */
  onRefused?: (error: unknown) => void;
}

const entropy = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export class Studio {
  readonly store: Store;
  private build: Build | null = null;
  private latest: Change | null = null;
  private lastEdit = { name: "", time: 0 };
  private owesStep = false; // a change that deserves a step in the history has not had it yet
  private addressTimer = 0;

  constructor(
    readonly engine: Engine,
    readonly table: Table,
  ) {
    const { name, starts } = table.toys[0];
    this.store = new Store({
      design: { shape: name, values: starts },
      printer: null,
      form: null,
      refusal: null,
      shown: null,
      building: null,
      saving: null,
      notice: null,
      question: null,
    });
  }

  /** Shows the design that the address names, or a new one if it names none. */
  async followAddress(): Promise<void> {
    clearTimeout(this.addressTimer);
    this.lastEdit.name = "";
    this.store.update({ notice: null });
    const { design, printer, shown } = this.store.state;
    if (location.hash === "") {
      await this.apply({ design, printer, history: "replace" });
      return;
    }
    const onRefused = (error: unknown): void => {
      this.store.complain("This link cannot be opened", error);
      if (!shown) void this.apply({ design, printer, history: "push" });
    };
    try {
      await this.apply({ design: designAt(this.table, location.hash), printer, history: "replace", onRefused });
    } catch (error) {
      onRefused(error);
    }
  }

  set(name: string, text: string): Promise<void> {
    const { design, printer } = this.store.state;
    const isSoon = performance.now() - this.lastEdit.time < ONE_STEP_MS;
    const isTypedOn = text.startsWith(design.values[name] ?? "");
    const continues = name === this.lastEdit.name && (isSoon || isTypedOn);
    this.lastEdit = { name: text === "" ? "" : name, time: performance.now() };
    const values = { ...design.values, [name]: text };
    return this.apply({ design: { ...design, values }, printer, history: continues ? "replace" : "push" });
  }

  newMaze(): Promise<void> {
    this.lastEdit.name = "";
    return this.set("seed", "");
  }

  setShape(shape: string): Promise<void> {
    const { design, printer } = this.store.state;
    return this.apply({ design: changeShape(this.table, design, shape), printer, history: "push" });
  }

  /** Puts every option but the seed back to its start. */
  reset(): Promise<void> {
    const { design, printer } = this.store.state;
    const values = { ...toyOf(this.table, design.shape).starts, seed: design.values.seed ?? "" };
    return this.apply({ design: { ...design, values }, printer, history: "push" });
  }

  setPrinter(printer: Printer | null): Promise<void> {
    return this.apply({ design: this.store.state.design, printer, history: "replace" });
  }

  /** Throws the reason if the design cannot be built, and then changes nothing. */
  async load(design: Design, printer: Printer | null): Promise<void> {
    const refusals: unknown[] = [];
    await this.apply({ design, printer, history: "push", onRefused: (error) => refusals.push(error) });
    if (refusals.length > 0) throw refusals[0];
  }

  /** The built design of the form as it stands, once any work has ended. Null if it is refused. */
  async settled(): Promise<Shown | null> {
    while (this.latest) await (this.build?.ended ?? pause(0));
    return this.store.state.refusal ? null : this.store.state.shown;
  }

  private async apply(change: Change): Promise<void> {
    this.latest = change;
    this.owesStep ||= change.history === "push";
    if (!change.onRefused) this.store.update({ design: change.design, printer: change.printer });
    const earlier = this.build;
    if (earlier) {
      await Promise.race([earlier.ended, pause(earlier.started + PATIENCE_MS - performance.now())]);
      if (this.latest !== change) return;
      earlier.cancelling.abort();
      await earlier.ended;
    }
    if (this.latest !== change) return;
    const cancelling = new AbortController();
    this.build = { cancelling, started: performance.now(), ended: this.carryOut(change, cancelling.signal) };
    await this.build.ended;
  }

  private async carryOut(change: Change, signal: AbortSignal): Promise<void> {
    try {
      this.show(change, await this.make(change, signal));
    } catch (error) {
      if (!signal.aborted && this.latest === change) this.refuse(change, error);
    }
    this.build = null;
    if (this.latest !== change) return;
    this.latest = null;
    this.store.update({ building: null });
  }

  private async make(change: Change, signal: AbortSignal): Promise<Shown> {
    const { design, printer } = change;
    const onProgress = (progress: Progress): void =>
      this.store.update({ building: { ...progress, cancel: () => this.cancel() } });
    const asking = { files: printer ? [printer.file] : [], signal, onProgress };
    onProgress({ stage: "planning", percent: -1 });

    const { form } = await this.engine.ask("form", design, asking);
    if (!change.onRefused && this.latest === change) this.takeForm(form);
    if (form.refusal) throw new Refused(form.refusal);
    const scene = await this.engine.ask("scene", { ...design, entropy: entropy() }, asking);
    // With no seed, the engine picks one, and perhaps a difficulty to go with it.
    const { seed, difficulty } = scene.report.recipe;
    const asked = form.values.difficulty ?? toyOf(this.table, design.shape).defaults.difficulty;
    const values: Record<string, string> = { ...form.values, seed: String(seed) };
    if (difficulty !== asked) values.difficulty = difficulty;
    if (scene.format) values[FORMAT] = String(scene.format);
    return { design: { shape: design.shape, values }, form, printer, scene };
  }

  /** A refusal stops the engine part of the way, and the fields should not jump about while one stands. */
  private takeForm(form: Form): void {
    const earlier = this.store.state.form;
    this.store.update({ form: { ...form, automatic: form.refusal && earlier ? earlier.automatic : form.automatic } });
  }

  private show(change: Change, shown: Shown): void {
    if (this.latest !== change) {
      if (!change.onRefused) this.store.update({ shown });
      return;
    }
    // What was typed stays as it is, and gains what the engine has picked or migrated.
    const typed = Object.fromEntries(Object.entries(change.design.values).filter(([name]) => name !== FORMAT));
    const design = { ...change.design, values: { ...typed, ...shown.design.values } };
    this.store.update({ design, printer: shown.printer, form: shown.form, refusal: null, shown });
    this.writeAddress(addressOf(this.table, shown.design));
  }

  private writeAddress(address: string): void {
    clearTimeout(this.addressTimer);
    if (this.owesStep && address !== location.hash) history.pushState(null, "", address);
    else if (location.hash === "") history.replaceState(null, "", address);
    else this.addressTimer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_PAUSE_MS);
    this.owesStep = false;
  }

  private refuse(change: Change, error: unknown): void {
    if (change.onRefused) {
      this.owesStep = false;
      change.onRefused(error);
      return;
    }
    const { message, field, value } = error instanceof Refused ? error : new Refused({ message: String(error) });
    this.store.update({ refusal: { message, field, value } });
  }

  /** Stops the work, and puts the form back to the design in view. */
  private cancel(): void {
    const { shown, design, printer } = this.store.state;
    this.latest = null;
    this.owesStep = false;
    this.build?.cancelling.abort();
    if (!shown) {
      void this.apply({ design, printer, history: "push" });
      return;
    }
    this.store.update({
      design: shown.design,
      printer: shown.printer,
      form: shown.form,
      refusal: null,
      building: null,
    });
    this.writeAddress(addressOf(this.table, shown.design));
  }
}
