import type { Problem } from "../session/problem";
import { tr } from "./translate";

export function sentenceFor(problem: Problem): string {
  switch (problem) {
    case "unreachable":
      return tr("The host can't be reached. Check that you are on the same Wi-Fi.");
    case "connection lost":
      return tr("The connection to the host was lost.");
    case "silence":
      return tr("The host has stopped answering.");
    case "bad server":
      return tr("What answered is not a working Cat Fishing server.");
    case "server stopped":
      return tr("The host has stopped the server.");
    case "other server":
      return tr("A different server has that address now.");
    case "page too old":
      return tr("The host has a newer version. Reload the page.");
    case "server full":
      return tr("The server is full.");
    case "replaced":
      return tr("Your seat was taken over by another window.");
    case "too fast":
      return tr("The server got too many requests from here.");
    case "server password":
      return tr("This server needs a password.");
    case "bad name":
      return tr("The server does not accept that name.");
    case "kicked":
      return tr("The host has removed you from this server.");
    case "banned":
      return tr("The host has banned you from this server.");
    case "door locked":
      return tr("The host has locked the door to newcomers.");
    case "muted":
      return tr("The host has muted you.");
    case "unmuted":
      return tr("You are no longer muted.");
    case "renamed":
      return tr("The host has changed your name. It applies from your next match.");
    case "match closed":
      return tr("The host has closed this match. It has no result.");
    case "no arena":
      return tr("No arena is running.");
    case "match password":
      return tr("This match needs a password.");
    case "bad request":
      return tr("The server does not accept that.");
    case "no such match":
      return tr("That match is not there, or is over.");
    case "match full":
      return tr("Both seats are taken.");
    case "wrong state":
      return tr("That can't be done just now.");
    case "chat off":
      return tr("The host has turned typed chat off.");
    case "chat too fast":
      return tr("Wait a moment before you say more.");
    case "history unavailable":
      return tr("The server can't read its history.");
    case "older version here":
      return tr("Someone here has an older version, which can't do that.");
    case "computers busy":
      return tr("All the cats are busy. Try again in a moment.");
    case "game changed":
      return tr("The game was changed. Get ready again.");
    case "match gone":
      return tr("The server no longer has your match.");
    case "seat freed":
      return tr("You weren't ready, so your seat was freed.");
  }
}
