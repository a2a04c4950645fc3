import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** How many of `total` rows to draw, and a button for more. Drawing thousands at each keystroke would stall typing. */
export function usePages(total: number, page: number): [number, JSX.Element | false] {
  const [shown, setShown] = useState(page);
  const more = total > shown && (
    <button class="plain more" onClick={() => setShown(shown * 2)}>
      Show {Math.min(shown, total - shown).toLocaleString("en")} more of {total.toLocaleString("en")}
    </button>
  );
  return [shown, more];
}
