/** Files that the user drops, opens or saves. */

import { type Policy, PolicyError } from "kverdict";

import { messageOf } from "./problem.js";

async function firstBytes(stream: ReadableStream<Uint8Array>): Promise<string> {
  const { value } = await stream
    .getReader()
    .read()
    .catch(() => ({ value: undefined }));
  return String.fromCharCode(...(value?.subarray(0, 4) ?? []));
}

/** By its name, or else by its content, gzipped or not. */
export async function isComponent(file: File): Promise<boolean> {
  if (/\.wasm(\.gz)?$/.test(file.name)) return true;
  const start = await firstBytes(file.stream());
  const gzipped = start.startsWith("\x1f\x8b");
  return (gzipped ? await firstBytes(file.stream().pipeThrough(new DecompressionStream("gzip"))) : start) === "\0asm";
}

/** The text for an editor to show, or nothing if the bytes are not text. */
function decode(bytes: Uint8Array): string | undefined {
  const mark = String.fromCharCode(...bytes.subarray(0, 2));
  const encoding = { "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" }[mark] ?? "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

function inFile(file: File): (error: unknown) => never {
  return (error) => {
    const line = error instanceof PolicyError ? error.fault?.line : undefined;
    throw new Error(`${file.name}${line === undefined ? "" : `:${line}`}: ${messageOf(error)}`);
  };
}

/** One file is shown as it is. Several may be in different formats, so they are read and shown as JSON. */
export async function textOfFiles(reader: Policy, files: File[]): Promise<string> {
  const found = [];
  for (const file of files) {
    const bytes = new Uint8Array(await file.arrayBuffer().catch(inFile(file)));
    const text = files.length === 1 ? decode(bytes) : undefined;
    if (text !== undefined) return text;
    found.push(await reader.read(bytes).catch(inFile(file)));
  }
  const { parseAll, printJson } = await import("./share/print.js");
  return printJson(parseAll(found.flat()));
}

export function save(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
