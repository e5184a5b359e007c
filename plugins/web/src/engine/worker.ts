// Runs the engine off the page's thread.
import type { FromWorker, Progress, ToWorker } from "./messages";
import { runEngine } from "./run";

function post(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

/** The engine tells of its progress far more often than the page can afford to show it. */
const PROGRESS_PAUSE_MS = 100;
let lastProgress = 0;

function postProgress(progress: Progress): void {
  if (performance.now() - lastProgress < PROGRESS_PAUSE_MS) return;
  lastProgress = performance.now();
  post({ progress });
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  lastProgress = performance.now();
  runEngine(data, postProgress).then(
    ({ answer, buffers }) => post({ answer }, buffers),
    (error: unknown) => post({ failure: error instanceof Error ? error.message : String(error) }),
  );
};
