import { type ComponentChildren, Fragment, type JSX } from "preact";

import { flatten, type Row, type Section } from "../pictures/picture.js";
import { Explanation } from "./Explanation.js";
import { Badge, Icon } from "./Icon.js";
import { clip, Prose } from "./text.js";
import { usePages } from "./usePages.js";
import type { Selection } from "./useSelection.js";

const PAGE = 60;

export function Name({ row: { kind, name, namespace } }: { row: Row }): JSX.Element {
  return (
    <span class="name">
      {kind && <span class="kind">{clip(kind)} </span>}
      <strong>{clip(name)}</strong>
      {namespace && <span class="namespace"> in {clip(namespace)}</span>}
    </span>
  );
}

interface RowProps {
  row: Row;
  selection: Selection;
}

/** A button if the row has an explanation to open. */
function Choice({ row, selection, children }: RowProps & { children: ComponentChildren }): JSX.Element {
  if (!row.why) return <div class="row">{children}</div>;
  return (
    <button class="row" aria-expanded={row.id === selection.id} onClick={() => selection.toggle(row)}>
      {children}
      <Icon name="chevron" />
    </button>
  );
}

function Tree({
  rows,
  visible,
  selection,
}: {
  rows: Row[];
  visible: Set<Row>;
  selection: Selection;
}): JSX.Element | null {
  const drawn = rows.filter((row) => visible.has(row));
  if (drawn.length === 0) return null;
  return (
    <ul class="tree">
      {drawn.map((row) => (
        <li key={row.id}>
          <div class={row.id === selection.id ? "card chosen" : "card"}>
            <Choice {...{ row, selection }}>
              <Badge of={row} />
              <Name row={row} />
              {(row.reason || row.message) && (
                <span class="detail">
                  {row.reason && <code class="reason">{clip(row.reason)}</code>} <Prose text={row.message} />
                </span>
              )}
            </Choice>
            {row.id === selection.id && <Explanation why={selection.why} />}
          </div>
          <Tree rows={row.children ?? []} {...{ visible, selection }} />
        </li>
      ))}
    </ul>
  );
}

function Table({ rows, columns, selection }: { rows: Row[]; columns: string[]; selection: Selection }): JSX.Element {
  return (
    <table class="plan">
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <Fragment key={row.id}>
            <tr class={row.id === selection.id ? "chosen" : undefined}>
              <td>
                <Badge of={row} />
              </td>
              <td>
                <Choice {...{ row, selection }}>
                  <Name row={row} />
                </Choice>
              </td>
              <td>
                <code>{clip(row.reason)}</code>
              </td>
              {row.cells?.map((cell, index) => (
                <td key={index}>{clip(cell)}</td>
              ))}
            </tr>
            {row.id === selection.id && (
              <tr class="chosen opened">
                <td colSpan={columns.length}>
                  <Explanation why={selection.why} />
                </td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

export function SectionView({
  section: { title, rows, columns },
  selection,
}: {
  section: Section;
  selection: Selection;
}): JSX.Element {
  const all = flatten(rows);
  const [shown, more] = usePages(all.length, PAGE);
  const visible = all.slice(0, shown);
  return (
    <div class="section">
      {title && <h3>{title}</h3>}
      {columns ? (
        <Table rows={visible} {...{ columns, selection }} />
      ) : (
        <Tree visible={new Set(visible)} {...{ rows, selection }} />
      )}
      {more}
    </div>
  );
}
