// A button that opens the browser's file picker.
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  class?: string;
  id?: string;
  accept?: string;
  multiple?: boolean;
  isPressed?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
  children: ComponentChildren;
}

export function FileButton({ accept, multiple, isPressed, onFiles, children, ...rest }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement): void => {
    const [first, ...others] = input.files ?? [];
    if (first) onFiles([first, ...others]);
    input.value = "";
  };
  return (
    <>
      <button {...rest} type="button" aria-pressed={isPressed} onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input
        ref={picker}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
