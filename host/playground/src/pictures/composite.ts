/** A composite and its resources. */

import type { composite } from "kverdict";

import { at, items, pointer, stringAt } from "../json.js";
import { asked, evidence, type Subject } from "./objects.js";
import { type Badge, blockersFirst, OUTCOMES, type Picture, plural, type Row } from "./picture.js";
import { STATUS_TONES } from "./status.js";

const RULE = "the composition function";

const SEVERITIES: Partial<Record<string, Badge>> = {
  SEVERITY_FATAL: { label: "Fatal", tone: "bad" },
  SEVERITY_WARNING: { label: "Warning", tone: "waiting" },
};

function partRow({ name, status, reason, message }: composite.Part, id: string, request: Subject | undefined): Row {
  const { value, origin } = request ?? {};
  const path = ["observed", "resources", name, "resource"];
  const [observed, desired] = [at(value, ...path), at(value, "desired", "resources", name, "resource")];
  const kind = stringAt(observed ?? desired, "kind");
  const row = { id, kind, name, label: status, tone: STATUS_TONES[status], reason, message, origin };
  if (observed === undefined) {
    const asker = desired === undefined ? ["input"] : ["desired", "resources", name];
    return { ...row, why: asked(RULE, "Is what was asked for there?", [{ pointer: pointer(asker), value: desired }]) };
  }
  const why = asked(RULE, "Is the observed resource ready?", [evidence(value, ...path, "status")]);
  return { ...row, why, judged: { json: JSON.stringify(observed), pointer: pointer(path) } };
}

function resultRow(result: unknown, index: number): Row {
  const badge = SEVERITIES[stringAt(result, "severity")] ?? { label: "Normal", tone: "idle" };
  return {
    id: `result${index}`,
    kind: "",
    name: stringAt(result, "reason"),
    ...badge,
    reason: "",
    message: stringAt(result, "message"),
  };
}

export function drawComposite({ parts, response, outcome }: composite.Report, [request]: Subject[]): Picture {
  const xr = at(request?.value, "observed", "composite", "resource");
  const names = parts.map(({ name }) => name);
  const root: Row = {
    id: "composite",
    kind: stringAt(xr, "kind"),
    name: stringAt(xr, "metadata", "name") || "The composite",
    ...OUTCOMES[outcome],
    reason: "",
    message: "",
    origin: request?.origin,
    why: asked(RULE, "Is every part ready, with no fatal result?", []),
    children: blockersFirst(
      parts.map((part, index) => partRow(part, `part/${part.name}/${index - names.indexOf(part.name)}`, request)),
    ),
  };
  const ready = parts.filter(({ status }) => status === "Ready").length;
  return {
    outcome,
    headline: `${ready} of ${plural(parts.length, "part")} ready`,
    sections: [{ rows: [root] }, { title: "Results for Crossplane", rows: items(response, "results").map(resultRow) }],
  };
}
