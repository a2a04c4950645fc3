import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { type Flag, FLAGS } from "../flags.js";
import type { Workspace } from "../workspace.js";

interface ControlProps {
  flag: Flag;
  value: string;
  onValue: (value: string) => void;
}

function Control({ flag: { choices, toggle, hint }, value, onValue }: ControlProps): JSX.Element {
  if (toggle) {
    return (
      <input
        type="checkbox"
        checked={value !== ""}
        onChange={(event) => onValue(event.currentTarget.checked ? "true" : "")}
      />
    );
  }
  if (!choices) {
    const size = Math.min(Math.max(value.length, hint?.length ?? 0, 8), 32);
    return (
      <input
        {...{ value, size }}
        placeholder={hint}
        spellcheck={false}
        autocapitalize="off"
        onInput={(event) => onValue(event.currentTarget.value)}
      />
    );
  }
  return (
    <select value={value || choices[0]} onChange={(event) => onValue(event.currentTarget.value)}>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {choice || "default"}
        </option>
      ))}
    </select>
  );
}

interface Props {
  workspace: Workspace;
  onFlag: (name: string, value: string) => void;
}

export function Options({ workspace: { policy, flags }, onFlag }: Props): JSX.Element {
  const [all, setAll] = useState(FLAGS[policy].some(({ name, main }) => !main && flags[name]));
  return (
    <div class="options" role="group" aria-label="Options">
      {FLAGS[policy]
        .filter(({ name, main }) => all || main || flags[name])
        .map((flag) => (
          <label key={flag.name}>
            <code>--{flag.name}</code>
            <Control flag={flag} value={flags[flag.name] ?? ""} onValue={(value) => onFlag(flag.name, value)} />
          </label>
        ))}
      <button class="quiet" aria-expanded={all} onClick={() => setAll(!all)}>
        {all ? "Fewer" : "More"} options
      </button>
    </div>
  );
}
