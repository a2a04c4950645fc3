/** One step of the CRD gate. */

import type { established } from "kverdict";

import { items, stringAt } from "../json.js";
import { asked, conditionRow, conditions, evidence, type Subject } from "./objects.js";
import { OUTCOMES, type Picture, type Row } from "./picture.js";

const RULE = "the Established gate";
const KIND = "CustomResourceDefinition";

const HEADLINES: Record<established.Verdict, (report: established.Report) => string> = {
  Established: () => "Go on: the CRD is served",
  Skipped: () => "Go on: the gate does not apply",
  Retry: ({ retryAfterMs = 0 }) => `Read the CRD again in ${retryAfterMs} ms`,
  Error: () => "Give up: the CRD is not established",
};

export function drawEstablished(report: established.Report, objects: Subject[]): Picture {
  const { name, verdict, reason, message, outcome } = report;
  const { value, origin } = objects.find((object) => object.kind === KIND && object.name === name) ?? {};
  const reported = items(value, "status", "conditions").map((condition, index): Row => {
    const text = (field: string): string => stringAt(condition, field);
    const row = conditionRow(`condition${index}`, {
      type: text("type"),
      status: text("status"),
      reason: text("reason"),
      message: text("message"),
    });
    return {
      ...row,
      origin,
      why: asked("the API server", "What does the CRD report?", [evidence(value, "status", "conditions", index)]),
    };
  });
  const why = asked(RULE, "Is its Established condition True?", conditions(value, ["Established", "NamesAccepted"]));
  const row = {
    id: "crd",
    kind: KIND,
    name,
    label: verdict,
    tone: OUTCOMES[outcome].tone,
    reason,
    message,
    origin,
    why,
  };
  return {
    outcome,
    headline: HEADLINES[verdict](report),
    sections: [{ rows: [row] }, { title: "Its conditions", rows: reported }],
  };
}
