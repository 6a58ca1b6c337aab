const within = { milliseconds: 400, pixels: 30 };

/** The second half of a double tap must not press whatever the first half put in that place. */
export function ignoreStrayDoubleTaps(): void {
  let last: { event: MouseEvent; button: Element } | undefined;
  const onClick = (event: MouseEvent) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    // A click with no detail comes from the keyboard or a screen reader.
    if (!button || event.detail === 0) {
      last = undefined;
      return;
    }
    const isStray =
      last &&
      !button.closest(".scene") &&
      event.timeStamp - last.event.timeStamp < within.milliseconds &&
      Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) <
        within.pixels &&
      !last.button.isConnected;
    if (isStray) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { event, button };
    }
  };
  addEventListener("click", onClick, { capture: true });
}
