/** The built site on loopback, and Chromium to look at it. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join } from "node:path";

import { type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";

import { ROOT } from "../../js/test/support.js";

/** Not the root, to show that the site works under any path. */
const BASE = "/some/where/";
const DIST = join(ROOT, "host/playground/dist");
const PATIENCE_MS = 120_000;

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** These keep Chromium from making requests of its own. */
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function findChromium(): string {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  if (found === undefined) throw new Error("chromium is not on PATH; run `make tools`");
  return found;
}

export interface Site {
  url: string;
  /** The bodies that have been served, by path. */
  served: Map<string, Buffer>;
  /** Opens the site in a new profile. Fails afterwards if the page threw, or asked for anything outside the site. */
  visit: (fragment: string, use: (page: Page) => Promise<void>, options?: BrowserContextOptions) => Promise<void>;
  close: () => Promise<void>;
}

export async function openSite(): Promise<Site> {
  const served = new Map<string, Buffer>();
  const server = createServer(({ url = "" }, response) => {
    const { pathname } = new URL(url, "http://localhost");
    const file = pathname.startsWith(BASE) ? pathname.slice(BASE.length) || "index.html" : "outside";
    readFile(join(DIST, file)).then(
      (body) => {
        served.set(file, body);
        response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" }).end(body);
      },
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}`;
  const browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });

  const visit: Site["visit"] = async (fragment, use, options) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, permissions, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      const own = request.url().startsWith(url) || /^(blob|data):/.test(request.url());
      if (!own || request.method() !== "GET") faults.push(`${request.method()} ${request.url()}`);
    });
    try {
      const page = await context.newPage();
      await page.goto(url + fragment);
      await settled(page);
      await use(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  };
  const close = async (): Promise<void> => {
    await browser.close();
    server.close();
  };
  return { url, served, visit, close };
}

/** Waits until the results, and any open explanation, are up to date. */
export async function settled(page: Page): Promise<void> {
  await page.locator('.results[aria-busy="false"]:not(:has([aria-busy="true"]))').waitFor();
}

/** Replaces the text of the editor that is shown, through the clipboard. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.locator(".cm-content:visible").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
  // Leaving the editor sends its text at once.
  await page.locator(".cm-content:visible").blur();
  await settled(page);
}

export async function drop(page: Page, files: Record<string, Buffer>): Promise<void> {
  const encoded = Object.entries(files).map(([name, bytes]) => [name, bytes.toString("base64")] as const);
  const dataTransfer = await page.evaluateHandle((given) => {
    const transfer = new DataTransfer();
    for (const [name, base64] of given) {
      transfer.items.add(new File([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))], name));
    }
    return transfer;
  }, encoded);
  await page.locator(".cm-content:visible").dispatchEvent("drop", { dataTransfer });
}

/** Waits for an element with this text. */
export async function shows(page: Page, selector: string, hasText: string | RegExp): Promise<void> {
  await page.locator(selector, { hasText }).first().waitFor();
  await settled(page);
}

/** Each verdict as its badge and its name, indented by its depth in the tree. */
export function verdicts(page: Page): Promise<string[]> {
  return page.locator(".card, .plan tbody tr:not(.opened)").evaluateAll((rows) =>
    rows.map((row) => {
      let indent = "";
      for (let item = row.closest("li"); (item = item?.parentElement?.closest("li") ?? null);) indent += "  ";
      return `${indent}${row.querySelector(".badge")?.textContent ?? ""} ${row.querySelector(".name strong")?.textContent ?? ""}`;
    }),
  );
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name });
}

export function clipboard(page: Page): Promise<string> {
  return page.evaluate(() => navigator.clipboard.readText());
}
