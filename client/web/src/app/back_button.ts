/**
 * Makes the browser's Back button go back inside the page, by keeping one entry of ours on top of
 * the history. Call the returned function after each change, to say whether the page can go back.
 */
export function catchBackButton(goBack: () => void): (canGoBack: boolean) => void {
  const isOnOurEntry = () => !!history.state?.isInside;
  let isMoving = false;
  let isOurEntryAhead = false;
  addEventListener("popstate", () => {
    // An address that differs only in its fragment loads nothing, and has no state of ours.
    if (!history.state && location.hash) return location.reload();
    isOurEntryAhead = !isMoving && !isOnOurEntry();
    isMoving = false;
    if (isOurEntryAhead) goBack();
    isOurEntryAhead = false;
  });
  return (canGoBack) => {
    if (isMoving || canGoBack === isOnOurEntry()) return;
    isMoving = !canGoBack || isOurEntryAhead;
    if (!canGoBack) {
      history.back();
    } else if (isOurEntryAhead) {
      // Chromium's Back skips an entry that was pushed without a tap, so the old one is reused.
      history.forward();
    } else {
      history.replaceState({ ...history.state }, "");
      history.pushState({ ...history.state, isInside: true }, "");
    }
  };
}
