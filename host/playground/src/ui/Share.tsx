import type { Policy } from "kverdict";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Example } from "../examples.js";
import { plural } from "../pictures/picture.js";
import { messageOf } from "../problem.js";
import { encode } from "../share/link.js";
import type { Workspace } from "../workspace.js";
import { CopyButton } from "./buttons.js";
import { Dialog } from "./Dialog.js";
import { Icon } from "./Icon.js";

/** Chat and mail programs begin to cut links at about this length. */
const LONG_LINK = 8000;

interface Props {
  builtin: Promise<Policy>;
  workspace: Workspace;
  example: Example | undefined;
  /** The name of a dropped component. */
  component: string | undefined;
  onClose: () => void;
}

interface Link {
  url?: string;
  notes: string[];
}

async function makeLink({ builtin, workspace, example }: Props): Promise<Link> {
  const page = location.origin + location.pathname;
  if (example) return { url: `${page}#example=${example.id}`, notes: [] };
  const { clean } = await import("../share/clean.js");
  const { workspace: shared, redacted, unread } = await clean(await builtin, workspace);
  const url = `${page}#state=${await encode(shared)}`;
  const notes = unread.map(
    (title) => `${title}: left out, since text that cannot be read as objects or rules could hide a secret.`,
  );
  if (redacted > 0)
    notes.push(
      `${plural(redacted, "value")} that may be secret ${redacted === 1 ? "was" : "were"} replaced with REDACTED.`,
    );
  if (url.length > LONG_LINK)
    notes.push(`It has ${plural(url.length, "character")}, and some programs cut long links.`);
  return { url, notes };
}

export function Share(props: Props): JSX.Element {
  const [link, setLink] = useState<Link>();
  useEffect(
    () =>
      void makeLink(props).then(setLink, (error: unknown) =>
        setLink({ notes: [`There is no link: ${messageOf(error)}`] }),
      ),
    [],
  );
  const notes = [
    ...(link?.notes ?? []),
    ...(props.component === undefined ? [] : [`${props.component} is not in the link.`]),
  ];
  return (
    <Dialog title="Share" onClose={props.onClose}>
      <p class="lead">
        The link holds your input after its <code>#</code>, which browsers never send to a server. Secret data and
        comments are left out. Anyone with the link can read the rest.
      </p>
      {!link && <p role="status">Making the link…</p>}
      {link?.url !== undefined && (
        <div class="link">
          <input readOnly aria-label="Link" value={link.url} onFocus={(event) => event.currentTarget.select()} />
          <CopyButton text={link.url} label="Copy link" style="primary" />
        </div>
      )}
      {notes.map((note) => (
        <div key={note} class="notice waiting">
          <Icon name="alert" />
          <p>{note}</p>
        </div>
      ))}
    </Dialog>
  );
}
