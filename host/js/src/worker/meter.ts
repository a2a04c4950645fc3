/**
 * Bounds the text in one answer. Strings may share the guest's memory, so a small guest could fill the host's heap.
 * jco has no such limit, but its glue makes one `TextDecoder` as it starts, and passes every string through that.
 */

import { PolicyError } from "../error.js";
import { size } from "../limits.js";

export class Meter {
  #bytes = 0;

  constructor(private readonly limit: number) {}

  reset(): void {
    this.#bytes = 0;
  }

  /** Whether the answer being read has grown too large. */
  get exceeded(): PolicyError | undefined {
    if (this.#bytes <= this.limit) return undefined;
    return new PolicyError("result-size", `the policy's answer is past its size limit of ${size(this.limit)}`);
  }

  /** Meters the decoders that `start` makes. The global is this worker's own. */
  around<T>(start: () => T): T {
    const Plain = TextDecoder;
    const count = (bytes: number): void => {
      this.#bytes += bytes;
      if (this.exceeded) throw this.exceeded;
    };
    globalThis.TextDecoder = class extends Plain {
      override decode(input?: Uint8Array): string {
        count(input?.byteLength ?? 0);
        return super.decode(input);
      }
    };
    try {
      return start();
    } finally {
      globalThis.TextDecoder = Plain;
    }
  }
}
