/** A verdict for each object, with children under their owners. */

import { type status, types } from "kverdict";

import { at, items, stringAt } from "../json.js";
import { identifier, key, type Subject } from "./objects.js";
import { blockersFirst, type Picture, plural, type Row, type Tone, TONES, type Why } from "./picture.js";

export const STATUS_TONES: Record<types.Status, Tone> = {
  Failed: "bad",
  Progressing: "waiting",
  Unknown: "unknown",
  Terminating: "leaving",
  Suspended: "paused",
  Ready: "good",
};

const RULES: Record<status.Rule, string> = {
  builtin: "the rules for Kubernetes's own kinds",
  kind: "what is known of this custom kind",
  generic: "the conventions that custom kinds follow",
  kstatus: "the kstatus profile",
  user: "one of your rules",
};

/** No real chain of owners is longer, and a cycle ends here too. */
const DEEPEST = 12;

/** The position of each object's owner, if it is among them. */
function owners(objects: Subject[]): (number | undefined)[] {
  const byKey = new Map(objects.map((object, index) => [key(object), index]));
  return objects.map(({ value, namespace }) => {
    const references = items(value, "metadata", "ownerReferences");
    const reference = references.find((each) => at(each, "controller") === true) ?? references[0];
    if (reference === undefined) return undefined;
    const named = { kind: stringAt(reference, "kind"), name: stringAt(reference, "name") };
    const index = byKey.get(key({ ...named, namespace })) ?? byKey.get(key(named));
    const [wanted, uid] = [stringAt(reference, "uid"), stringAt(objects[index ?? -1]?.value, "metadata", "uid")];
    return wanted && uid && wanted !== uid ? undefined : index;
  });
}

function nest(rows: Row[], owner: (number | undefined)[]): Row[] {
  return rows.filter((row, index) => {
    let top = owner[index];
    for (let depth = 0; depth < DEEPEST && top !== undefined; depth++) top = owner[top];
    const parent = top === undefined ? rows[owner[index] ?? -1] : undefined;
    parent?.children?.push(row);
    return !parent;
  });
}

export function drawStatus({ items, summary, outcome }: status.Report, objects: Subject[]): Picture {
  const id = identifier();
  const rows = items.map((item, index): Row => {
    const { reason, message } = item;
    // Named from the input, so that the rows of two components line up whatever each calls the object.
    const { kind, name, namespace } = objects[index] ?? item;
    const origin = objects[index]?.origin;
    const judged = origin && { json: origin.json, pointer: "" };
    const badge = { label: item.status, tone: STATUS_TONES[item.status] };
    const why = { rule: RULES[item.rule], steps: [] };
    return {
      id: id({ kind, name, namespace }),
      kind,
      name,
      namespace,
      ...badge,
      reason,
      message,
      origin,
      judged,
      why,
      children: [],
    };
  });
  const counts = types.Status.map((label) => ({
    label,
    tone: STATUS_TONES[label],
    count: summary[label.toLowerCase() as Lowercase<types.Status>],
  }));
  return {
    outcome,
    headline: summary.total
      ? `${summary.ready.toLocaleString("en")} of ${plural(summary.total, "object")} ready`
      : "The list is empty",
    counts: counts.filter(({ count }) => count > 0).sort((a, b) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone)),
    sections: [{ rows: blockersFirst(nest(rows, owners(objects))) }],
  };
}

/** The checks behind a verdict, if it is the one that the row shows. */
export function explained(row: Row, verdict: status.Verdict): Why | undefined {
  if (verdict.status !== row.label || verdict.reason !== row.reason) return row.why;
  const within = row.judged?.pointer ?? "";
  const steps = (verdict.explanation ?? []).map((step) => ({
    ...step,
    fields: step.fields.map((field) => ({ ...field, pointer: within + field.pointer })),
  }));
  return { rule: RULES[verdict.rule], steps };
}
