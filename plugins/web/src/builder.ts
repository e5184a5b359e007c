// Has the engine judge and build one design at a time. A newer order overtakes the one before.
import { FORMAT } from "./address";
import { askedOf, type Choices, valuesWhere } from "./choices";
import { type Asking, type Engine, Refused } from "./engine/engine";
import type { Form, Progress, Table } from "./engine/messages";
import type { Shown } from "./state";
import { toyOf } from "./table";

/** Younger work is left to finish before the next starts, so that the model follows a slider as it moves. */
const PATIENCE_MS = 250;

/** Nothing is told of an order that has been overtaken, but its model if that is finished all the same. */
export interface Order {
  choices: Choices;
  onProgress: (progress: Progress) => void;
  onForm?: (form: Form) => void;
  onBuilt: (shown: Shown) => void;
  onOvertaken?: (shown: Shown) => void;
  onRefused: (error: unknown) => void;
}

interface Run {
  cancelling: AbortController;
  ended: Promise<void>;
  started: number;
}

const entropy = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export class Builder {
  private run: Run | null = null;
  private latest: Order | null = null;

  constructor(
    private readonly engine: Engine,
    private readonly table: Table,
  ) {}

  async build(order: Order): Promise<void> {
    this.latest = order;
    const earlier = this.run;
    if (earlier) {
      await Promise.race([earlier.ended, pause(earlier.started + PATIENCE_MS - performance.now())]);
      if (this.latest !== order) return;
      earlier.cancelling.abort();
      await earlier.ended;
    }
    if (this.latest !== order) return;
    const cancelling = new AbortController();
    this.run = { cancelling, started: performance.now(), ended: this.carryOut(order, cancelling.signal) };
    await this.run.ended;
  }

  cancel(): void {
    this.latest = null;
    this.run?.cancelling.abort();
  }

  async idle(): Promise<void> {
    while (this.latest) await (this.run?.ended ?? pause(0));
  }

  private async carryOut(order: Order, signal: AbortSignal): Promise<void> {
    const [result] = await Promise.allSettled([this.make(order, signal)]);
    this.run = null;
    if (this.latest !== order) {
      if (result.status === "fulfilled" && !signal.aborted) order.onOvertaken?.(result.value);
      return;
    }
    this.latest = null;
    if (result.status === "fulfilled") order.onBuilt(result.value);
    else order.onRefused(result.reason);
  }

  private async make(order: Order, signal: AbortSignal): Promise<Shown> {
    const { choices, onProgress } = order;
    const { project } = choices.printer;
    const asked = askedOf(choices);
    const asking: Asking = { files: project ? [project.file] : [], signal, onProgress };
    onProgress({ stage: "planning", percent: -1 });

    const { form } = await this.engine.ask("form", asked, asking);
    if (this.latest === order) order.onForm?.(form);
    if (form.refusal) throw new Refused(form.refusal);
    const scene = await this.engine.ask("scene", { ...asked, entropy: entropy() }, asking);

    // With no seed, the engine picks one, and perhaps a difficulty to go with it.
    const { seed, difficulty } = scene.report.recipe;
    const values: Record<string, string> = { ...form.values, seed: String(seed) };
    if (difficulty !== (values.difficulty ?? toyOf(this.table, asked.shape).defaults.difficulty)) {
      values.difficulty = difficulty;
    }
    if (scene.format) values[FORMAT] = String(scene.format);

    // What was typed stays as it is, and gains what the engine has picked or migrated.
    const typed = valuesWhere(choices.design.values, (name) => name !== FORMAT);
    const gained = valuesWhere(values, (name) => !(name in choices.printer.values));
    const design = { shape: asked.shape, values: { ...typed, ...gained } };
    return { choices: { ...choices, design }, design: { shape: asked.shape, values }, form, scene };
  }
}
