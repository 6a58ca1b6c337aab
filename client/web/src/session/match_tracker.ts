import { Action, type CardPlayed, type MatchView } from "@proto/protocol_pb";
import type { Problem } from "../words/problems";
import { type Entry, isReadyOnArrival, isSatisfiedBy, requestFor, takesAnyGame } from "./entry";
import type { Credentials, SessionEvent } from "./events";
import type { Request } from "./frames";
import { Match } from "./match";
import { queuePlaceIn } from "./queue_place";
import type { ResultHold } from "./result_hold";
import { termsAsText } from "./rules";
import { type Clock, never } from "./time";

// An opponent who was ready says so again, unasked, when we sit down.
const dealExpectedWithin = 400;

interface Connection {
  readonly isOnline: boolean;
  readonly feeds: { readonly isLeavingArena: boolean; readonly awaitsClass: boolean };
  /** Drops the request unless we are online. */
  send(request: Request): void;
}

/** Keeps our place in a match. After a lost connection, it repeats what the server did not get. */
export class MatchTracker {
  match?: Match;
  /** Our request to enter a match is kept until a view or a refusal answers it. */
  entry?: Entry;
  /** The match's password, as we gave it. */
  password?: string;
  /** We came in ready, so until then the waiting room would probably only flash by. */
  awaitsDealUntil = never;

  private entryIsSent = false;
  /** The entry is due, but we don't know yet whether a class is being run. */
  private entryIsHeld = false;
  /** This is set from when the user leaves until the server says that we have left. */
  private leaving?: { isSent: boolean; meansToResign: boolean };
  /** Whether `match` came over this connection. */
  private isLive = false;
  private readyIsSent = false;
  private playedMove = 0;
  private takesAnyGame = false;
  /** This is set from when the server moves us to another match until that one's first view. */
  private isMoving = false;
  /** The user has asked to give up the place that they have from the queue. */
  private givesUpPlace = false;

  constructor(
    private readonly credentials: Credentials,
    private readonly connection: Connection,
    private readonly hold: ResultHold,
    private readonly now: Clock,
    private readonly emit: (event: SessionEvent) => void,
  ) {}

  get canPlay(): boolean {
    const { match } = this;
    return this.isLive && !!match?.isOurTurn && this.playedMove !== match.moves + 1;
  }

  get isLeaving(): boolean {
    return this.leaving !== undefined;
  }

  enter(entry: Entry): void {
    if (this.entry) return;
    this.entry = entry;
    this.entryIsSent = false;
    if (this.connection.isOnline && !this.leaving) this.sendEntry();
  }

  /** Takes effect here at once, and on the server as soon as it can be told. */
  leave(): void {
    this.leaving ??= { isSent: false, meansToResign: !!this.match?.weArePlaying };
    this.sendLeave();
    this.entry = undefined;
    this.forgetMatch();
  }

  getReady(): void {
    if (this.match?.view.seatChange) this.hold.cutShort(this.now());
    this.credentials.wantsDeal = true;
    this.sendReadyIfDue();
  }

  sitDown(): void {
    this.hold.cutShort(this.now());
    this.connection.send({ case: "sitDown", value: {} });
  }

  standUp(): void {
    this.credentials.wantsDeal = false;
    this.givesUpPlace = this.credentials.queuePlace !== "";
    this.connection.send({ case: "standUp", value: {} });
  }

  joinQueue(on: boolean): void {
    this.hold.cutShort(this.now());
    this.givesUpPlace = !on;
    this.connection.send({ case: "joinQueue", value: { on } });
  }

  play(choice: number): void {
    if (!this.canPlay || !this.match) return;
    this.playedMove = this.match.moves + 1;
    this.connection.send({ case: "play", value: { moveNumber: this.playedMove, choice } });
  }

  onView(view: MatchView): void {
    const match = new Match(view, this.now());
    if (this.leaveIfUnwanted(match)) return;
    const { entry, match: before } = this;
    const isDeal = this.isLive && !before?.isRunning && match.isRunning;
    this.followGame(match);
    this.followReadiness(match);
    if (match.result && !before?.result) {
      this.hold.begin(match.summary.matchId, !match.us, this.now());
    }
    if (isDeal) this.playedMove = 0;
    this.credentials.holdsSeat = match.takesTurns || (match.us !== undefined && !match.result);
    if (entry) this.finishEntry(entry, match);
    this.match = match;
    this.isLive = true;
    this.isMoving = false;
    this.sendReadyIfDue();
    this.emit({ kind: "viewed", match, before, isDeal });
    this.followQueue(match);
  }

