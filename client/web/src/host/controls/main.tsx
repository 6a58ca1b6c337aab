// Joins the host's page to the browser: its socket, timers, history, downloads and screen.

import { render } from "preact";
import { catchBackButton } from "../../app/back_button";
import { setBackgrounds } from "../../media/pictures";
import { encrypted, encryptedSubprotocol } from "../../session/encryption";
import { dialWebSocket } from "../../session/socket";
import { never } from "../../session/time";
import { ignoreStrayTaps } from "../../ui/stray_taps";
import { declareLanguage, keepTranslatedTextCurrent } from "../../ui/translation";
import { joined } from "../../words/game";
import { tr } from "../../words/translate";
import { HostApp } from "./host_app";
import { HostPage } from "./host_page";

let timer: ReturnType<typeof setTimeout> | undefined;
const dial = encrypted(dialWebSocket(encryptedSubprotocol, update));
let app = start();

// A link that is pasted into this tab loads nothing, since only its fragment is new.
addEventListener("popstate", () => {
  if (!location.hash) return;
  app.session.close();
  app = start();
  update();
});

const setCanGoBack = catchBackButton(() => {
  app.goBack();
  update();
});

/** Takes the link's secret, if there is one, out of the address bar and the tab's history. */
function start(): HostApp {
  const secret = location.hash.slice(1);
  history.replaceState({ ...history.state }, "", location.pathname + location.search);
  const languages = [new URLSearchParams(location.search).get("lang"), ...navigator.languages];
  return new HostApp({ dial, now: () => performance.now(), languages, download }, secret);
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new File([text], name, { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

function update(): void {
  app.advance(document.hidden);
  render(<HostPage app={app} />, document.body);
  document.title = joined(tr("Host's controls"), app.session.serverName);
  declareLanguage(app.language);
  setCanGoBack(app.canGoBack);
  clearTimeout(timer);
  const deadline = app.deadline();
  if (deadline !== never) timer = setTimeout(update, Math.ceil(deadline - performance.now()));
}

function wake(): void {
  if (!document.hidden) app.session.wake();
  update();
}

for (const name of ["pointerdown", "pointermove", "scroll", "keydown"]) {
  addEventListener(name, () => app.onInput(), { capture: true, passive: true });
}
for (const name of ["click", "submit", "input"]) addEventListener(name, update);
addEventListener("cancel", () => setTimeout(update), { capture: true });
for (const name of ["visibilitychange", "pageshow", "online"]) addEventListener(name, wake);
new Worker("ticker.js").onmessage = update;

setBackgrounds(document.documentElement);
document.body.replaceChildren();
keepTranslatedTextCurrent();
ignoreStrayTaps();
update();
