import type { Pane } from "./workspace.js";

/** Why there is no answer, and where to look. */
export class Problem extends Error {
  constructor(
    message: string,
    readonly pane?: Pane,
    readonly line?: number,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function asProblem(error: unknown): Problem {
  return error instanceof Problem ? error : new Problem(messageOf(error));
}
