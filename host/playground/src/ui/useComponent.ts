import { Policy } from "kverdict";
import { useEffect, useRef, useState } from "preact/hooks";

import { LIMITS, type Swapped } from "../judgement.js";
import { messageOf } from "../problem.js";

export interface ComponentSlot {
  swapped: Swapped | undefined;
  /** The name of the file that is being loaded. */
  loading: string | undefined;
  /** Rejects if the file is refused, and then keeps the component that was there. */
  load: (file: File) => Promise<void>;
  remove: () => void;
}

export function useComponent(): ComponentSlot {
  const [swapped, setSwapped] = useState<Swapped>();
  const [loading, setLoading] = useState<string>();
  const wanted = useRef<File>();
  useEffect(() => () => void swapped?.policy.close(), [swapped]);

  const load = async (file: File): Promise<void> => {
    wanted.current = file;
    setLoading(file.name);
    try {
      const policy = await Policy.fromBytes(await file.arrayBuffer(), LIMITS);
      if (wanted.current === file) setSwapped({ file: file.name, policy });
      else await policy.close();
    } catch (error) {
      throw new Error(`${file.name}: ${messageOf(error)}`, { cause: error });
    } finally {
      if (wanted.current === file) setLoading(undefined);
    }
  };
  return { swapped, loading, load, remove: () => setSwapped(undefined) };
}
