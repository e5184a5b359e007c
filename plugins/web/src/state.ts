// All that the page shows, as one value. The views draw it, and the studio changes it.
import type { Choices } from "./choices";
import { complaintOf } from "./engine/engine";
import type { Check, Complaint, Design, Form, Progress, Scene, Step } from "./engine/messages";

/** A design that has been built. */
export interface Shown {
  choices: Choices; // as they were then
  design: Design; // the values that counted, with the printer's
  form: Form;
  scene: Scene;
}

export interface Work extends Progress {
  cancel: () => void;
}

export interface Notice {
  tone: "done" | "fault";
  title: string;
  text: string;
}

export interface Question {
  title: string;
  text: string;
  choices: { value: string; title: string }[];
  answer: (value: string | null) => void;
}

/** What to do with a file that was just downloaded. */
export interface Saved {
  title: string;
  first: Step;
  steps: Step[] | null; // null for the design's own, which follow the user's slicer
}

export interface Verdict extends Check {
  name: string; // of the sliced file
}

export interface State {
  choices: Choices;
  changed: string | null; // the field that the user changed last
  form: Form | null;
  refusal: Complaint | null;
  shown: Shown | null; // the last good design
  isPlaying: boolean;
  building: Work | null;
  saving: Work | null;
  checking: Work | null;
  notices: Notice[];
  question: Question | null;

  // These are about the design in view, and go with it.
  remark: string | null;
  saved: Saved | null;
  verdicts: Verdict[];
}

export class Store {
  state: State;
  private readonly listeners = new Set<(state: State) => void>();

  constructor(choices: Choices) {
    this.state = {
      choices,
      changed: null,
      form: null,
      refusal: null,
      shown: null,
      isPlaying: false,
      building: null,
      saving: null,
      checking: null,
      notices: [],
      question: null,
      remark: null,
      saved: null,
      verdicts: [],
    };
  }

  update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener(this.state);
  }

  /** Returns the function that stops it. */
  listen(listener: (state: State) => void): () => void {
    this.listeners.add(listener);
    listener(this.state);
    return () => this.listeners.delete(listener);
  }

  tell(title: string, text = ""): void {
    this.update({ notices: [...this.state.notices, { tone: "done", title, text }] });
  }

  dismiss(notice: Notice): void {
    this.update({ notices: this.state.notices.filter((other) => other !== notice) });
  }

  complain(title: string, error: unknown): void {
    this.update({ notices: [...this.state.notices, { tone: "fault", title, text: complaintOf(error).message }] });
  }

  /** The value that the user chose, or null if they would not. */
  ask(question: Omit<Question, "answer">): Promise<string | null> {
    return new Promise((resolve) => {
      const answer = (value: string | null): void => {
        this.update({ question: null });
        resolve(value);
      };
      this.update({ question: { ...question, answer } });
    });
  }

  /** Shows the progress of a task, with a way to cancel it. A cancelled task gives null. */
  async work<Result>(
    kind: "saving" | "checking",
    task: (signal: AbortSignal, onProgress: (progress: Progress) => void) => Promise<Result>,
  ): Promise<Result | null> {
    const cancelling = new AbortController();
    const onProgress = (progress: Progress): void =>
      this.update({ [kind]: { ...progress, cancel: () => cancelling.abort() } });
    onProgress({ stage: kind, percent: -1 });
    try {
      return await task(cancelling.signal, onProgress);
    } catch (error) {
      if (cancelling.signal.aborted) return null;
      throw error;
    } finally {
      this.update({ [kind]: null });
    }
  }
}
