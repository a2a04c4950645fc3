import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";

import type { Page } from "playwright-core";

import { command } from "../../../js/test/support.js";
import { button, clipboard, settled, shows, type Site, verdicts } from "../browser.js";

/** By title: the headline, the first verdicts, and a highlighted line. */
const EXAMPLES: Record<string, [string, string[], string]> = {
  "A whole app": ["of 28 objects ready", ["Failed search", "Failed import"], "ProgressDeadlineExceeded"],
  "Your own rules": ["2 of 4 objects ready", ["Failed events", "Progressing reports", "Ready orders"], "ReadOnly"],
  "One Work behind": [
    "1 of 3 Works holds the binding back",
    [
      "Not yet shop-east-5d1c7a2e",
      "  Blocking shop-1",
      "  Not blocking shop-2",
      "  Not blocking shop-work",
      "Not available api",
    ],
    "SomeManifestsAreNotAvailable",
  ],
  "A CRD name conflict": ["Give up", ["Error gadgets.shop.example.com", "False NamesAccepted"], "ShortNamesConflict"],
  "Three Machines": [
    "1 of 3 conditions",
    ["Ready=False worker-2", "Ready=Unknown worker-3", "Ready=True worker-1"],
    "NotHealthy",
  ],
  "A pull plan": [
    "2 CRDs to write",
    [
      "skip queues.mq.example.com",
      "install backups.db.example.com",
      "update databases.db.example.com",
      "skip caches.kv.example.com",
      "Not ready messaging",
      "Ready storage",
    ],
    "globex",
  ],
  "A composite": [
    "2 of 4 parts ready",
    ["Failed shop", "  Failed database", "  Progressing dns", "  Ready bucket"],
    "quota exceeded",
  ],
  "A stuck rollout": [
    "6 of 9 objects ready",
    [
      "Failed search",
      "  Progressing search-8477898d4b",
      "    Failed search-8477898d4b-kzwtx",
      "  Ready search-587d696c87",
    ],
    "ProgressDeadlineExceeded",
  ],
};

/** Saves every pane, and runs the copied command line on the files. */
async function runCopied(page: Page): Promise<unknown> {
  const cwd = mkdtempSync(join(tmpdir(), "kverdict-"));
  for (const tab of await page.locator(".input .tabs button").all()) {
    await tab.click();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
    await download.saveAs(join(cwd, download.suggestedFilename()));
  }
  await page.locator(".command button").click();
  await shows(page, ".command button", "Copied");
  const env = { PATH: `${dirname(command())}${delimiter}${process.env.PATH ?? ""}` };
  const { stdout, stderr } = spawnSync("sh", ["-c", `${await clipboard(page)} -o json`], {
    cwd,
    env,
    encoding: "utf8",
  });
  rmSync(cwd, { recursive: true });
  assert.equal(stderr, "");
  return JSON.parse(stdout);
}

export function gallery(site: Site): void {
  test("the page opens on a judged example, without fetching the transpiler", () =>
    site.visit("", async (page) => {
      await shows(page, "h2", "6 of 9 objects ready");
      assert.equal([...site.served.keys()].filter((file) => file.endsWith(".wasm")).length, 1);
    }));

  test("each example in the gallery is judged and explained", () =>
    site.visit("", async (page) => {
      for (const [title, [headline, rows, line]] of Object.entries(EXAMPLES)) {
        await button(page, "Examples").click();
        assert.equal(await page.locator(".gallery button").count(), Object.keys(EXAMPLES).length);
        await button(page, title).click();
        await shows(page, "h2", headline);
        assert.deepEqual((await verdicts(page)).slice(0, rows.length), rows);
        await page.locator(".input .tabs button").first().click();
        await shows(page, ".cm-decided", line);
      }
    }));

  test("the copied command line prints what the JSON view shows", () =>
    site.visit("#example=rules", async (page) => {
      const changes: Record<string, () => Promise<unknown>> = {
        status: () => page.getByLabel("--profile").selectOption("kstatus"),
        summarize: () => page.getByLabel("--types").fill("NodeHealthy,It's odd"),
        pull: async () => {
          await button(page, "More options").click();
          await page.getByLabel("--now").fill("2030-01-01T00:00:00Z");
        },
        composite: () => page.getByLabel("--ttl").fill("5m"),
      };
      for (const [policy, change] of Object.entries(changes)) {
        await page.locator("nav button", { hasText: policy }).click();
        await change();
        await settled(page);
        await button(page, /^JSON$/).click();
        assert.deepEqual(await runCopied(page), JSON.parse(await page.locator(".json").innerText()), policy);
      }
    }));

  test("a count filters the verdicts, and choosing one highlights its fields", () =>
    site.visit("", async (page) => {
      await button(page, "2 Failed").click();
      assert.deepEqual(await verdicts(page), ["Failed search", "Failed search-8477898d4b-kzwtx"]);
      await button(page, /kzwtx/).click();
      await shows(page, ".why", "Kubernetes's own kinds");
      await shows(page, ".cm-decided", "ImagePullBackOff");
    }));
}
