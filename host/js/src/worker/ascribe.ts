/**
 * Wraps a component in one that exports its functions again, with the WIT package's types ascribed to them.
 * The wrapper is valid only if the types agree, so jco's validator does the comparing.
 */

import { FUNCTIONS } from "../generated/functions.js";
import type { FunctionName, Shape } from "../shape.js";
import { concat, HEADER_BYTES, label, section, unsigned, vector } from "./binary.js";

// The codes of the component model's binary format.
const SECTION = { component: 4, instance: 5, alias: 6, type: 7, export: 11 };
const SORT = { func: 1, type: 3, instance: 5 };
const PRIMITIVE = { bool: 0x7f, u8: 0x7d, u32: 0x79, s64: 0x78, u64: 0x77, string: 0x73, json: 0x73 };
const DEFINED = { record: 0x72, list: 0x70, enum: 0x6d, option: 0x6b, result: 0x6a, func: 0x40 };

class Wrapper {
  readonly sections = [section(SECTION.instance, [[0, 0, ...vector([])]])];
  readonly #counts = { func: 0, type: 0, instance: 1 };

  ascribe(exported: string, name: FunctionName): void {
    const { params, result, ...wit } = FUNCTIONS[name];
    const func = this.#alias("func", this.#alias("instance", 0, exported), wit.name);
    const labelled = params.map(([param, shape]) => [...label(param), ...this.#valueType(shape)]);
    const type = this.#define([DEFINED.func, ...vector(labelled), 0, ...this.#valueType(result)]);
    this.#export("func", func, [1, SORT.func, ...unsigned(type)]);
  }

  #valueType(shape: Shape): number[] {
    if (typeof shape === "string") return [PRIMITIVE[shape]];
    const defined = this.#define(this.#definition(shape));
    // An exported function may only use records and enums that are exported too.
    const index = "fields" in shape || "cases" in shape ? this.#export("type", defined, [0]) : defined;
    // An index is signed here, to tell it from a primitive.
    const bytes = unsigned(index);
    return (bytes.at(-1) ?? 0) < 0x40 ? bytes : [...bytes.map((byte) => byte | 0x80), 0];
  }

  #definition(shape: Exclude<Shape, string>): number[] {
    if ("list" in shape) return [DEFINED.list, ...this.#valueType(shape.list)];
    if ("option" in shape) return [DEFINED.option, ...this.#valueType(shape.option)];
    if ("ok" in shape) return [DEFINED.result, 1, ...this.#valueType(shape.ok), 1, ...this.#valueType(shape.err)];
    if ("cases" in shape) return [DEFINED.enum, ...vector(shape.cases.map(({ wit }) => label(wit)))];
    return [
      DEFINED.record,
      ...vector(shape.fields.map((field) => [...label(field.wit), ...this.#valueType(field.shape)])),
    ];
  }

  #define(type: number[]): number {
    return this.#add("type", SECTION.type, type);
  }

  #alias(sort: keyof typeof SORT, instance: number, name: string): number {
    return this.#add(sort, SECTION.alias, [SORT[sort], 0, ...unsigned(instance), ...label(name)]);
  }

  #export(sort: keyof typeof SORT, index: number, ascription: number[]): number {
    const name = label(`${sort}${index}`);
    return this.#add(sort, SECTION.export, [0, ...name, SORT[sort], ...unsigned(index), ...ascription]);
  }

  /** Returns the new item's index. */
  #add(sort: keyof typeof SORT, id: number, item: number[]): number {
    this.sections.push(section(id, [item]));
    return this.#counts[sort]++;
  }
}

/** A component that holds this one as its first item. */
function embed(component: Uint8Array): Uint8Array {
  return concat([component.subarray(0, HEADER_BYTES), [SECTION.component, ...unsigned(component.length)], component]);
}

/** Each function comes with the name under which the component exports its interface. */
export function ascribe(component: Uint8Array, functions: (readonly [string, FunctionName])[]): Uint8Array {
  const wrapper = new Wrapper();
  for (const [exported, name] of functions) wrapper.ascribe(exported, name);
  // jco cannot write glue for exported types. One level further down, and never instantiated, they are only validated.
  return embed(concat([embed(component), ...wrapper.sections]));
}
