/** The tarball, installed outside the checkout. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { fixturePath, ROOT } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "kverdict-"));
const run = (program: string, args: string[], cwd = folder): string =>
  execFileSync(program, args, { cwd, encoding: "utf8" });

before(() => {
  // Other tests are using dist/, which `prepack` would build again.
  const tarball = run(
    "npm",
    ["pack", "--silent", "--ignore-scripts", "--pack-destination", folder],
    join(ROOT, "host/js"),
  );
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  run("npm", ["install", "--silent", "--offline", `./${tarball.trim()}`]);
});
after(() => rmSync(folder, { recursive: true }));

test("the first example of the docs type-checks, gives its verdicts and lets Node exit", () => {
  const docs = readFileSync(join(ROOT, "docs/javascript.md"), "utf8");
  const [, source = "", output] = /```ts\n(.*?)```.*?```text\n(.*?)```/s.exec(docs) ?? [];
  writeFileSync(join(folder, "example.ts"), source.replace("fixtures/", `${fixturePath("")}/`));
  const types = ["--types", "node", "--typeRoots", join(ROOT, "host/node_modules/@types")];
  run(join(ROOT, "host/node_modules/.bin/tsc"), ["--strict", "--module", "nodenext", ...types, "example.ts"]);
  assert.equal(run(process.execPath, ["example.js"]), output);
});

test("it loads a user's component with no other package installed", () => {
  const script = `import { Policy } from "kverdict"; import { readFileSync } from "node:fs";
    const policy = await Policy.fromBytes(readFileSync(process.argv[1]));
    console.log((await policy.status("{}")).reason);`;
  assert.equal(
    run(process.execPath, ["--input-type=module", "-e", script, fixturePath("components/fixed.wasm")]),
    "Fixed\n",
  );
});
