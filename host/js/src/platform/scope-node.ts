import { readFile } from "node:fs/promises";
import { parentPort } from "node:worker_threads";

import type { Reply, Request } from "../protocol.js";

export function serve(answer: (request: Request) => Promise<Reply>): void {
  parentPort?.on("message", (request: Request) => void answer(request).then((reply) => parentPort?.postMessage(reply)));
}

export function readAsset(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  return readFile(url);
}

export function importText(source: string): Promise<unknown> {
  return import(`data:text/javascript;base64,${Buffer.from(source).toString("base64")}`);
}
