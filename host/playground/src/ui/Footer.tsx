import type { JSX } from "preact";

import { CopyButton, OpenButton } from "./buttons.js";
import { Icon } from "./Icon.js";
import type { ComponentSlot } from "./useComponent.js";

interface Props {
  command: string;
  component: ComponentSlot;
  onFiles: (files: File[]) => void;
}

export function Footer({ command, component: { swapped, loading, remove }, onFiles }: Props): JSX.Element {
  return (
    <footer>
      <div class="command">
        <code>{command}</code>
        <CopyButton text={command} label="Copy command" style="quiet" />
      </div>
      <div class="component">
        {loading !== undefined && <span role="status">Loading {loading}…</span>}
        {swapped && (
          <>
            <code title={swapped.policy.digest}>{swapped.file}</code>
            <button class="quiet" onClick={remove}>
              <Icon name="bad" />
              Back to built-in
            </button>
          </>
        )}
        <OpenButton accept=".wasm,.gz" onFiles={onFiles}>
          Try another .wasm
        </OpenButton>
      </div>
      <p class="private">
        <Icon name="lock" />
        Nothing leaves your browser
      </p>
    </footer>
  );
}
