/** jco's transpiler, as scripts/build.ts writes it. */

import type { generate } from "@bytecodealliance/jco-transpile/component";

export function instantiate(
  core: (name: string) => WebAssembly.Module | undefined,
  imports: object,
): Promise<{ generate: typeof generate }>;
export const cores: [string, URL][];
