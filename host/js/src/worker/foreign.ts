/** Loads a user's component. This module and the transpiler behind it are only fetched when there is one. */

import { messageOf, PolicyError } from "../error.js";
import { FUNCTIONS } from "../generated/functions.js";
import type { Code } from "../protocol.js";
import type { FunctionName } from "../shape.js";
import { ascribe } from "./ascribe.js";
import { concat } from "./binary.js";
import { findInterface } from "./instance.js";
import { compileWithin } from "./memory.js";
import { loadTranspiler } from "./transpile.js";

const GZIP = [0x1f, 0x8b];
const WASM = [0x00, 0x61, 0x73, 0x6d];
const CORE_MODULE = [...WASM, 1, 0, 0, 0];
const LARGEST_MIB = 256;

function startsWith(bytes: Uint8Array, prefix: number[]): boolean {
  return prefix.every((byte, index) => bytes[index] === byte);
}

/** The last line of jco's chain of causes, without its place in the binary. */
function rootCause(error: unknown): string {
  const last = messageOf(error).trim().split("\n").at(-1) ?? "";
  return last.replace(/^\s*(\d+: )?/, "").replace(/ \(at offset 0x[\da-f]+\)$/, "");
}

async function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  const reader = new Blob([concat([bytes])]).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > LARGEST_MIB * 2 ** 20) throw new Error(`it unpacks to more than ${LARGEST_MIB} MiB`);
    chunks.push(next.value);
  }
  return concat(chunks);
}

async function unpack(given: Uint8Array): Promise<Uint8Array> {
  const bytes = startsWith(given, GZIP) ? await gunzip(given) : given;
  if (!startsWith(bytes, WASM)) throw new Error("it does not start as WebAssembly does");
  if (startsWith(bytes, CORE_MODULE)) throw new Error("it is a core module; wrap it with `wasm-tools component new`");
  return bytes;
}

async function digest(component: Uint8Array): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", concat([component])));
  return `sha256:${Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

function notComponent(error: unknown): never {
  throw new PolicyError("not-component", `not a WebAssembly component: ${rootCause(error)}`);
}

function importsError(name: string): PolicyError {
  return new PolicyError("imports", `the component imports \`${name}\`, and a policy may import nothing`);
}

export interface Foreign {
  code: Code;
  /** Fails unless these of its functions have the WIT package's types. */
  check(functions: FunctionName[]): Promise<void>;
}

export async function compile(given: Uint8Array, memoryBytes: number): Promise<Foreign> {
  const component = await unpack(given).catch(notComponent);
  const transpile = await loadTranspiler();
  const { glue, cores, imports, exports } = await transpile(component).catch(notComponent);
  if (imports[0] !== undefined) throw importsError(imports[0]);

  const mismatch = (functions: FunctionName[]): Promise<string | undefined> => {
    const located = functions.map((name) => [findInterface(exports, name) ?? "", name] as const);
    return transpile(ascribe(component, located)).then(() => undefined, rootCause);
  };
  const check = async (functions: FunctionName[]): Promise<void> => {
    const cause = await mismatch(functions);
    if (cause === undefined) return;
    // jco does not list an import that is never called, but the wrapper cannot supply it.
    const imported = /missing import named `(.*)`/.exec(cause)?.[1];
    if (imported !== undefined) throw importsError(imported);
    for (const name of functions) {
      const own = await mismatch([name]);
      const full = `${FUNCTIONS[name].interface}#${FUNCTIONS[name].name}`;
      if (own !== undefined) {
        throw new PolicyError(
          "other-types",
          `the component's \`${full}\` has other types than this host knows: ${own}`,
        );
      }
    }
    notComponent(cause);
  };
  return { code: { glue, cores: await compileWithin(cores, memoryBytes), digest: await digest(component) }, check };
}
