/** The few pieces of WebAssembly's binary format that this host reads or writes. */

/** The magic number and the version, which every module and component starts with. */
export const HEADER_BYTES = 8;

export function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [0x80 | (value % 0x80), ...unsigned(Math.floor(value / 0x80))];
}

export function vector(items: number[][]): number[] {
  return [...unsigned(items.length), ...items.flat()];
}

export function label(text: string): number[] {
  const bytes = new TextEncoder().encode(text);
  return [...unsigned(bytes.length), ...bytes];
}

export function section(id: number, items: number[][]): number[] {
  const body = vector(items);
  return [id, ...unsigned(body.length), ...body];
}

export function concat(parts: ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Reads bytes that have been validated. */
export class Cursor {
  constructor(
    private readonly bytes: Uint8Array,
    public at: number,
  ) {}

  unsigned(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 0x80) {
      const byte = this.bytes[this.at++] ?? 0;
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
  }
}
