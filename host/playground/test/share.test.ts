/** What a share link keeps, and what it leaves out. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { Policy } from "kverdict";

import { fixture, INPUTS } from "../../js/test/support.js";
import { clean } from "../src/share/clean.js";

const reader = await Policy.builtin({ deadlineMs: 120_000 });

const PLAIN = "hunter2-hunter2";
const CODED = btoa(PLAIN);
const SECRET = { apiVersion: "v1", kind: "Secret", metadata: { name: "db" }, data: { password: CODED } };
const BARE = { metadata: SECRET.metadata, data: SECRET.data };

async function shared(objects: string): Promise<string | undefined> {
  return (await clean(reader, { policy: "status", texts: { objects }, flags: {} })).workspace.texts.objects;
}

function thing(fields: object): object {
  return { apiVersion: "example.com/v1", kind: "Thing", ...fields };
}

const REDACTED: Record<string, unknown> = {
  data: SECRET,
  stringData: { ...SECRET, data: undefined, stringData: { password: PLAIN } },
  "a misspelt field": { ...SECRET, data: undefined, stringdata: { password: PLAIN } },
  "data under metadata": { ...SECRET, data: undefined, metadata: BARE },
  "a key with its value in it": { ...SECRET, data: { [`password:${CODED}`]: null } },
  "a key that lost its indentation": { ...SECRET, data: null, key: PLAIN },
  "a kind that is cut off": { ...SECRET, kind: "Secre" },
  "a composed resource with no kind": { desired: { resources: { db: { resource: BARE } } } },
  "an audit event": { apiVersion: "audit.k8s.io/v1", kind: "Event", requestObject: BARE },
  "any annotation of a Secret": { ...SECRET, data: {}, metadata: { annotations: { copy: CODED } } },
  "a list": { apiVersion: "v1", kind: "List", items: [SECRET] },
  "a raw list": { apiVersion: "v1", kind: "SecretList", items: [BARE] },
  "a watch event": { type: "DELETED", object: SECRET },
  "a Work's manifest": thing({ spec: { workload: { manifests: [SECRET] } } }),
  "a last-applied annotation": thing({
    metadata: { annotations: { "kubectl.kubernetes.io/last-applied-configuration": PLAIN } },
  }),
  "a manifest in a string": thing({ spec: { template: `kind: Secret\ndata:\n  password: ${CODED}` } }),
  "JSON in JSON in a string": thing({ spec: { text: JSON.stringify(JSON.stringify(SECRET)) } }),
  "a drift in a Work": thing({
    status: [{ identifier: { kind: "Secret" }, driftDetails: { observedDrifts: [{ valueInHub: CODED }] } }],
  }),
  "a drift in a binding": thing({ status: [{ kind: "Secret", observedDrifts: [{ valueInMember: CODED }] }] }),
  "a copy elsewhere": [thing({ spec: { url: `postgres://app:${PLAIN}@db` } }), SECRET],
  credentials: { observed: {}, credentials: { db: { credentialData: { data: { password: CODED } } } } },
  "connection details": { observed: { composite: { connectionDetails: { password: CODED } } } },
  "connection details in snake case": { desired: { resources: { db: { connection_details: { password: CODED } } } } },
  "a required Secret": { observed: {}, requiredResources: { db: { items: [{ resource: SECRET }] } } },
  "a kubeconfig": { apiVersion: "v1", kind: "Config", users: [{ user: { token: PLAIN } }] },
};

for (const [place, value] of Object.entries(REDACTED)) {
  test(`a secret is replaced in ${place}`, async () => {
    const text = await shared(JSON.stringify(value));
    assert.match(text ?? "", /REDACTED/);
    assert.ok(!text?.includes(PLAIN) && !text?.includes(CODED), text);
  });
}

test("comments and terminal lines are left out", async () => {
  const text = await shared(
    `$ kubectl create secret generic db --from-literal=p=${PLAIN}\napiVersion: v1 # ${PLAIN}\nkind: Pod\n`,
  );
  assert.equal(text, "apiVersion: v1\nkind: Pod\n");
});

test("text that is not objects is left out whole", async () => {
  const refused = INPUTS.filter(({ hides }) => hides).map(({ file }) => fixture(`input/${file}`).toString());
  const twoKinds = JSON.stringify(SECRET).replace(/}$/, ',"kind":"ConfigMap"}');
  for (const text of [PLAIN, `password: ${PLAIN}`, JSON.stringify(SECRET.data), twoKinds, ...refused])
    assert.equal(await shared(text), undefined, text);
});

test("a reference to a Secret is kept", async () => {
  const text = JSON.stringify(
    thing({ spec: { from: { kind: "Secret", name: "db", key: "password", optional: true } } }),
    null,
    2,
  );
  assert.equal(await shared(text), `${text}\n`);
});

test("numbers, and strings that look like other types, keep their meaning", async () => {
  const text =
    'kind: A\nspec: {a: 1.0, b: 9007199254740993, c: "1", d: "yes", e: "null", f: "2026-01-01", g: 1e3, h: "0o7"}';
  assert.deepEqual(await reader.read((await shared(text)) ?? ""), await reader.read(text));
});

test("each shared input file keeps its verdicts", async () => {
  const judged = async (text: string): Promise<unknown> =>
    reader.statusAll((await reader.read(text)).map(({ json }) => json));
  for (const { file, equals } of INPUTS) {
    const text = fixture(`input/${file}`).toString();
    if (equals !== undefined && !text.includes("\0"))
      assert.deepEqual(
        await judged((await shared(text)) ?? assert.fail(`${file} is left out`)),
        await judged(text),
        file,
      );
  }
});
