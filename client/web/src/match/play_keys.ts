import { useLayoutEffect } from "preact/hooks";

function isFree({ target, ctrlKey, altKey, metaKey }: KeyboardEvent, users: string): boolean {
  return !(target instanceof Element && target.closest(users)) && !ctrlKey && !altKey && !metaKey;
}

/** Space and Enter call `press`, and other keys `other`, unless the focus is on what takes them. */
export function usePlayKeys(press: () => void, other?: (key: string) => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!isFree(event, "dialog, input")) return;
      const isNew = event.type === "keydown" && !event.repeat;
      if (event.key !== " " && event.key !== "Enter") {
        if (isNew) other?.(event.key);
      } else if (isFree(event, "button:not(.front)")) {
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
