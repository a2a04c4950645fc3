/** A loaded component, with one method for each function of the WIT package. */

import { isStopped, PolicyError, refusal } from "./error.js";
import type { Signatures } from "./generated/signatures.js";
import type { about, composite, established, fleet, input, pull, status, summarize, types } from "./generated/types.js";
import type { Limits } from "./limits.js";
import { Sandbox } from "./sandbox.js";
import type { FunctionName } from "./shape.js";

/** One object: parsed, or as JSON in text or bytes. Text and bytes reach the policy untouched. */
export type KubernetesObject = string | Uint8Array | object;

/** A value in a file. Its JSON stays text, since parsing it would round large integers and turn `1.0` into `1`. */
export type Found = input.Found & { json: string };

interface Settings {
  rules?: types.Source;
  now?: types.Timestamp;
  signal?: AbortSignal;
}

function json(object: KubernetesObject): types.Object {
  if (typeof object === "string") return object;
  return object instanceof Uint8Array ? own(object) : JSON.stringify(object);
}

/** A call may wait for its turn, and by then the caller may have filled its buffer with something else. */
function own(source: types.Source): types.Source {
  return source instanceof Uint8Array ? new Uint8Array(source) : source;
}

/** The same for options. What is not plain data is left for the worker to refuse. */
function snapshot(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(snapshot);
  if (typeof value !== "object" || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, snapshot(child)]));
}

/**
 * A component that is ready to be called. It runs in a worker, which the policies derived from it share.
 *
 * A call rejects with a {@link PolicyError} if the policy refuses its arguments, if the component lacks the function,
 * or if the sandbox stops it. Options that are left out take their defaults.
 */
export class Policy {
  readonly #sandbox: Sandbox;
  readonly #settings: Settings;

  private constructor(sandbox: Sandbox, settings: Settings) {
    this.#sandbox = sandbox;
    this.#settings = settings;
  }

  /** Loads the built-in component. */
  static async builtin(limits: Partial<Limits> = {}): Promise<Policy> {
    return new Policy(await Sandbox.load(undefined, limits), {});
  }

  /** Loads a component of your own, gzipped or not. It may import nothing, and export any of the interfaces. */
  static async fromBytes(component: Uint8Array | ArrayBuffer, limits: Partial<Limits> = {}): Promise<Policy> {
    return new Policy(await Sandbox.load(new Uint8Array(component).slice(), limits), {});
  }

  /** `sha256:` and the digest of the uncompressed component. */
  get digest(): string {
    return this.#sandbox.code.digest;
  }

  /** Whether the component has this function. */
  exports(name: FunctionName): boolean {
    return this.#sandbox.functions.includes(name);
  }

  /** The same component, with a user's rules file for `status`. Rejects if a rule is broken. */
  async withRules(source: types.Source): Promise<Policy> {
    const rules = own(source);
    await this.#call("status#check-rules", rules);
    return this.#with({ rules });
  }

  /** The same policy with its clock stopped at `now`. */
  at(now: Date): Policy {
    if (Number.isNaN(now.getTime())) throw new RangeError("`now` is not a valid date");
    return this.#with({ now: Math.floor(now.getTime() / 1000) });
  }

  /** The same policy, whose calls stop and reject with the signal's reason once it is aborted. */
  withSignal(signal: AbortSignal): Policy {
    return this.#with({ signal });
  }

  /** Ends the worker, after the calls that were already made. Node exits without this. */
  close(): Promise<void> {
    return this.#sandbox.close();
  }

  /** What the component says of itself. */
  about(): Promise<about.Info> {
    return this.#call("about#describe");
  }

  /** Reads the objects of a JSON or YAML file. */
  read(source: types.Source, options: Partial<input.Options> = {}): Promise<Found[]> {
    return this.#call("input#read", own(source), options) as Promise<Found[]>;
  }

