/** The built-in component, as scripts/build.ts writes it. */

import type { Instantiate } from "../worker/instance.js";

export const instantiate: Instantiate;
export const cores: [string, URL][];
export const digest: string;
