import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Icon } from "./Icon.js";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A button inside it closes it unless its type is `button`. The browser then puts the focus back. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const outside = ({ target }: Event): void => {
    if (target === dialog.current) dialog.current?.close();
  };
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onClose={onClose} onClick={outside}>
      <form method="dialog">
        <div class="title">
          <h2 id="dialog-title">{title}</h2>
          <button class="quiet" aria-label="Close">
            <Icon name="bad" />
          </button>
        </div>
        {children}
      </form>
    </dialog>
  );
}
