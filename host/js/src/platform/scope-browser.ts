import type { Reply, Request } from "../protocol.js";

export function serve(answer: (request: Request) => Promise<Reply>): void {
  self.onmessage = (event: MessageEvent<Request>) => void answer(event.data).then((reply) => self.postMessage(reply));
}

export async function readAsset(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.href} gave status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function importText(source: string): Promise<unknown> {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ url)) as unknown;
  } finally {
    URL.revokeObjectURL(url);
  }
}
