import { tr } from "./translate";

const sentences = (name: string) => ({
  unreachable: tr("The host can't be reached. Check that you are on the same Wi-Fi."),
  "websocket blocked": tr(
    "The page loads, but its game connection (a WebSocket) is blocked. Switch off any VPN or proxy, or try another browser.",
  ),
  "connection lost": tr("The connection to the host was lost."),
  silence: tr("The host has stopped answering."),
  "bad server": tr("What answered is not a working Cat Fishing server."),
  "server stopped": tr("The host has stopped the server."),
  "other server": tr("A different server has that address now."),
  "page too old": tr("The host has a newer version. Reload the page."),
  "server full": tr("The server is full."),
  replaced: tr("Your seat was taken over by another window."),
  "too fast": tr("The server got too many requests from here."),
  "server password": tr("This server needs a password."),
  "bad name": tr("The server does not accept that name."),
  kicked: tr("The host has removed you from this server."),
  banned: tr("The host has banned you from this server."),
  "class over": tr("The class is over."),
  "door locked": tr("The host has locked the door to newcomers."),
  muted: tr("The host has muted you."),
  unmuted: tr("You are no longer muted."),
  renamed: tr("The host has changed your name to {0}.", name),
  "match closed": tr("The host has closed this match. It has no result."),
  "no arena": tr("No arena is running."),
  "match password": tr("This match needs a password."),
  "bad request": tr("The server does not accept that."),
  "no such match": tr("That match is not there, or is over."),
  "match full": tr("Both seats are taken."),
  "wrong state": tr("That can't be done just now."),
  "chat off": tr("The host has turned typed chat off."),
  "chat too fast": tr("Wait a moment before you say more."),
  "history unavailable": tr("The server can't read its history."),
  "older version here": tr("Someone here has an older version, which can't do that."),
  "computers busy": tr("The server has no computer player free. Try again in a moment."),
  "game changed": tr("The game was changed. Get ready again."),
  "match gone": tr("You are no longer in that match."),
  "dealt meanwhile": tr("The cards were dealt before you could leave."),
  "claim refused": tr(
    "You can't ask for that seat now. Its player is back, someone else is asking, or the opponent plays on this device.",
  ),
  "damaged storage": tr("Some of what this browser had saved was damaged. A copy of it is kept."),
  "seat freed": tr("You weren't ready, so your seat was freed."),
  "passed over": tr("You missed your turn. You keep your place in the queue this once."),
  "place lost": tr("You have lost your place in the queue."),
});

/** Something that the user is told. */
export type Problem = keyof ReturnType<typeof sentences>;

/** `name` is the user's own. */
export function sentenceFor(problem: Problem, name = ""): string {
  return sentences(name)[problem];
}
