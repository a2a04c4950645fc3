import { useEffect, useRef, useState } from "preact/hooks";

import { type Example, EXAMPLES } from "../examples.js";
import { decode } from "../share/link.js";
import type { PolicyName, Workspace } from "../workspace.js";

export interface Workspaces {
  /** Absent until the page's address has been read. */
  current: Workspace | undefined;
  /** The last workspace that was opened, as opposed to edited. */
  opened: Workspace | undefined;
  /** The example that is shown, unchanged. */
  example: Example | undefined;
  open: (workspace: Workspace) => void;
  edit: (change: (workspace: Workspace) => Workspace) => void;
  /** Goes to what was last there for this policy. */
  visit: (policy: PolicyName) => void;
}

async function linked(): Promise<Workspace> {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const state = fragment.get("state");
  if (state !== null) return decode(state);
  return (EXAMPLES.find(({ id }) => id === fragment.get("example")) ?? EXAMPLES[0]).workspace;
}

export function exampleOf(workspace: Workspace | undefined): Example | undefined {
  return EXAMPLES.find((example) => example.workspace === workspace);
}

export function useWorkspace(onBadLink: () => void): Workspaces {
  const [state, setState] = useState<{ current?: Workspace; opened?: Workspace }>({});
  const kept = useRef(new Map<PolicyName, Workspace>()).current;
  const { current, opened } = state;
  if (current) kept.set(current.policy, current);

  const show = (workspace: Workspace): void => setState({ current: workspace, opened: workspace });
  // The address names an example or nothing. What the user types reaches it only through a share link.
  const address = (example?: Example): void =>
    history.replaceState(null, "", location.pathname + location.search + (example ? `#example=${example.id}` : ""));

  useEffect(() => {
    const follow = (): void =>
      void linked().then(show, () => {
        onBadLink();
        show({ policy: "status", texts: {}, flags: {} });
      });
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const open = (workspace: Workspace): void => {
    address(exampleOf(workspace));
    show(workspace);
  };
  return {
    current,
    opened,
    example: exampleOf(current),
    open,
    edit(change) {
      if (location.hash) address();
      setState((old) => ({ ...old, current: old.current && change(old.current) }));
    },
    visit(policy) {
      const first = EXAMPLES.find(({ workspace }) => workspace.policy === policy)?.workspace;
      open(kept.get(policy) ?? first ?? { policy, texts: {}, flags: {} });
    },
  };
}
