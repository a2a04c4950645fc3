/** Writes values back as text, with every number as it was spelt. */

import type { Found } from "kverdict";
import { type DuplicateKeyInfo, isLosslessNumber, parse, stringify } from "lossless-json";
import { type ScalarTag, stringify as toYaml } from "yaml";

const NUMBER: ScalarTag = {
  tag: "tag:yaml.org,2002:float",
  default: true,
  identify: isLosslessNumber,
  resolve: (text) => text,
  stringify: ({ value }) => String(value),
};

/** The last of a repeated key counts. A second `kind` is thrown on, since it could hide that the first was Secret. */
export function parseAll(found: Found[]): unknown[] {
  const onDuplicateKey = ({ key, newValue }: DuplicateKeyInfo): unknown => {
    if (key === "kind") throw new SyntaxError("`kind` appears twice");
    return newValue;
  };
  return found.map(({ json }) => parse(json, null, { onDuplicateKey }));
}

export function printJson(documents: unknown[]): string {
  return documents.map((each) => `${stringify(each, null, 2) ?? ""}\n`).join("");
}

export function printYaml(documents: unknown[]): string {
  const options = {
    compat: "yaml-1.1",
    customTags: [NUMBER],
    indentSeq: false,
    lineWidth: 0,
    aliasDuplicateObjects: false,
  };
  return documents.map((each) => toYaml(each, options)).join("---\n");
}
