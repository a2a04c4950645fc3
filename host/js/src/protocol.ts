/** What passes between a sandbox and its worker: one request, then one reply. */

import type { PolicyError } from "./error.js";
import type { Limits } from "./limits.js";
import type { FunctionName } from "./shape.js";

/** A compiled component. The sandbox keeps it, so that a new worker compiles nothing. */
export interface Code {
  /** The JavaScript that jco wrote; absent for the built-in component, whose glue is part of the worker. */
  glue?: string;
  cores: Map<string, WebAssembly.Module>;
  digest: string;
}

export interface Operations {
  /** Compiles a user's component, or else the built-in one. */
  compile(component: Uint8Array | undefined, memoryBytes: number): Promise<Code>;
  /** Readies a worker to run this code. */
  install(code: Code, limits: Limits): Promise<void>;
  /** Starts an instance, and lists its functions. */
  start(): FunctionName[];
  /** Fails unless these functions of the component just compiled have the WIT package's types. */
  check(functions: FunctionName[]): Promise<void>;
  call(name: FunctionName, args: unknown[]): unknown;
}

export interface Request {
  operation: keyof Operations;
  args: unknown[];
}

export type Reply = { value: unknown } | { error: Pick<PolicyError, "kind" | "message" | "fault"> };

/** A worker, in Node or in a browser. */
export interface Thread {
  /** Rejects if the worker dies. */
  ask(request: Request): Promise<Reply>;
  stop(): void;
}
