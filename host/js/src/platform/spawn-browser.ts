import type { Reply, Thread } from "../protocol.js";

export function spawn(): Thread {
  // Bundlers look for exactly this form.
  const worker = new Worker(new URL("../worker/main.js", import.meta.url), { type: "module" });
  return {
    ask: (request) =>
      new Promise((resolve, reject) => {
        worker.onmessage = (event: MessageEvent<Reply>) => resolve(event.data);
        worker.onerror = (event) => reject(new Error(event.message || "the worker's script did not load"));
        worker.onmessageerror = () => reject(new Error("the worker's reply could not be read"));
        worker.postMessage(request);
      }),
    stop: () => worker.terminate(),
  };
}
