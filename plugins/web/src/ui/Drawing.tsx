// What a browser without WebGL shows: the first maze, as it goes on paper.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { ONE_TOY } from "../saving";
import type { Shown } from "../state";
import type { Studio } from "../studio";

interface Props {
  studio: Studio;
  shown: Shown;
  solution: boolean;
}

export function FlatDrawing({ studio, shown, solution }: Props): JSX.Element | null {
  const [address, setAddress] = useState("");
  useEffect(() => {
    const cancelling = new AbortController();
    const { shape, values } = shown.design;
    const question = { shape, values: { ...values, ...ONE_TOY }, name: "drawing.svg", solution };
    studio.engine.ask("files", question, { signal: cancelling.signal }).then(
      ({ files }) => setAddress(URL.createObjectURL(new Blob([files[0]?.bytes ?? ""], { type: "image/svg+xml" }))),
      (error: unknown) => {
        if (cancelling.signal.aborted) return;
        setAddress("");
        studio.store.complain("This maze has no drawing", error);
      },
    );
    return () => cancelling.abort();
  }, [studio, shown, solution]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  if (!address) return null;
  return (
    <figure class="drawing">
      <img src={address} alt="A drawing of the maze" />
      <figcaption>This browser has no WebGL, which the 3D view and the game need.</figcaption>
    </figure>
  );
}
