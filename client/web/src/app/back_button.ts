/**
 * Makes the browser's Back button go back inside the page. While there is anywhere to go back to,
 * one entry of ours lies on top of the history. Returns the function that says whether there is.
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
      // If the page pushed an entry with no tap since Back, Chromium's next Back would leave it.
      history.forward();
    } else {
      history.replaceState({ ...history.state }, "");
      history.pushState({ ...history.state, isInside: true }, "");
    }
  };
}
