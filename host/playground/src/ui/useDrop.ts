import { useLayoutEffect, useState } from "preact/hooks";

/** Takes files that are dropped anywhere on the page. Returns whether some are being held over it. */
export function useDrop(onFiles: (files: File[]) => void): boolean {
  const [over, setOver] = useState(false);
  useLayoutEffect(() => {
    const controller = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        setOver(type === "dragover" || (type === "dragleave" && event.relatedTarget !== null));
        if (type === "drop") onFiles([...event.dataTransfer.files]);
      };
      addEventListener(type, listener, { signal: controller.signal });
    }
    return () => controller.abort();
  }, [onFiles]);
  return over;
}
