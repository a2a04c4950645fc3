/** Takes Secret data out of parsed values. Keys stay, so that verdicts and rules mostly come out the same. */

import { isLosslessNumber } from "lossless-json";

import { isRecord, stringAt } from "../json.js";

/** It is also valid base64. */
export const REDACTED = "REDACTED";

/** Secret wherever they are: a composite's, and a copy of a whole object as it was applied. */
const SECRET_KEY =
  /^(connection_?details|credential_?data|stringData)$|\/last-applied|^kapp\.k14s\.io\/original$|^objectset\.rio\.cattle\.io\/applied$/i;

/** A manifest or a request inside a string. */
const EMBEDDED =
  /kind[\\"']*\s*:\s*[\\"']*Secret(List)?\b|(connection_?details|credential_?data|stringData)[\\"']*\s*:|PRIVATE KEY-----/i;

/** What a Secret, or a reference to one, may show. Any other field is taken to be data, misspelt ones too. */
const PUBLIC_FIELDS = new Set(
  "apiVersion kind type immutable controller blockOwnerDeletion condition conditions status".split(" "),
);

/** These belong to a reference. Beside `data` or `stringData` they are a key that has lost its indentation. */
const REFERENCE_FIELDS = new Set("apiGroup group version name namespace key optional uid resource ordinal".split(" "));

const PUBLIC_METADATA =
  /^(name|generateName|namespace|uid|resourceVersion|generation|labels|finalizers|ownerReferences|managedFields|selfLink|\w+Timestamp|deletionGracePeriodSeconds)$/;

/** Under these, an object with no `kind` may be a Secret. */
const HOLDERS = new Set(["resource", "requestObject", "responseObject"]);

/** A shorter value would match by chance. */
const SHORTEST_COPY = 8;

function decoded(text: string): string {
  try {
    return atob(text);
  } catch {
    return text;
  }
}

function hasData(value: unknown): boolean {
  return isRecord(value) && ("data" in value || "stringData" in value);
}

function mapChildren(value: unknown, change: (child: unknown, key: string) => unknown): unknown {
  if (Array.isArray(value)) return value.map((child) => change(child, ""));
  if (!isRecord(value) || isLosslessNumber(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, change(child, key)]));
}

export class Redactor {
  /** How many values were replaced. */
  count = 0;
  readonly #secrets = new Set<string>();

  /** Replaces the values that are secret by where they sit. */
  redact(document: unknown): unknown {
    const kindless = isRecord(document) && !("kind" in document);
    const bare = kindless
      ? mapChildren(document, (child, key) => (key === "credentials" ? this.#blank(child) : child))
      : document;
    return this.#walk(bare, true);
  }

  /** Replaces strings that hold a copy of a value that `redact` took out. */
  scrub(value: unknown): unknown {
    if (typeof value !== "string") return mapChildren(value, (child) => this.scrub(child));
    for (const secret of this.#secrets) if (value.includes(secret)) return this.#blank(value, false);
    return value;
  }

  /** `listed` is whether an object in this place may be a Secret without saying so, as in a raw list. */
  #walk(value: unknown, listed: boolean): unknown {
    if (typeof value === "string") return EMBEDDED.test(value) ? this.#blank(value, false) : value;
    if (Array.isArray(value)) return value.map((item) => this.#walk(item, listed));
    const kind = stringAt(value, "kind").trim().toLowerCase();
    if (kind === "secret") return this.#secret(value);
    // No other kind of the core group has `data`, so this is a Secret whose kind is misspelt or cut off.
    const misnamed = stringAt(value, "apiVersion") === "v1" && kind !== "configmap";
    if (((listed && !kind) || misnamed) && hasData(value)) return this.#secret(value);
    const aboutSecret = stringAt(value, "identifier", "kind") === "Secret";
    return mapChildren(value, (child, key) => {
      if (SECRET_KEY.test(key) || (kind === "config" && key === "users"))
        return this.#blank(child, typeof child !== "string");
      if (aboutSecret && /^(drift|diff)Details$/.test(key)) return this.#blank(child, false);
      const inList = (key === "items" || key === "object") && ["", "list", "secretlist"].includes(kind);
      return this.#walk(child, HOLDERS.has(key) || (inList && (listed || kind !== "")));
    });
  }

  #secret(secret: unknown): unknown {
    const metadata = (child: unknown, key: string): unknown =>
      PUBLIC_METADATA.test(key) ? this.#walk(child, false) : this.#blank(child, key !== "annotations");
    const isPublic = (key: string): boolean =>
      PUBLIC_FIELDS.has(key) || key.endsWith("Time") || (REFERENCE_FIELDS.has(key) && !hasData(secret));
    return mapChildren(secret, (child, key) => {
      if (key === "metadata") return mapChildren(child, metadata);
      return isPublic(key) ? this.#walk(child, false) : this.#blank(child, /data$/i.test(key));
    });
  }

  #blank(value: unknown, remember = true): unknown {
    if (value === null || value === "" || value === REDACTED) return value;
    // In YAML, `{password:abc}` is one key with no value.
    if (isRecord(value) && Object.entries(value).some(([key, child]) => child === null && key.includes(":")))
      return this.#blank(JSON.stringify(value), false);
    if (typeof value === "object" && !isLosslessNumber(value))
      return mapChildren(value, (child) => this.#blank(child, remember));
    this.count++;
    if (remember && typeof value === "string") {
      for (const form of [value, decoded(value).trim()]) if (form.length >= SHORTEST_COPY) this.#secrets.add(form);
    }
    return REDACTED;
  }
}
