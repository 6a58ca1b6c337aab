/**
 * Makes the browser's Back button go back inside the page. While there is anywhere to go back to,
 * one entry of ours lies on top of the history. Returns the function that says whether there is.
 */
export function catchBackButton(goBack: () => void): (canGoBack: boolean) => void {
  const hasOurEntry = () => history.state === "inside";
  let isRemovingIt = false;
  addEventListener("popstate", () => {
    if (!isRemovingIt && !hasOurEntry()) goBack();
    isRemovingIt = false;
  });
  return (canGoBack) => {
    if (isRemovingIt || canGoBack === hasOurEntry()) return;
    if (canGoBack) {
      history.pushState("inside", "");
    } else {
      isRemovingIt = true;
      history.back();
    }
  };
}
