import type { JSX } from "preact";

import { EXAMPLES } from "../examples.js";
import type { Workspace } from "../workspace.js";
import { Dialog } from "./Dialog.js";

export function Gallery({
  onOpen,
  onClose,
}: {
  onOpen: (workspace: Workspace) => void;
  onClose: () => void;
}): JSX.Element {
  return (
    <Dialog title="Examples" onClose={onClose}>
      <div class="gallery">
        {EXAMPLES.map(({ id, title, story, workspace }) => (
          <button key={id} onClick={() => onOpen(workspace)}>
            <strong>{title}</strong>
            <code>{workspace.policy}</code>
            <span>{story}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
