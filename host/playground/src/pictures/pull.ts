/** A pull plan as a table, and the bindings that it leaves. */

import type { pull } from "kverdict";

import { asked, conditionRow, evidence, key, type Subject } from "./objects.js";
import { blockersFirst, type Picture, plural, type Row, type Tone } from "./picture.js";

const RULE = "the pull policy";
const ACTION_TONES: Record<pull.Action, Tone> = {
  install: "write",
  update: "write",
  stamp: "write",
  keep: "good",
  skip: "idle",
};

function crd(objects: Subject[], name: string): Subject | undefined {
  return objects.findLast((object) => object.kind === "CustomResourceDefinition" && object.name === name);
}

function apiRow(api: pull.Api, report: pull.Report, consumer: Subject[], provider: Subject[]): Row {
  const { name, action, reason } = api;
  const exported = report.exportedAPIs.find((each) => each.name === name);
  const [existing, offered] = [crd(consumer, name), crd(provider, name)];
  const why = existing
    ? asked(RULE, "Who owns the consumer's CRD, and is its schema hash the provider's?", [
        evidence(existing.value, "metadata", "annotations"),
      ])
    : asked(
        RULE,
        "The consumer has no such CRD. Is it wanted?",
        offered ? [evidence(offered.value, "metadata", "name")] : [],
      );
  const blocks = report.bindings.some(({ conditions }) => conditions.some((each) => each.reason === reason));
  const badge = { label: action, tone: blocks ? "bad" : ACTION_TONES[action] };
  const cells = [exported?.versions.join(", ") ?? ""];
  return {
    id: `api/${name}`,
    kind: "",
    name,
    ...badge,
    reason,
    message: "",
    cells,
    origin: (existing ?? offered)?.origin,
    why,
  };
}

function bindingRows(binding: pull.Binding, consumer: Subject[]): Row[] {
  const { kind, name, namespace } = binding;
  const { value, origin } = consumer.find((object) => key(object) === key(binding)) ?? {};
  const why = asked(RULE, "Can every API that it lists be used?", [evidence(value, "spec", "apis")]);
  const ready = binding.conditions.filter(({ type }) => type === "Ready");
  return ready.map((each) => ({
    ...conditionRow(key(binding), each),
    label: each.status === "True" ? "Ready" : "Not ready",
    kind,
    name,
    namespace,
    origin,
    why,
  }));
}

export function drawPull(report: pull.Report, consumer: Subject[], provider: Subject[]): Picture {
  const writes = report.apis.filter((api) => "manifest" in api).length;
  const apis = blockersFirst(report.apis.map((api) => apiRow(api, report, consumer, provider)));
  return {
    outcome: report.outcome,
    headline: `${plural(writes, "CRD")} to write, of ${report.apis.length} that ${report.connection} offers`,
    sections: [
      { title: "The plan", columns: ["Action", "API", "Reason", "Versions"], rows: apis },
      {
        title: "Bindings, once it is done",
        rows: blockersFirst(report.bindings.flatMap((each) => bindingRows(each, consumer))),
      },
    ],
  };
}
