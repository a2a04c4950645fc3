/** A user's own component, friendly or not. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { type Limits, Policy, type PolicyErrorKind } from "kverdict";

import { configMap, fixture } from "./support.js";

const PATIENT = { deadlineMs: 120_000 };
const HASTY = { deadlineMs: 3000 };

function load(name: string, limits: Partial<Limits> = PATIENT): Promise<Policy> {
  return Policy.fromBytes(fixture(`components/${name}.wasm`), limits);
}

test("a component gives its own verdicts, gzipped or not, and may lack interfaces", async () => {
  const plain = await load("fixed");
  const packed = await Policy.fromBytes(gzipSync(fixture("components/fixed.wasm")), PATIENT);
  assert.equal(packed.digest, plain.digest);
  assert.equal((await packed.status("{}")).message, "fixed verdict 0000");
  assert.deepEqual([plain.exports("status#judge"), plain.exports("fleet#fold")], [true, false]);
  await assert.rejects(plain.fleet([]), { kind: "not-exported", message: /kverdict:policy\/fleet@0.1.0#fold/ });
});

test("the whole built-in component passes the checks that a user's must", async () => {
  const [own, builtin] = [
    await Policy.fromBytes(fixture("../host/rust/kverdict.wasm"), PATIENT),
    await Policy.builtin(PATIENT),
  ];
  assert.equal(own.digest, builtin.digest);
  assert.deepEqual(await own.status(configMap("a")), await builtin.status(configMap("a")));
});

const STOPPED: [string, Partial<Limits>, PolicyErrorKind, RegExp][] = [
  ["loop", HASTY, "deadline", /time limit of 3s/],
  ["trap", PATIENT, "trap", /crashed/],
  ["stack", PATIENT, "stack-overflow", /stack/],
  ["memory", { ...PATIENT, memoryBytes: 64 * 2 ** 20 }, "trap", /memory limit of 64 MiB/],
  ["enormous", PATIENT, "result-size", /128 MiB/],
  ["overlapping", PATIENT, "result-size", /128 MiB/],
];

for (const [name, limits, kind, message] of STOPPED) {
  test(`${name}.wasm is stopped, and the next call works`, async () => {
    const policy = await load(name, limits);
    await assert.rejects(policy.statusAll([configMap("a")]), { kind, message, stopped: true });
    assert.equal((await policy.status(configMap("~"))).reason, "Fixed");
    await policy.close();
  });
}

test("composite recovers after a trap", async () => {
  const policy = await load("composite-trap");
  await assert.rejects(policy.composite({}), { kind: "trap" });
  assert.match(JSON.stringify((await policy.composite({ meta: { tag: "~" } })).response), /fixed verdict/);
});

const REFUSED: [string, PolicyErrorKind, RegExp][] = [
  ["imports", "imports", /`wall-clock`/],
  ["other-types", "other-types", /status@0.1.0#judge`/],
  ["start-loop", "deadline", /time limit/],
  ["start-trap", "trap", /crashed/],
  ["start-stack", "stack-overflow", /stack/],
];

for (const [name, kind, message] of REFUSED) {
  test(`${name}.wasm is refused`, () => assert.rejects(load(name, HASTY), { kind, message }));
}

test("an enum with one other case is other types", async () => {
  const renamed = fixture("components/fixed.wasm").toString("latin1").replaceAll("suspended", "hibernate");
  await assert.rejects(Policy.fromBytes(Buffer.from(renamed, "latin1"), PATIENT), { kind: "other-types" });
});

test("what is not a whole component is refused", async () => {
  const whole = fixture("components/fixed.wasm");
  const files: [Uint8Array, RegExp][] = [
    [Buffer.from("kind: Pod"), /does not start as WebAssembly/],
    [Buffer.from("\0asm\x01\0\0\0"), /core module/],
    [whole.subarray(0, 500), /not a WebAssembly component: \w/],
    [gzipSync(whole).subarray(0, 500), /not a WebAssembly component: \w/],
  ];
  for (const [bytes, message] of files)
    await assert.rejects(Policy.fromBytes(bytes), { kind: "not-component", message });
});

test("a memory limit below the component's own start is refused", () =>
  assert.rejects(Policy.builtin({ memoryBytes: 2 ** 16 }), { kind: "memory" }));
