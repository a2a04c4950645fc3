/** A binding and its Works. */

import type { fleet } from "kverdict";

import { stringAt } from "../json.js";
import { asked, conditionRow, conditions, evidence, identifier, key, type Subject } from "./objects.js";
import { type Badge, blockersFirst, OUTCOMES, type Picture, plural, type Row, type Section } from "./picture.js";

const RULE = "the fleet policy";
const TYPES = { applied: "Applied", available: "Available", diffReported: "DiffReported" } as const;

function workRow(id: string, work: Subject, report: fleet.Report, types: string[], calm: Badge): Row {
  const blocker = report.blockers.find((each) => each.work === work.name);
  const held = blocker ? [blocker.type] : types;
  const fields = [evidence(work.value, "metadata", "generation"), ...conditions(work.value, held)];
  const blocking: Badge =
    blocker?.finding === "False" ? { label: "Blocking", tone: "bad" } : { label: "Behind", tone: "waiting" };
  const { kind, name, namespace, origin } = work;
  const why = asked(RULE, `Does it report ${held.join(" and ")} for its current generation?`, fields);
  return {
    id,
    kind,
    name,
    namespace,
    origin,
    why,
    ...(blocker ? blocking : calm),
    reason: blocker?.reason ?? "",
    message: blocker?.message ?? "",
  };
}

function placements({ failed, drifted, diffed }: fleet.Placements): Section {
  const paths = (differences: fleet.Difference[] = []): string => differences.map(({ path }) => path).join(", ");
  const id = identifier();
  const row = (resource: fleet.ResourceRef, badge: Badge, reason: string, message: string): Row => {
    const { kind, name, namespace } = resource;
    return { id: `placement${id(resource)}`, kind, name, namespace, ...badge, reason, message };
  };
  const rows = [
    ...failed.map(({ condition, ...each }) =>
      row(each, { label: `Not ${condition.type.toLowerCase()}`, tone: "bad" }, condition.reason, condition.message),
    ),
    ...drifted.map((each) => row(each, { label: "Drifted", tone: "unknown" }, "", paths(each.observedDrifts))),
    ...diffed.map((each) => row(each, { label: "Differs", tone: "unknown" }, "", paths(each.observedDiffs))),
  ];
  return { title: "On the member cluster", rows };
}

export function drawFleet(report: fleet.Report, objects: Subject[]): Picture {
  const types: string[] = Object.entries(TYPES).flatMap(([step, type]) => (step in report.summary ? [type] : []));
  const works = objects.filter(
    ({ kind, value }) => kind === "Work" && stringAt(value, "apiVersion").startsWith("placement.kubernetes-fleet.io/"),
  );
  // The report does not say which Works it left out, only how many it counted.
  const calm: Badge = { label: "Not blocking", tone: works.length === report.works ? "good" : "idle" };
  const id = identifier();
  const binding = objects.find((object) => key(object) === key(report.binding));
  const own = report.conditions.filter(({ type }) => types.includes(type));
  const deciding = own.find(({ status }) => status !== "True") ?? own.at(-1);
  const root: Row = {
    id: "binding",
    ...report.binding,
    ...OUTCOMES[report.outcome],
    reason: deciding?.reason ?? "",
    message: deciding?.message ?? "",
    origin: binding?.origin,
    why: asked(RULE, `Does every Work report ${types.join(" and ")}?`, []),
    children: blockersFirst(works.map((work) => workRow(id(work), work, report, types, calm))),
  };
  const blocking = new Set(report.blockers.map(({ work }) => work)).size;
  return {
    outcome: report.outcome,
    headline: `${blocking || "None"} of ${plural(report.works, "Work")} ${blocking > 1 ? "hold" : "holds"} the binding back`,
    sections: [
      { rows: [root] },
      ...(report.placements ? [placements(report.placements)] : []),
      {
        title: "The binding's new conditions",
        rows: own.map((condition, index) => conditionRow(`condition${index}`, condition)),
      },
    ],
  };
}
