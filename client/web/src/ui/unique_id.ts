import { useMemo } from "preact/hooks";

let lastId = 0;

/** Preact's useId() starts again at each render() of the whole page, and so repeats its ids. */
export function useUniqueId(): string {
  return useMemo(() => `id${++lastId}-`, []);
}
