// The main button, and the menu of the other files beside it.
import { ChevronUp, Download as DownloadIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { stopOf } from "../problems";
import { type Download, MAIN_DOWNLOAD, otherDownloads, save } from "../saving";
import type { State } from "../state";
import type { Studio } from "../studio";

export function Downloads({ studio, state }: { studio: Studio; state: State }): JSX.Element {
  const { shown, refusal, saving } = state;
  const [isOpen, setOpen] = useState(false);
  const whole = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const closeIfOutside = ({ target }: Event): void => {
      if (target instanceof Node && !whole.current?.contains(target)) setOpen(false);
    };
    addEventListener("pointerdown", closeIfOutside);
    addEventListener("focusin", closeIfOutside);
  }, []);

  const close = (): void => {
    setOpen(false);
    opener.current?.focus();
  };
  const choose = (download: Download): void => {
    close();
    void save(studio, download);
  };
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !isOpen) return;
    event.preventDefault(); // a game goes on
    close();
  };
  const isBarred = !shown || !!refusal;
  const isStopped = !!stopOf(state);
  return (
    <div ref={whole} class="downloads" aria-busy={!!saving} onKeyDown={closeOnEscape}>
      <button
        type="button"
        class="button main"
        disabled={isBarred || isStopped}
        aria-describedby={isStopped ? "refusal" : undefined}
        onClick={() => void save(studio, MAIN_DOWNLOAD)}
      >
        <DownloadIcon /> Download 3MF
      </button>
      <button
        ref={opener}
        type="button"
        class="button"
        disabled={isBarred}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        Other files <ChevronUp />
      </button>
      {isOpen && shown && (
        <div class="menu" role="group" aria-label="Other files">
          {otherDownloads(shown.scene).map((download) => (
            <button key={download.title} type="button" onClick={() => choose(download)}>
              <strong>{download.title}</strong> <small>{download.note}</small>
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
