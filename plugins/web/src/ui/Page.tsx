// The whole page: the model on its stage, the panel with the form, and the bar with the download.
import { FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

import { openFiles } from "../opening";
import type { Studio } from "../studio";
import { toyOf } from "../table";
import { Announcer } from "./Announcer";
import { About, NoticeCard, QuestionDialog, WorkCard } from "./Dialogs";
import { Downloads } from "./Downloads";
import { Notes } from "./Facts";
import { FileButton } from "./FileButton";
import { DesignForm } from "./Form";
import { Kinds } from "./Kinds";
import { PrinterSection } from "./Printer";
import { Problems } from "./Problems";
import { Stage } from "./Stage";

/** Takes the files that are dropped anywhere on the page, and says whether some are being held over it. */
function useDroppedFiles(studio: Studio): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
    const welcome = (event: DragEvent): void => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setOver(true);
    };
    // Without the first, a drop is lost if it comes just as another element is under the pointer.
    addEventListener("dragenter", welcome);
    addEventListener("dragover", welcome);
    addEventListener("dragleave", ({ relatedTarget }) => setOver(relatedTarget !== null));
    addEventListener("drop", (event) => {
      setOver(false);
      if (!hasFiles(event)) return;
      event.preventDefault();
      void openFiles(studio, [...(event.dataTransfer?.files ?? [])]);
    });
  }, [studio]);
  return isOver;
}

export function Page({ studio }: { studio: Studio }): JSX.Element {
  const [state, setState] = useState(studio.store.state);
  useLayoutEffect(() => studio.store.listen(setState), [studio]);
  const isDropping = useDroppedFiles(studio);

  const { shown, question, notices } = state;
  const title = shown ? `${toyOf(studio.table, shown.design.shape).title} ${shown.scene.report.recipe.seed}` : "";
  useEffect(() => {
    document.title = title ? `${title} – Mazesmith` : "Mazesmith";
  }, [title]);
  const work = state.saving ?? state.checking ?? state.building;

  return (
    <>
      <main class={state.isPlaying ? "page playing" : "page"} aria-busy={!shown || !!state.building}>
        <div class="scroller">
          <Stage studio={studio} state={state} title={title} />
          <section class="panel" aria-label="Design">
            <div class="panel-head">
              <h2>Design</h2>
              <FileButton class="button quiet" multiple onFiles={(files) => void openFiles(studio, files)}>
                <FolderOpen /> Open a file
              </FileButton>
            </div>
            <Kinds studio={studio} tile={state.choices.tile} />
            <DesignForm studio={studio} state={state} />
            {shown && <Notes scene={shown.scene} />}
            <PrinterSection studio={studio} state={state} />
            <About version={studio.table.version} />
          </section>
        </div>
        <section class="bar" aria-label="Download">
          <Problems studio={studio} state={state} />
          <Downloads studio={studio} state={state} />
        </section>
        <div class="cards">
          {notices.map((notice) => (
            <NoticeCard key={notice} notice={notice} onClose={() => studio.store.dismiss(notice)} />
          ))}
          {work && <WorkCard work={work} />}
        </div>
        {question && <QuestionDialog question={question} />}
        {isDropping && (
          <div class="drop-zone">
            <strong>Drop it here</strong>
            <span>A picture for an outline, a sliced file to check, a Mazesmith file, or your slicer’s project</span>
          </div>
        )}
      </main>
      <Announcer state={state} title={title} />
    </>
  );
}
