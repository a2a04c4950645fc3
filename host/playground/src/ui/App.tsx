import type { Policy } from "kverdict";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { isComponent, textOfFiles } from "../files.js";
import { commandLine } from "../flags.js";
import { messageOf } from "../problem.js";
import { type Pane, PANES, QUESTIONS } from "../workspace.js";
import { Footer } from "./Footer.js";
import { Gallery } from "./Gallery.js";
import { Header } from "./Header.js";
import { Icon } from "./Icon.js";
import { Input } from "./Input.js";
import { Results } from "./Results.js";
import { Share } from "./Share.js";
import { Prose } from "./text.js";
import { useComponent } from "./useComponent.js";
import { useDrop } from "./useDrop.js";
import { useJudgement } from "./useJudgement.js";
import { useSelection } from "./useSelection.js";
import { useWorkspace } from "./useWorkspace.js";

export function App({ builtin }: { builtin: Promise<Policy> }): JSX.Element | null {
  const [notice, setNotice] = useState<string>();
  const [dialog, setDialog] = useState<"gallery" | "share">();
  const [chosenPane, setPane] = useState<Pane>("objects");
  const workspaces = useWorkspace(() => setNotice("This link is damaged or cut short, so there is nothing to show."));
  const { current: workspace, opened, example } = workspaces;
  const component = useComponent();
  const [judged, busy] = useJudgement(builtin, workspace, opened, component.swapped);
  const [selection, focus] = useSelection(judged?.judgement, opened);
  const pane = workspace && PANES[workspace.policy].some((info) => info.pane === chosenPane) ? chosenPane : "objects";

  useEffect(() => setPane(opened?.texts.rules ? "rules" : "objects"), [opened]);
  useEffect(() => setNotice(undefined), [component.swapped]);
  useEffect(() => {
    if (example) setNotice(undefined);
  }, [example]);

  const take = async (files: File[]): Promise<void> => {
    setNotice(undefined);
    const kinds = await Promise.all(files.map(isComponent));
    const [wasm, others] = [files.findLast((_, index) => kinds[index]), files.filter((_, index) => !kinds[index])];
    if (others.length > 0) {
      const text = await textOfFiles(await builtin, others);
      workspaces.edit((old) => ({ ...old, texts: { ...old.texts, [pane]: text } }));
    }
    if (wasm) await component.load(wasm);
  };
  const onFiles = (files: File[]): void => void take(files).catch((error: unknown) => setNotice(messageOf(error)));
  const dropping = useDrop(onFiles);

  if (!workspace) return null;
  const close = (): void => setDialog(undefined);
  const toggle: typeof selection.toggle = (row) => {
    if (row.origin && row.id !== selection.id) setPane(row.origin.pane);
    selection.toggle(row);
  };
  return (
    <>
      <Header policy={workspace.policy} onPolicy={workspaces.visit} onDialog={setDialog} />
      <main>
        <p class="story">
          <strong>{example ? `${example.title}.` : QUESTIONS[workspace.policy]}</strong> {example?.story}
        </p>
        {notice !== undefined && (
          <div class="notice bad" role="alert">
            <Icon name="alert" />
            <p>
              <Prose text={notice} />
            </p>
            <button class="quiet" onClick={() => setNotice(undefined)}>
              Dismiss
            </button>
          </div>
        )}
        <div class="panels">
          <Input
            key={workspace.policy}
            {...{ workspace, pane, focus, onFiles }}
            problem={judged?.problem}
            onPane={setPane}
            onEdit={workspaces.edit}
          />
          <Results key={opened} {...{ judged, busy }} selection={{ ...selection, toggle }} />
        </div>
      </main>
      <Footer command={commandLine(workspace, component.swapped?.file)} {...{ component, onFiles }} />
      {dialog === "gallery" && <Gallery onOpen={workspaces.open} onClose={close} />}
      {dialog === "share" && (
        <Share {...{ builtin, workspace, example }} component={component.swapped?.file} onClose={close} />
      )}
      {dropping && <div class="drop">Drop JSON, YAML or a .wasm component</div>}
    </>
  );
}
