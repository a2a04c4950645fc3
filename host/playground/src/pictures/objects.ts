/** Looks into the objects that were read, to tie a report's rows to them. */

import type { Found, status, types } from "kverdict";

import { at, items, pointer, stringAt } from "../json.js";
import type { Pane } from "../workspace.js";
import type { Origin, Row, Why } from "./picture.js";

export interface Subject {
  value: unknown;
  kind: string;
  name: string;
  namespace: string | undefined;
  origin: Origin;
}

export function subjects(found: Found[], pane: Pane): Subject[] {
  // Replayed watch events need not be in the file's order.
  const lines = [...new Set(found.map(({ line }) => line))].sort((a, b) => a - b);
  const next = new Map(lines.map((line, index) => [line, lines[index + 1]]));
  return found.map(({ json, line }) => {
    const value: unknown = JSON.parse(json);
    const [name, namespace] = [stringAt(value, "metadata", "name"), stringAt(value, "metadata", "namespace")];
    return {
      value,
      kind: stringAt(value, "kind"),
      name,
      namespace: namespace || undefined,
      origin: { pane, line, nextLine: next.get(line), json },
    };
  });
}

export function key({ kind, namespace, name }: Partial<types.ObjectRef>): string {
  return JSON.stringify([kind, namespace ?? "", name]);
}

/** Gives each object an id, and one whose name repeats another each time. */
export function identifier(): (object: Partial<types.ObjectRef>) => string {
  const seen = new Map<string, number>();
  return (object) => {
    const count = seen.get(key(object)) ?? 0;
    seen.set(key(object), count + 1);
    return `${key(object)}${count}`;
  };
}

export function evidence(value: unknown, ...path: (string | number)[]): status.Evidence {
  return { pointer: pointer(path), value: at(value, ...path) };
}

/** The conditions of these types in the list at `path`. */
export function conditions(value: unknown, types: string[], path = ["status", "conditions"]): status.Evidence[] {
  return items(value, ...path).flatMap((condition, index) =>
    types.includes(stringAt(condition, "type")) ? [evidence(value, ...path, index)] : [],
  );
}

/** For a policy that does not list its checks: what it asks, and the fields that it reads for that. */
export function asked(rule: string, check: string, fields: status.Evidence[]): Why {
  return { rule, steps: [{ check, decided: true, fields }] };
}

export function conditionRow(id: string, { type, status, reason, message }: types.Condition): Row {
  const tone = status === "True" ? "good" : status === "False" ? "waiting" : "unknown";
  return { id, kind: "", name: type, label: status, tone, reason, message };
}
