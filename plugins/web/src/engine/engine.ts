// Asks the engine questions. Each runs in a worker of its own, so a long one holds up no other.
import { scriptAddress, unpack } from "../packed";
import type { Complaint, FromWorker, NamedBytes, Progress, Questions, ToWorker } from "./messages";

/** The engine would not, or could not, do what was asked. */
export class Refused extends Error {
  constructor(readonly complaint: Complaint) {
    super(complaint.message);
  }
}

/** What any failure has to tell the user. */
export function complaintOf(error: unknown): Complaint {
  if (error instanceof Refused) return error.complaint;
  const message = error instanceof Error ? error.message : String(error);
  return { message, reason: message, field: null, remedies: [] };
}

export interface Asking {
  files?: NamedBytes[];
  signal?: AbortSignal; // ends the work at once, and the promise fails with its reason
  onProgress?: (progress: Progress) => void;
}

export class Engine {
  private readonly idle: Worker[] = [];

  private constructor(
    private readonly program: WebAssembly.Module,
    private readonly workerScript: string,
  ) {}

  static async start(): Promise<Engine> {
    const [program, workerScript] = await Promise.all([
      unpack("engine").arrayBuffer().then(WebAssembly.compile),
      scriptAddress("engine-worker"),
    ]);
    return new Engine(program, workerScript);
  }

  ask<Name extends keyof Questions>(
    name: Name,
    question: Questions[Name][0],
    { files = [], signal, onProgress }: Asking = {},
  ): Promise<Questions[Name][1]> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const worker = this.idle.pop() ?? new Worker(this.workerScript);
      const cancel = (): void => {
        worker.terminate();
        reject(signal?.reason as Error);
      };
      const fail = (cause: string): void => {
        worker.terminate();
        reject(new Error(`Mazesmith could not finish: ${cause}`));
      };
      signal?.addEventListener("abort", cancel);
      worker.onerror = ({ message }) => fail(message);
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if ("progress" in data) {
          onProgress?.(data.progress);
          return;
        }
        signal?.removeEventListener("abort", cancel);
        if ("failure" in data) {
          fail(data.failure);
          return;
        }
        this.idle.push(worker);
        if (data.answer.refusal) reject(new Refused(data.answer.refusal));
        else resolve(data.answer as Questions[Name][1]);
      };
      worker.postMessage({ program: this.program, question: { ask: name, ...question }, files } satisfies ToWorker);
    });
  }
}
