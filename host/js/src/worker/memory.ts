/** JavaScript has no way to limit an instance's memory, so the limit is written into the module. */

import { PolicyError } from "../error.js";
import { size } from "../limits.js";
import { concat, Cursor, HEADER_BYTES, section, unsigned } from "./binary.js";

const MEMORY_SECTION = 5;
const HAS_MAXIMUM = 1;
const PAGE_BYTES = 2 ** 16;
const MOST_PAGES = 2 ** 16;

function limited(cursor: Cursor, memoryBytes: number): number[] {
  const [flags, initial] = [cursor.unsigned(), cursor.unsigned()];
  const maximum = Math.min(flags & HAS_MAXIMUM ? cursor.unsigned() : MOST_PAGES, Math.floor(memoryBytes / PAGE_BYTES));
  if (initial > maximum) {
    throw new PolicyError("memory", `the policy went past its memory limit of ${size(memoryBytes)}`);
  }
  return [flags | HAS_MAXIMUM, ...unsigned(initial), ...unsigned(maximum)];
}

function limit(module: Uint8Array, memoryBytes: number): Uint8Array<ArrayBuffer> {
  const cursor = new Cursor(module, HEADER_BYTES);
  while (cursor.at < module.length) {
    const [start, id, length] = [cursor.at, cursor.unsigned(), cursor.unsigned()];
    const end = cursor.at + length;
    if (id === MEMORY_SECTION) {
      const memories = Array.from({ length: cursor.unsigned() }, () => limited(cursor, memoryBytes));
      return concat([module.subarray(0, start), section(MEMORY_SECTION, memories), module.subarray(end)]);
    }
    cursor.at = end;
  }
  return concat([module]);
}

/** Compiles core modules, so that none of their memories can grow past `memoryBytes`. */
export async function compileWithin(
  cores: (readonly [string, Uint8Array])[],
  memoryBytes: number,
): Promise<Map<string, WebAssembly.Module>> {
  const compiled = cores.map(
    async ([name, bytes]) => [name, await WebAssembly.compile(limit(bytes, memoryBytes))] as const,
  );
  return new Map(await Promise.all(compiled));
}
