import type { JSX } from "preact";

/** Text from objects and components can be of any length, and laying out megabytes would freeze the page. */
export function clip(text: string, longest = 2000): string {
  return text.length > longest ? `${text.slice(0, longest)}… (cut short)` : text;
}

/** A message, with what it has between backticks set as code. Nothing else in it is markup. */
export function Prose({ text }: { text: string }): JSX.Element {
  const parts = clip(text).split(/`([^`]+)`/);
  return (
    <>
      {parts.map((part, index) =>
        index % 2 === 1 ? (
          <code key={index} class="quoted">
            {part}
          </code>
        ) : (
          part
        ),
      )}
    </>
  );
}
