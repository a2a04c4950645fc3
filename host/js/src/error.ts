/** Why a component could not be loaded, or gave no answer. */

import type { types } from "./generated/types.js";

/** What went wrong. More kinds may be added. */
export type PolicyErrorKind =
  | "fault"
  | "not-component"
  | "imports"
  | "other-types"
  | "not-exported"
  | "deadline"
  | "memory"
  | "result-size"
  | "stack-overflow"
  | "trap"
  | "closed"
  | "engine";

const STOPPED: PolicyErrorKind[] = ["deadline", "memory", "result-size", "stack-overflow", "trap"];

/** Why there is no answer. An object that is not ready is an answer, never an error. */
export class PolicyError extends Error {
  override readonly name = "PolicyError";

  constructor(
    readonly kind: PolicyErrorKind,
    message: string,
    /** For the kind `fault`: which argument the policy refused, and where. */
    readonly fault?: types.Fault,
  ) {
    super(message);
  }

  /** Whether the sandbox had to stop the component. The next call gets a new instance. */
  get stopped(): boolean {
    return STOPPED.includes(this.kind);
  }
}

export function refusal(fault: types.Fault): PolicyError {
  return new PolicyError("fault", fault.message, fault);
}

export function isStopped(error: unknown): error is PolicyError {
  return error instanceof PolicyError && error.stopped;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
