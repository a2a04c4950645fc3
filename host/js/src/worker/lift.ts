/** From jco's values to their JSON form. */

import type { Shape } from "../shape.js";

/** `embed` turns the text of embedded JSON into what the caller gets. */
export function lift(shape: Shape, value: unknown, embed: (text: string) => unknown): unknown {
  if (shape === "json") return embed(value as string);
  if (shape === "u64" || shape === "s64") return Number(value);
  if (typeof shape === "string") return value;
  if ("ok" in shape) return lift(shape.ok, value, embed);
  if ("option" in shape) return value === undefined ? undefined : lift(shape.option, value, embed);
  if ("cases" in shape) return shape.cases.find(({ wit }) => wit === value)?.json;
  if ("list" in shape) {
    return shape.list === "u8" ? value : Array.from(value as unknown[], (item) => lift(shape.list, item, embed));
  }
  const record: Record<string, unknown> = {};
  for (const field of shape.fields) {
    const lifted = lift(field.shape, (value as Record<string, unknown>)[field.jco], embed);
    if (field.json === undefined) Object.assign(record, lifted);
    else if (lifted !== undefined) record[field.json] = lifted;
  }
  return record;
}
