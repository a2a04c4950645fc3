import type { Policy } from "kverdict";
import { useEffect, useMemo, useState } from "preact/hooks";

import { judge, type Judgement, type Swapped } from "../judgement.js";
import { asProblem, type Problem } from "../problem.js";
import { textOf, type Workspace } from "../workspace.js";

/** With neither a judgement nor a problem, there was nothing to judge. */
export interface Judged {
  workspace: Workspace;
  judgement?: Judgement;
  problem?: Problem;
}

/**
 * The latest result since `opened` was opened, and whether a newer one is on its way.
 * A change stops the judgement that it makes stale.
 */
export function useJudgement(
  builtin: Promise<Policy>,
  workspace: Workspace | undefined,
  opened: Workspace | undefined,
  swapped: Swapped | undefined,
): [Judged | undefined, boolean] {
  const question = useMemo(() => ({}), [workspace, swapped]);
  const [latest, setLatest] = useState<{ question: object; opened: typeof opened; judged: Judged }>();

  useEffect(() => {
    if (!workspace) return;
    const controller = new AbortController();
    const { signal } = controller;
    const run = async (): Promise<Judgement | undefined> =>
      textOf(workspace, "objects") === undefined ? undefined : judge(workspace, await builtin, swapped, signal);
    void run()
      .then(
        (judgement) => ({ judgement }),
        (error: unknown) => ({ problem: asProblem(error) }),
      )
      .then((result) => {
        if (!signal.aborted) setLatest({ question, opened, judged: { workspace, ...result } });
      });
    return () => controller.abort();
  }, [question]);

  return [latest?.opened === opened ? latest?.judged : undefined, latest?.question !== question];
}
