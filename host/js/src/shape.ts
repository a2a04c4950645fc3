/** The form in which witgen describes the WIT package's types. */

import type { Signatures } from "./generated/signatures.js";

/** A function of the WIT package, such as `status#judge-all`. */
export type FunctionName = keyof Signatures;

export type Integer = "u8" | "u32" | "u64" | "s64";

export type Shape =
  | "bool"
  | Integer
  | "string"
  | "json"
  | { list: Shape }
  | { option: Shape }
  | { ok: Shape; err: Shape }
  | { cases: { wit: string; json: string }[] }
  | { fields: Field[] };

export interface Field {
  wit: string;
  jco: string;
  /** Absent if the fields of this one join its parent's. */
  json?: string;
  shape: Shape;
}

export interface FunctionShape {
  /** With its package and version. */
  interface: string;
  name: string;
  jco: string;
  params: [string, Shape][];
  result: Shape;
}
