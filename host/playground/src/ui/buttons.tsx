import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { Icon } from "./Icon.js";

const CONFIRM_MS = 2000;

export function CopyButton({ text, label, style }: { text: string; label: string; style: string }): JSX.Element {
  const [result, setResult] = useState<"Copied" | "Not allowed">();
  useEffect(() => {
    const timer = result && setTimeout(() => setResult(undefined), CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [result]);
  const copy = async (): Promise<void> => navigator.clipboard.writeText(text);
  return (
    <button
      type="button"
      class={style}
      aria-live="polite"
      onClick={() =>
        void copy().then(
          () => setResult("Copied"),
          () => setResult("Not allowed"),
        )
      }
    >
      <Icon name={result === "Copied" ? "good" : "copy"} />
      {result ?? label}
    </button>
  );
}

interface OpenProps {
  accept?: string;
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

/** Does from the keyboard what dropping does. */
export function OpenButton({ accept, onFiles, children }: OpenProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const chosen = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    onFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  };
  return (
    <>
      <button class="quiet" onClick={() => input.current?.click()}>
        <Icon name="open" />
        {children}
      </button>
      <input ref={input} type="file" multiple={!accept} accept={accept} hidden onChange={chosen} />
    </>
  );
}
