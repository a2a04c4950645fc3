import { useEffect, useMemo, useState } from "preact/hooks";

import type { Focus } from "../editor/Editor.js";
import type { Judgement } from "../judgement.js";
import { allRows, type Row, TONES, type Why } from "../pictures/picture.js";

export interface Selection {
  id: string | undefined;
  why: Why | undefined;
  /** Chooses a row, or closes it if it is the chosen one. */
  toggle: (row: Row) => void;
}

/** The worst row that has an explanation; of a parent and its child, the child, which is nearer the cause. */
function firstBlocker(rows: Row[]): Row | undefined {
  const rank = (row: Row): number => TONES.indexOf(row.tone);
  const worst = rows.filter((row) => row.why).sort((a, b) => rank(a) - rank(b))[0];
  return worst?.children?.find((child) => rank(child) === rank(worst)) ?? worst;
}

/** Each is a request to scroll to the fields. `id` is `null` if the user has closed the explanation. */
interface Choice {
  /** The opened workspace that it was made in. */
  opened: object | undefined;
  id?: string | null;
}

/** The chosen row's explanation, and its fields. Without a choice among the rows, the first blocker stands in. */
export function useSelection(
  judgement: Judgement | undefined,
  opened: object | undefined,
): [Selection, Focus | undefined] {
  const [made, setMade] = useState<Choice>();
  const choice = useMemo((): Choice => (made && made.opened === opened ? made : { opened }), [made, opened]);
  const row = useMemo(() => {
    const rows = judgement && choice.id !== null ? allRows(judgement.picture) : [];
    return rows.find(({ id }) => id === choice.id) ?? firstBlocker(rows);
  }, [judgement, choice]);
  const [explained, setExplained] = useState<{ row: Row; why: Why | undefined; request: Choice }>();

  useEffect(() => {
    if (!row || !judgement) return;
    const controller = new AbortController();
    void judgement
      .explain(row, controller.signal)
      .catch(() => row.why)
      .then((why) => {
        if (!controller.signal.aborted) setExplained({ row, why, request: choice });
      });
    return () => controller.abort();
  }, [row, choice]);

  // While the same row is explained again, the last explanation stays, so that typing does not make it flicker.
  const shown = explained?.row.id === row?.id ? explained : undefined;
  const focus = useMemo(() => {
    const pointers = shown?.why?.steps.find((step) => step.decided)?.fields.map((field) => field.pointer) ?? [];
    return shown?.row.origin && { origin: shown.row.origin, pointers, request: shown.request };
  }, [shown]);
  const toggle = ({ id }: Row): void => setMade({ opened, id: id === row?.id ? null : id });
  return [{ id: row?.id, why: shown?.why, toggle }, focus];
}