  /** Is this object ready, and if not, why? */
  async status(object: KubernetesObject, options: Partial<status.Options> = {}): Promise<status.Verdict> {
    const text = json(object);
    try {
      return await this.#call("status#judge", text, this.#settings.rules, options, this.#now());
    } catch (error) {
      const { status, reason, message, rule, explanation } = await this.#blameRule(text, error);
      return { status, reason, message, rule, ...(explanation && { explanation }) };
    }
  }

  /** Judges each object alone, in one call. */
  async statusAll(objects: readonly KubernetesObject[], options: Partial<status.Options> = {}): Promise<status.Report> {
    const texts = objects.map(json);
    const judge = (some: types.Object[]): Promise<status.Report> =>
      this.#call("status#judge-all", some, this.#settings.rules, options, this.#now());
    try {
      return await judge(texts);
    } catch (error) {
      if (!isStopped(error) || this.#settings.rules === undefined) throw error;
      // One runaway rule must not cost the other objects their verdicts.
      const items: status.Item[] = [];
      for (const [index, text] of texts.entries()) {
        try {
          if (texts.length === 1) throw error;
          items.push(...(await judge([text])).items);
        } catch (alone) {
          if (alone instanceof PolicyError && alone.fault) throw refusal({ ...alone.fault, object: index });
          items.push(await this.#blameRule(text, alone));
        }
      }
      return await this.statusReport(items);
    }
  }

  /** The report on items that were judged in several calls. */
  async statusReport(items: readonly status.Item[]): Promise<status.Report> {
    const statuses = items.map((item) => item.status);
    return { ...(await this.#call("status#tally", statuses)), items: [...items] };
  }

  /** May an installer go on after applying the one CRD among `objects`? */
  async established(
    objects: readonly KubernetesObject[],
    options: Partial<established.Options> = {},
  ): Promise<established.Report> {
    return this.#call("established#step", objects.map(json), options);
  }

  /** A KubeFleet binding's status, from the binding and its Works. */
  async fleet(objects: readonly KubernetesObject[], options: Partial<fleet.Options> = {}): Promise<fleet.Report> {
    return this.#call("fleet#fold", objects.map(json), options, this.#now());
  }

  /** A summary, aggregate or mirror of the objects' conditions. */
  async summarize(
    objects: readonly KubernetesObject[],
    options: Partial<summarize.Options>,
  ): Promise<summarize.Report> {
    return this.#call("summarize#run", objects.map(json), options);
  }

  /** Which of a kbind provider's CRDs the consumer installs, updates, stamps, keeps or skips. */
  async pull(
    consumer: readonly KubernetesObject[],
    provider: readonly KubernetesObject[],
    options: Partial<pull.Options> = {},
  ): Promise<pull.Report> {
    return this.#call("pull#plan", consumer.map(json), provider.map(json), options, this.#now());
  }

  /** Answers a Crossplane `RunFunctionRequest` in proto-JSON. It may hold secrets, so no instance sees two. */
  async composite(request: KubernetesObject, options: Partial<composite.Options> = {}): Promise<composite.Report> {
    return this.#call("composite#run", json(request), options, this.#now());
  }

  /** The item for an object whose rule the sandbox stopped. Any other error is passed on. */
  async #blameRule(object: types.Object, error: unknown): Promise<status.Item> {
    const { rules } = this.#settings;
    if (!isStopped(error) || rules === undefined) throw error;
    const item = await this.#call("status#judge-stopped", object, rules, error.message);
    if (!item) throw error;
    return item;
  }

  #with(settings: Settings): Policy {
    return new Policy(this.#sandbox, { ...this.#settings, ...settings });
  }

  #now(): types.Timestamp {
    return this.#settings.now ?? Math.floor(Date.now() / 1000);
  }

  async #call<Name extends FunctionName>(
    name: Name,
    ...args: Parameters<Signatures[Name]>
  ): Promise<ReturnType<Signatures[Name]>> {
    return this.#sandbox.call(name, args.map(snapshot), this.#settings.signal) as Promise<ReturnType<Signatures[Name]>>;
  }
}