  /** The server keeps no place for a spectator whose connection is lost, so we ask for it again. */
  onNotResumed(): void {
    const { match, password, credentials } = this;
    // The arena does not hold a match that was never dealt. It pairs us again.
    const isExpected = this.entry || (match?.isWaiting && match.summary.arena);
    // A player who was away on a result may have been put in the queue since.
    const wasQueued = credentials.queuePlace || (match?.result && match.takesTurns);
    if (wasQueued) {
      if (!this.givesUpPlace) this.emit({ kind: "problem", problem: "place lost" });
    } else if (credentials.holdsSeat && !isExpected) {
      this.emit({ kind: "problem", problem: "match gone" });
    }
    const wasWatching = match && !match.us && (!match.result || match.offers(Action.JOIN_QUEUE));
    if (match && (wasWatching || wasQueued)) {
      const claimsSeat = match.view.claim?.declined === false;
      this.entry ??= { kind: "watch", id: match.summary.matchId, password, claimsSeat };
    }
    this.onLeft();
  }

  /** Someone who arrives during a class goes to it, whatever match their address has named. */
  onClassView(isOpen: boolean): void {
    if (isOpen && !this.entryIsSent) this.entry = undefined;
    if (this.entryIsHeld) this.sendEntry();
  }

  onLeft(): void {
    this.leaving = undefined;
    this.forgetMatch();
    this.sendEntry();
  }

  /** The old match stays on the screen until the new one's view, and we get ready again there. */
  onMovedToAnotherMatch(): void {
    this.isMoving = true;
    this.stopFollowingMatch();
    this.emit({ kind: "moved to another match" });
  }

  onCardPlayed(move: CardPlayed): void {
    if (!this.match) return;
    this.match.follow(move, this.now());
    this.emit({ kind: "card played", move });
  }

  onEntryRefused(problem: Problem): void {
    const refused = this.entry;
    this.entry = undefined;
    if (problem === "match full" && refused?.kind === "join" && refused.id) {
      this.enter({ kind: "watch", id: refused.id, password: refused.password });
    } else {
      this.emit({ kind: "problem", problem, refused });
    }
  }

  onLeaveRefused(): void {
    if (this.leaving) this.onLeft();
  }

  onConnectionLost(): void {
    if (this.leaving) this.leaving.isSent = false;
    this.stopFollowingMatch();
  }

  forgetMatch(): void {
    this.match = undefined;
    this.isMoving = false;
    this.givesUpPlace = false;
    this.credentials.holdsSeat = false;
    this.credentials.queuePlace = "";
    this.credentials.wantsDeal = false;
    this.stopFollowingMatch();
  }

  /** Returns whether we leave this match, in which case its view is not shown. */
  private leaveIfUnwanted(match: Match): boolean {
    // The cards were dealt while we were cut off, and leaving now would resign unasked.
    if (match.weArePlaying && this.leaving?.isSent === false && !this.leaving.meansToResign) {
      this.leaving = undefined;
      this.emit({ kind: "problem", problem: "dealt meanwhile" });
    }
    // The arena paired us just before it heard that we leave.
    if (match.isArenaPairing && this.connection.feeds.isLeavingArena) this.leave();
    if (this.leaving) {
      this.sendLeave();
      return true;
    }
    const { entry } = this;
    if (!entry || this.entryIsSent || isSatisfiedBy(entry, match)) return false;
    // Leaving would hide that we have lost our place in the queue.
    if (!match.us && !match.isQueued) this.followQueue(match);
    this.leave();
    this.enter(entry);
    return true;
  }

