import { useLayoutEffect } from "preact/hooks";

/** Whether the key has no modifier, and was pressed outside the elements that match `selector`. */
function isOutside({ target, ctrlKey, altKey, metaKey }: KeyboardEvent, selector: string): boolean {
  return (
    !(target instanceof Element && target.closest(selector)) && !ctrlKey && !altKey && !metaKey
  );
}

/** Space and Enter call `press`, and other keys `other`, unless the focused control needs them. */
export function usePlayKeys(press: () => void, other?: (key: string) => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!isOutside(event, "dialog, input")) return;
      const isNew = event.type === "keydown" && !event.repeat;
      if (event.key !== " " && event.key !== "Enter") {
        if (isNew) other?.(event.key);
      } else if (isOutside(event, "button:not(.front)")) {
        event.preventDefault();
        if (isNew) press();
      }
    };
    document.addEventListener("keydown", onKey);
    document.addEventListener("keyup", onKey);
    return () => {
      document.removeEventListener("keydown", onKey);
      document.removeEventListener("keyup", onKey);
    };
  });
}
