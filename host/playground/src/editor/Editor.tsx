import { setDiagnostics } from "@codemirror/lint";
import { Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Origin } from "../pictures/picture.js";
import type { Problem } from "../problem.js";
import type { PaneInfo } from "../workspace.js";
import { setHighlight } from "./highlight.js";
import { locate } from "./locate.js";
import { setup } from "./setup.js";

/** How long typing must pause before the text is judged. */
const PAUSE_MS = 120;

/** The fields to highlight. */
export interface Focus {
  origin: Origin;
  pointers: string[];
  /** Changes when the user asks to see them; typing alone never scrolls. */
  request: object;
}

interface Props {
  info: PaneInfo;
  text: string;
  hidden: boolean;
  problem: Problem | undefined;
  focus: Focus | undefined;
  onChange: (text: string) => void;
}

/** Scrolls the editor alone. CodeMirror's own way would also move the page, away from the verdict on a phone. */
function reveal(view: EditorView, from: number, to: number): void {
  const scroll = (): void => {
    const [top, bottom] = [view.lineBlockAt(from).top, view.lineBlockAt(to).bottom];
    view.scrollDOM.scrollTop = top - Math.max(40, (view.scrollDOM.clientHeight - (bottom - top)) / 2);
  };
  view.requestMeasure({ read: () => undefined, write: () => to <= view.state.doc.length && scroll() });
}

export function Editor({ info, text, hidden, problem, focus, onChange }: Props): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>();
  const known = useRef({ text: "", request: {}, onChange });
  known.current.onChange = onChange;

  useLayoutEffect(() => {
    let timer: number | undefined;
    const flush = (): void => {
      if (timer === undefined) return;
      clearTimeout(timer);
      timer = undefined;
      known.current.text = view.state.doc.toString();
      known.current.onChange(known.current.text);
    };
    const listener = EditorView.updateListener.of(({ transactions }) => {
      if (!transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote))) return;
      clearTimeout(timer);
      timer = window.setTimeout(flush, PAUSE_MS);
    });
    const extensions = [setup(info.title, info.hint), listener, EditorView.domEventObservers({ blur: flush })];
    const view = new EditorView({ parent: parent.current ?? undefined, extensions });
    editor.current = view;
    return () => {
      clearTimeout(timer);
      view.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || text === known.current.text) return;
    // An example or a file can be undone, but not the first text.
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(known.current.text !== "")];
    known.current.text = text;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      annotations,
      effects: setHighlight.of([]),
    });
    view.scrollDOM.scrollTop = 0;
  }, [text]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    const { doc } = view.state;
    const line = problem?.line === undefined ? undefined : doc.line(Math.min(Math.max(problem.line, 1), doc.lines));
    const marks =
      problem && line
        ? [
            {
              from: line.from,
              to: line.to,
              severity: "error" as const,
              message: problem.message,
              markClass: "cm-problem",
            },
          ]
        : [];
    view.dispatch(setDiagnostics(view.state, marks));
  }, [problem]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    const ranges = focus ? locate(view.state.doc, focus.origin, focus.pointers) : [];
    view.dispatch({ effects: setHighlight.of(problem ? [] : ranges) });
    const [first, last] = [ranges[0], ranges.at(-1)];
    if (!focus || !first || !last || hidden || focus.request === known.current.request) return;
    known.current.request = focus.request;
    const fits = view.state.doc.lineAt(last.to).number - view.state.doc.lineAt(first.from).number < 30;
    reveal(view, fits ? first.from : last.from, last.to);
  }, [focus, hidden]);

  return <div class="editor" ref={parent} hidden={hidden} data-pane={info.pane} />;
}
