/** What users stored with a release still opens. */

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { Policy } from "kverdict";

import { fixture, fixturePath } from "./support.js";

test("each release's component and rules still answer", async () => {
  const releases = readdirSync(fixturePath("compat"));
  assert.notEqual(releases.length, 0);
  const broker = { apiVersion: "queue.example.com/v1", kind: "Broker", spec: {}, status: { mode: "SplitBrain" } };
  for (const release of releases) {
    const policy = await Policy.fromBytes(fixture(`compat/${release}/component.wasm.gz`), { deadlineMs: 120_000 });
    const ruled = await policy.withRules(fixture(`compat/${release}/rules.yaml`).toString());
    assert.equal((await ruled.status(broker)).reason, "RuleFailed", release);
    await policy.close();
  }
});
