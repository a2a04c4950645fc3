/** What the results show, whichever policy gave them. Nothing here decides a verdict. */

import type { status, types } from "kverdict";

import type { Pane } from "../workspace.js";

/** Each has a colour and an icon. Those that block come first. */
export const TONES = ["bad", "waiting", "unknown", "leaving", "paused", "write", "good", "idle"] as const;
export type Tone = (typeof TONES)[number];

export interface Badge {
  label: string;
  tone: Tone;
}

/** Where an object is in an editor. */
export interface Origin {
  pane: Pane;
  line: number;
  /** Where the next object starts. */
  nextLine: number | undefined;
  json: string;
}

/** Who decided, and on what. Pointers start at the row's origin. */
export interface Why {
  rule: string;
  steps: status.Step[];
}

export interface Row extends Badge {
  /** The same for the same thing, from one judgement to the next. */
  id: string;
  kind: string;
  name: string;
  namespace?: string;
  reason: string;
  message: string;
  children?: Row[];
  /** For a section with further columns. */
  cells?: string[];
  origin?: Origin;
  why?: Why;
  /** An object that `status` can explain, and its pointer within the origin. */
  judged?: { json: string; pointer: string };
}

export interface Section {
  title?: string;
  rows: Row[];
  /** The headings of a table: for the badge, the name, the reason and each cell. Without them it is a tree. */
  columns?: string[];
}

export interface Picture {
  outcome: types.Outcome;
  headline: string;
  /** How many rows have each badge. */
  counts?: (Badge & { count: number })[];
  sections: Section[];
}

export const OUTCOMES: Record<types.Outcome, Badge & { exit: number }> = {
  ready: { label: "Ready", tone: "good", exit: 0 },
  failed: { label: "Failed", tone: "bad", exit: 1 },
  pending: { label: "Not yet", tone: "waiting", exit: 3 },
};

/** Parents before their children. */
export function flatten(rows: Row[]): Row[] {
  return rows.flatMap((row) => [row, ...flatten(row.children ?? [])]);
}

export function allRows({ sections }: Picture): Row[] {
  return sections.flatMap((section) => flatten(section.rows));
}

/** Sorts each level by the worst tone at or under a row, and otherwise keeps the order. */
export function blockersFirst(rows: Row[]): Row[] {
  const ranked = rows.map((row) => {
    const worst = flatten([row]).reduce((rank, { tone }) => Math.min(rank, TONES.indexOf(tone)), Infinity);
    return { worst, row: { ...row, children: blockersFirst(row.children ?? []) } };
  });
  return ranked.sort((a, b) => a.worst - b.worst).map(({ row }) => row);
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
