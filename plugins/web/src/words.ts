// The engine's phrases and numbers, as the page writes them.
import type { PrinterFacts } from "./engine/messages";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function withFullStop(text: string): string {
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

export function sentence(text: string): string {
  return withFullStop(capitalised(text));
}

/** To one decimal at most. */
export function rounded(value: number): string {
  return String(Math.round(value * 10) / 10);
}

export function downloadFor({ slicer, takes_project, bed }: PrinterFacts): string {
  return `${takes_project ? "a project" : "a 3MF"} for ${slicer}, on a ${bed.replace("x", " × ")} mm bed`;
}

/** "45 min" or "2.5 h": no finer than an estimate deserves. */
export function duration(hours: number): string {
  if (hours < 1.5) return `${Math.max(5, 5 * Math.round(hours * 12))} min`;
  return `${hours < 10 ? Math.round(2 * hours) / 2 : Math.round(hours)} h`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "1:07.3" */
export function clockTime(tenths: number): string {
  const seconds = (tenths % 600) / 10;
  return `${Math.floor(tenths / 600)}:${seconds.toFixed(1).padStart(4, "0")}`;
}
