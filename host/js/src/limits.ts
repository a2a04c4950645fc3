/** What one call may use. */
export interface Limits {
  /** How long it may run. */
  deadlineMs: number;
  /** How large each memory of its instance may grow. */
  memoryBytes: number;
  /** How much text its result may hold. */
  resultBytes: number;
}

/** The defaults are those of the other hosts. */
export function withDefaults(given: Partial<Limits>): Limits {
  const { deadlineMs = 10_000, memoryBytes = 2 ** 30, resultBytes = 128 * 2 ** 20 } = given;
  const limits = { deadlineMs, memoryBytes, resultBytes };
  for (const name of Object.keys(given))
    if (!(name in limits)) throw new RangeError(`\`${name}\` is not one of ${Object.keys(limits).join(", ")}`);
  for (const [name, limit] of Object.entries(limits))
    if (!(limit > 0)) throw new RangeError(`\`${name}\` must be above 0`);
  return limits;
}

export function size(bytes: number): string {
  return bytes < 2 ** 20 ? `${bytes} bytes` : `${Math.floor(bytes / 2 ** 20)} MiB`;
}
