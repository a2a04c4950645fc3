import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";
import type { BrowserContextOptions, Page } from "playwright-core";

import { button, paste, settled, shows, type Site } from "../browser.js";

const SCREENS: Record<string, BrowserContextOptions> = {
  light: {},
  dark: { colorScheme: "dark" },
  phone: { viewport: { width: 360, height: 740 } },
};

async function audit(page: Page, view: string): Promise<void> {
  await settled(page);
  const { violations } = await page.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] }),
  );
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${view}: ${id}: ${node.html} ${node.failureSummary ?? ""}`),
    ),
    [],
  );
  const overflowing = await page
    .locator("html, .scroll")
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
  assert.equal(overflowing, 0, `${view} scrolls sideways`);
}

export function accessibility(site: Site): void {
  for (const [screen, options] of Object.entries(SCREENS)) {
    test(`axe finds nothing in any view, and none scrolls sideways: ${screen}`, () =>
      site.visit(
        "#example=rules",
        async (page) => {
          await page.evaluate(axe.source);
          for (const policy of await page.locator("nav button").all()) {
            await policy.click();
            await button(page, "More options").click();
            await audit(page, await policy.innerText());
          }
          await paste(page, "kind: [");
          await audit(page, "an error");
          for (const dialog of ["Examples", "Share"]) {
            await button(page, dialog).click();
            await page.locator("dialog :is(.gallery, .link)").waitFor();
            await audit(page, dialog);
            await page.keyboard.press("Escape");
          }
        },
        options,
      ));
  }

  test("the keyboard alone gets through the editor to a verdict, and opens it", () =>
    site.visit("", async (page) => {
      const focused = page.locator(".row:focus", { hasText: "kzwtx" });
      for (let presses = 0; presses < 40 && (await focused.count()) === 0; presses++) await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
      await shows(page, ".card.chosen", "kzwtx");
    }));

  test("the theme can be switched", () =>
    site.visit("", async (page) => {
      const background = (): Promise<string> =>
        page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
      const light = await background();
      await button(page, "Switch between light and dark").click();
      assert.notEqual(await background(), light);
    }));
}
