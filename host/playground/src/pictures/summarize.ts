/** The conditions that a summary, an aggregate or a mirror gives. */

import type { summarize } from "kverdict";

import { at } from "../json.js";
import { asked, conditions, identifier, type Subject } from "./objects.js";
import { blockersFirst, type Picture, plural, type Row, type Tone } from "./picture.js";

const PRIORITY_TONES: Record<summarize.Priority, Tone> = { issue: "bad", unknown: "unknown", info: "good" };

export function drawSummarize({ items, outcome }: summarize.Report, objects: Subject[], types: string[]): Picture {
  const [objectId, itemId] = [identifier(), identifier()];
  const byId = new Map(objects.map((object) => [objectId(object), object]));
  const rows = items.map((item): Row => {
    const { kind = "", name = "All objects", namespace, condition, priority } = item;
    const id = itemId(item);
    const { value, origin } = byId.get(id) ?? {};
    const paths = [
      ["status", "v1beta2", "conditions"],
      ["status", "conditions"],
    ];
    const fields = conditions(
      value,
      types,
      paths.find((path) => Array.isArray(at(value, ...path))),
    );
    const why = asked("the summarize policy", `What is the worst state among ${types.join(", ")}?`, fields);
    const badge = { label: `${condition.type}=${condition.status}`, tone: PRIORITY_TONES[priority] };
    return { id, kind, name, namespace, ...badge, reason: condition.reason, message: condition.message, origin, why };
  });
  const good = items.filter(({ priority }) => priority === "info").length;
  return {
    outcome,
    headline: `${good} of ${plural(items.length, "condition")} in the good state`,
    sections: [{ rows: blockersFirst(rows) }],
  };
}
