import { useLayoutEffect } from "preact/hooks";

function isPlayKey({ key, target, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  const hasOwnUse = target instanceof Element && target.closest("dialog, button:not(.front)");
  return (key === " " || key === "Enter") && !hasOwnUse && !ctrlKey && !altKey && !metaKey;
}

/** Space and Enter, unless the focus is on something else that takes them. */
export function usePlayKeys(press: () => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!isPlayKey(event)) return;
      event.preventDefault();
      if (event.type === "keydown" && !event.repeat) press();
    };
    document.addEventListener("keydown", onKey);
    document.addEventListener("keyup", onKey);
    return () => {
      document.removeEventListener("keydown", onKey);
      document.removeEventListener("keyup", onKey);
    };
  });
}