  /** If the game is no longer the one that the user has seen, they must get ready again. */
  private followGame(match: Match): void {
    const { credentials } = this;
    const { gameChanges, youOwnIt } = match.view;
    const hasSeenGame = !this.isMoving && (this.match !== undefined || credentials.wantsDeal);
    const game = termsAsText(match.comingGame);
    const isChanged =
      (hasSeenGame && gameChanges !== credentials.gameChanges) ||
      (credentials.wantsDeal && credentials.game !== "" && credentials.game !== game);
    if (isChanged && !match.isRunning) {
      credentials.wantsDeal = false;
      this.readyIsSent = false;
      if (match.us && !youOwnIt) this.emit({ kind: "problem", problem: "game changed" });
    }
    credentials.gameChanges = gameChanges;
    if (this.entry) this.takesAnyGame = takesAnyGame(this.entry);
    credentials.game = this.takesAnyGame ? "" : game;
  }

  private followReadiness(match: Match): void {
    const { entry, credentials, match: before } = this;
    // Someone whom the queue has seated has not seen the game yet, whatever their address says.
    const isReadyByEntry = entry && !credentials.queuePlace && isReadyOnArrival(entry, match);
    if (isReadyByEntry || match.isArenaPairing) credentials.wantsDeal = true;
    if (isReadyByEntry && match.isWaiting && match.opponent?.connected) {
      this.awaitsDealUntil = this.now() + dealExpectedWithin;
    }
    const isNextMatch = before !== undefined && before.summary.matchId !== match.summary.matchId;
    if (match.us?.ready || !match.us || match.isRunning || isNextMatch) this.readyIsSent = false;
    const hasNoOpponent = match.opponent?.left && !match.view.seatChange;
    // Someone who gives up their seat sends Ready only to let the next game begin.
    const madeRoom = isNextMatch ? before.givesUpSeat : match.givesUpSeat && match.us?.ready;
    if (!match.us || match.isRunning || hasNoOpponent || madeRoom) credentials.wantsDeal = false;
  }

  private finishEntry(entry: Entry, match: Match): void {
    this.entry = undefined;
    this.password = entry.password;
    if (entry.kind !== "watch") return;
    if (entry.claimsSeat && !match.us) {
      this.connection.send({ case: "claimSeat", value: { on: true } });
    }
    if (entry.joinsQueue && match.offers(Action.JOIN_QUEUE)) {
      this.connection.send({ case: "joinQueue", value: { on: true } });
    }
  }

  private followQueue(match: Match): void {
    const place = queuePlaceIn(match, this.credentials.queuePlace);
    if (place === this.credentials.queuePlace) return;
    const isLost = !place && !match.us && !this.givesUpPlace;
    this.credentials.queuePlace = place;
    this.givesUpPlace = false;
    if (place === "called") this.emit({ kind: "called" });
    if (place === "passed over") this.emit({ kind: "problem", problem: "passed over" });
    if (isLost) this.emit({ kind: "problem", problem: "place lost" });
  }

  /** Nothing can be played until the next view, and what was sent so far may be sent again. */
  private stopFollowingMatch(): void {
    this.hold.release();
    this.isLive = false;
    this.readyIsSent = false;
    this.playedMove = 0;
  }

  private sendLeave(): void {
    if (!this.connection.isOnline || this.leaving?.isSent !== false) return;
    this.leaving.isSent = true;
    this.connection.send({ case: "leave", value: {} });
  }

  private sendEntry(): void {
    this.entryIsHeld = !!this.entry && this.connection.feeds.awaitsClass;
    this.entryIsSent = !this.entryIsHeld;
    if (!this.entry || this.entryIsHeld) return;
    this.connection.send(requestFor(this.entry));
    // We call the computer player at once, so that nobody else takes its seat.
    const computer = this.entry.kind === "create" && this.entry.computer;
    if (computer) this.connection.send({ case: "callCat", value: computer });
  }

  /** The server forgets that we are ready when our connection drops or the opponent leaves. */
  private sendReadyIfDue(): void {
    const isDue = this.credentials.wantsDeal && this.isLive && this.match?.us?.ready === false;
    if (!isDue || this.readyIsSent) return;
    this.readyIsSent = true;
    // The server moves us unasked, and a late Ready must not land in the next match.
    const matchId = this.match?.summary.matchId;
    const { gameChanges } = this.credentials;
    this.connection.send({ case: "ready", value: { gameChanges, matchId } });
  }
}
