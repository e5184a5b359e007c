// Runs the engine once, for one question. src/web/web.h describes its streams.
import { ConsoleStdout, File as MemoryFile, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";

import type { Progress, ToWorker } from "./messages";

const NEWLINE = 10;

export interface Result {
  answer: object;
  buffers: ArrayBuffer[]; // all that the answer holds
}

/** A Blob would do this, but WebKit cannot read one in a worker of a page that was opened as a file. */
function joined(pieces: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}

function inputOf({ question, files }: ToWorker): Uint8Array {
  const listed = files.map(({ name, bytes }) => ({ name, size: bytes.byteLength }));
  const line = new TextEncoder().encode(`${JSON.stringify({ ...question, files: listed })}\n`);
  return joined([line, ...files.map(({ bytes }) => new Uint8Array(bytes))]);
}

/** Puts its bytes in place of each reference to them. */
function resultOf(output: Uint8Array<ArrayBuffer>): Result {
  const bytesStart = output.indexOf(NEWLINE) + 1;
  const buffers: ArrayBuffer[] = [];
  const withBytes = (_key: string, value: { $bytes?: [number, number] } | null): unknown => {
    if (!value?.$bytes) return value;
    const [offset, size] = value.$bytes;
    const buffer = output.buffer.slice(bytesStart + offset, bytesStart + offset + size);
    buffers.push(buffer);
    return buffer;
  };
  const answer = JSON.parse(new TextDecoder().decode(output.subarray(0, bytesStart)), withBytes) as object;
  return { answer, buffers };
}

/** If the engine breaks down, it throws the engine's last words. */
export async function runEngine(message: ToWorker, onProgress?: (progress: Progress) => void): Promise<Result> {
  const output: Uint8Array<ArrayBuffer>[] = [];
  const complaints: string[] = [];
  const streams = [
    new OpenFile(new MemoryFile(inputOf(message))),
    new ConsoleStdout((bytes) => output.push(bytes.slice())),
    ConsoleStdout.lineBuffered((line) => {
      if (line.startsWith("{")) onProgress?.(JSON.parse(line) as Progress);
      else complaints.push(line);
    }),
  ];
  const wasi = new WASI(["mazesmith"], [], streams, { debug: false });
  try {
    const instance = await WebAssembly.instantiate(message.program, { wasi_snapshot_preview1: wasi.wasiImport });
    const status = wasi.start(instance as Parameters<WASI["start"]>[0]);
    if (status !== 0) throw new Error(`it ended with status ${status}`);
  } catch (error) {
    throw complaints[0] ? new Error(complaints[0]) : error;
  }
  return resultOf(joined(output));
}
