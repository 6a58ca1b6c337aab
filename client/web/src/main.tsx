// Joins the App to the browser: its socket, timers, history, sound and screen.

import { render } from "preact";
import { App } from "./app/app";
import { catchBackButton } from "./app/back_button";
import { readLaunch } from "./app/launch";
import { queryToReturnBy } from "./app/navigation";
import { Page, titleOf } from "./app/page";
import { loadSavedState } from "./connect/saved_seats";
import { setBackgrounds } from "./media/pictures";
import { Speaker } from "./media/speaker";
import { encrypted, encryptedSubprotocol } from "./session/encryption";
import { dialWebSocket } from "./session/socket";
import { never } from "./session/time";
import { ignoreStrayTaps } from "./ui/stray_taps";
import { declareLanguage, keepTranslatedTextCurrent } from "./ui/translation";

// In milliseconds from the script's start. After that the page says that it is connecting.
const loadingEndsAt = performance.now() + 1000;
let isLoading = true;
let app: App | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

const setCanGoBack = catchBackButton(() => {
  app?.goBack();
  update();
});

/** A reload must not send a name unencrypted, nor ask for a match long after it has ended. */
function tidyAddress(app: App): void {
  const address = app.login.hasArrived ? location.pathname + queryToReturnBy(app) : location.href;
  const url = new URL(address, location.href);
  const name = url.searchParams.get("name");
  if (name !== null) {
    url.searchParams.delete("name");
    const fragment = new URLSearchParams(url.hash.slice(1));
    fragment.set("name", name);
    url.hash = String(fragment);
  }
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}

function isOnTheWayToMatch({ session }: App): boolean {
  return !!session && !session.problem && (session.awaitsMatch || session.awaitsDeal);
}

/** The loading screen stays while a match is on its way, since drawing another would delay it. */
function draw(app: App): void {
  if (isLoading) {
    if (isOnTheWayToMatch(app) && performance.now() < loadingEndsAt) return;
    isLoading = false;
    setBackgrounds(document.documentElement);
    document.body.replaceChildren();
  }
  render(<Page app={app} />, document.body);
}

function update(): void {
  if (!app) return;
  app.advance(document.hidden);
  draw(app);
  document.title = titleOf(app);
  declareLanguage(app.language);
  tidyAddress(app);
  setCanGoBack(app.canGoBack);
  clearTimeout(timer);
  const deadline = Math.min(app.deadline(), isLoading ? loadingEndsAt : never);
  if (deadline !== never) timer = setTimeout(update, Math.ceil(deadline - performance.now()));
}

function wake(): void {
  if (!document.hidden) app?.session?.wake();
  update();
}

function listen(speaker: Speaker): void {
  // The screens' own handlers have run by the time that an event gets here.
  for (const name of ["click", "submit", "input", "keydown", "keyup", "pointerdown", "pointerup"]) {
    addEventListener(name, update);
  }
  // Pointing at a card on offer shows what it would catch.
  let drawnChoice: number | undefined;
  addEventListener("pointermove", () => {
    if (app?.table?.chosen !== drawnChoice) update();
    drawnChoice = app?.table?.chosen;
  });
  for (const name of ["click", "keydown", "touchend"])
    addEventListener(name, () => speaker.unlock());
  for (const name of ["keyup", "pointerup", "pointercancel", "blur"]) {
    addEventListener(name, () => app?.table?.timer.release());
  }
  // A dialog's event doesn't bubble.
  addEventListener("cancel", () => setTimeout(update), { capture: true });
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", wake);
  addEventListener("online", wake);
  new Worker("ticker.js").onmessage = update;
}

async function start(): Promise<void> {
  const launch = readLaunch(location.search, location.hash);
  const savedState = await loadSavedState(() => app?.login.tokenInUse);
  const speaker = new Speaker();
  app = new App(
    {
      dial: encrypted(dialWebSocket(encryptedSubprotocol, update)),
      now: () => performance.now(),
      sound: (name, variant) => speaker.play(name, variant),
      languages: navigator.languages,
    },
    launch,
    savedState,
  );
  keepTranslatedTextCurrent();
  ignoreStrayTaps();
  listen(speaker);
  update();
}

start();
