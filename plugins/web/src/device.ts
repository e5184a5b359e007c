// The user's printer, kept on their device from one visit to the next. A browser may refuse to keep anything,
// and the page then works without.
import { get, set } from "idb-keyval";

import { NO_PRINTER, type Printer } from "./choices";

const KEY = "mazesmith-printer";

export async function recallPrinter(): Promise<Printer> {
  try {
    return (await get<Printer>(KEY)) ?? NO_PRINTER;
  } catch {
    return NO_PRINTER;
  }
}

export async function rememberPrinter(printer: Printer): Promise<void> {
  try {
    await set(KEY, printer);
  } catch {
    // It then lasts for this visit.
  }
}
