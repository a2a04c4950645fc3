import type { JSX } from "preact";

import { Editor, type Focus } from "../editor/Editor.js";
import { save } from "../files.js";
import type { Problem } from "../problem.js";
import { fileName, type Pane, PANES, type Workspace } from "../workspace.js";
import { OpenButton } from "./buttons.js";
import { Icon } from "./Icon.js";
import { Options } from "./Options.js";

interface Props {
  workspace: Workspace;
  pane: Pane;
  problem: Problem | undefined;
  focus: Focus | undefined;
  onPane: (pane: Pane) => void;
  onEdit: (change: (workspace: Workspace) => Workspace) => void;
  onFiles: (files: File[]) => void;
}

export function Input({ workspace, pane, problem, focus, onPane, onEdit, onFiles }: Props): JSX.Element {
  const panes = PANES[workspace.policy];
  const shown = panes.find((info) => info.pane === pane) ?? panes[0];
  const setText = (name: Pane, text: string): void =>
    onEdit((old) => ({ ...old, texts: { ...old.texts, [name]: text } }));
  return (
    <section class="panel input" aria-label="Input">
      <div class="bar">
        <div class="tabs">
          {panes.map((info) => (
            <button key={info.pane} aria-pressed={info === shown} onClick={() => onPane(info.pane)}>
              {info.title}
              {problem?.pane === info.pane && (
                <span class="flag bad" role="img" aria-label="has an error">
                  <Icon name="alert" />
                </span>
              )}
            </button>
          ))}
        </div>
        <button class="quiet" onClick={() => setText(pane, "")}>
          Clear
        </button>
        <OpenButton onFiles={onFiles}>Open</OpenButton>
        <button class="quiet" onClick={() => save(fileName(workspace, shown), workspace.texts[pane] ?? "")}>
          <Icon name="write" />
          Save
        </button>
      </div>
      {panes.map((info) => (
        <Editor
          key={info.pane}
          info={info}
          text={workspace.texts[info.pane] ?? ""}
          hidden={info !== shown}
          problem={problem?.pane === info.pane ? problem : undefined}
          focus={focus?.origin.pane === info.pane ? focus : undefined}
          onChange={(text) => setText(info.pane, text)}
        />
      ))}
      <Options
        workspace={workspace}
        onFlag={(name, value) => onEdit((old) => ({ ...old, flags: { ...old.flags, [name]: value } }))}
      />
    </section>
  );
}
