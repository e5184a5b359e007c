// What interrupts: questions, the licences, notices and long work.
import { CircleAlert, CircleCheck, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { unpack } from "../packed";
import type { Notice, Question, Work } from "../state";
import { capitalised, withFullStop } from "../words";

const NOTICE_MS = 6000;
/** Shorter work shows no progress. */
const LONG_WORK_MS = 400;

export function CloseButton({ onClick }: { onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="button quiet icon close" aria-label="Close" onClick={onClick}>
      <X />
    </button>
  );
}

interface DialogProps {
  title: string;
  /** Gets the value of the button that closed it, which is empty for none. */
  onClose: (value: string) => void;
  children: ComponentChildren;
}

function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onClose={(event) => onClose(event.currentTarget.returnValue)}>
      <h2 id="dialog-title">{title}</h2>
      <form method="dialog">{children}</form>
      <CloseButton onClick={() => dialog.current?.close()} />
    </dialog>
  );
}

export function QuestionDialog({ question: { title, text, choices, answer } }: { question: Question }): JSX.Element {
  return (
    <Dialog title={title} onClose={(index) => answer(choices[parseInt(index)]?.value ?? null)}>
      <p>{text}</p>
      {choices.map((choice, index) => (
        <button key={choice.value} class="button" value={index}>
          {choice.title}
        </button>
      ))}
    </Dialog>
  );
}

export function About({ version }: { version: string }): JSX.Element {
  const [licences, setLicences] = useState<string | null>(null);
  return (
    <div class="about">
      Mazesmith {version} runs on this device, and sends nothing anywhere.{" "}
      <button type="button" onClick={() => void unpack("licences").text().then(setLicences)}>
        Licences
      </button>
      {licences !== null && (
        <Dialog title="Licences" onClose={() => setLicences(null)}>
          <pre tabIndex={0}>{licences}</pre>
        </Dialog>
      )}
    </div>
  );
}

/** Plain good news goes away by itself. */
export function NoticeCard({ notice, onClose }: { notice: Notice; onClose: () => void }): JSX.Element {
  const isFault = notice.tone === "fault";
  useEffect(() => {
    if (isFault || notice.text) return undefined;
    const timer = setTimeout(onClose, NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div class={`card notice ${notice.tone}`}>
      {isFault ? <CircleAlert /> : <CircleCheck />}
      <div>
        <strong>{notice.title}</strong>
        {notice.text && <p>{withFullStop(notice.text)}</p>}
      </div>
      <CloseButton onClick={onClose} />
    </div>
  );
}

export function WorkCard({ work: { stage, percent, cancel } }: { work: Work }): JSX.Element | null {
  const [isLong, setLong] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setLong(true), LONG_WORK_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isLong) return null;
  return (
    <div class="card work" role="status">
      <span class="spinner" />
      <span>{percent < 0 ? `${capitalised(stage)}…` : `${capitalised(stage)} ${percent}%`}</span>
      <button type="button" class="button" onClick={cancel}>
        Cancel
      </button>
    </div>
  );
}
