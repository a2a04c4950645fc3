import { Worker } from "node:worker_threads";
import { once } from "node:events";

import type { Reply, Thread } from "../protocol.js";

export function spawn(): Thread {
  // The parent's flags, such as `--input-type` or a loader, are not for this file.
  const worker = new Worker(new URL("../worker/main.js", import.meta.url), { execArgv: [] });
  return {
    async ask(request) {
      worker.ref();
      worker.postMessage(request);
      const [reply] = (await once(worker, "message")) as [Reply];
      // An idle policy does not keep the process alive.
      worker.unref();
      return reply;
    },
    stop: () => void worker.terminate(),
  };
}
