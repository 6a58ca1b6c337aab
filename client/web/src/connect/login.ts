import type { Launch } from "../app/launch";
import type { Entry } from "../session/entry";
import type { Credentials } from "../session/events";
import { isRemoval } from "../session/refusals";
import type { Session } from "../session/session";
import { tr } from "../words/translate";
import { nameError } from "../words/typed_text";
import {
  type SavedSeat,
  type SavedState,
  type Tab,
  TabSaver,
  blankCredentials,
  forgetSeat,
  loadSeats,
  loadVisit,
} from "./saved_seats";

const pupilKeptFor = 5 * 60_000;

interface LoginOwner {
  /** The name that this browser used last. */
  readonly settings: { name: string };
  openSession(credentials: Credentials): Session;
  onSessionClosed(): void;
  /** Forgets this tab's last user. With `inAllTabs`, the stored settings are reset too. */
  forgetUser(inAllTabs: boolean): void;
}

/** What the first screen asks about a saved seat. `name` is another one that the user has given. */
export type SeatQuestion =
  | { kind: "give up"; seat: SavedSeat }
  | { kind: "who"; seat: SavedSeat; name: string };

/** Decides who this tab connects as, so that every way in leads to the person's own seat. */
export class Login {
  /** The first screen is shown while there is no session. */
  session?: Session;
  /** The first screen's name field starts with this. */
  suggestedName = "";
  question?: SeatQuestion;
  /** We ask to enter this match as soon as we connect. */
  firstEntry?: Entry;
  /**
   * This turns true once we are where the address pointed, and main.tsx then replaces its query.
   * It stays false on a projector, so that its address can be bookmarked.
   */
  hasArrived = false;

  private readonly saver = new TabSaver();
  /** Those of the last session. With them the server knows us again, and asks for no password. */
  private secrets: Pick<Credentials, "token" | "password">;
  /** The tokens of the seats that had no tab when this one started, or that this one has left. */
  private readonly unattended: Set<string>;
  /** If this is set, the session only gives up that token's seat, and then closes. */
  private tokenToGiveUp?: string;
  /** Who we were before we took an absent player's name. We go back to that if we get no seat. */
  private beforeClaim?: Pick<Credentials, "name" | "isNameless">;
  /** The name that was typed on the first screen, if it is not the suggested one. */
  private newName?: string;

  constructor(
    private readonly owner: LoginOwner,
    private readonly saved: SavedState,
  ) {
    const { token, password } = saved.tab;
    this.secrets = { token, password };
    const tokens = loadSeats().map((seat) => seat.token);
    this.unattended = new Set(tokens.filter((one) => !saved.inUse.has(one)));
  }

  /** The one that the first screen offers. */
  get savedSeat(): SavedSeat | undefined {
    return this.unattendedSeats[0] ?? loadSeats()[0];
  }

  /** Someone who came to watch was asked for no name, and needs one to play. */
  get isNameless(): boolean {
    return !!this.session?.credentials.isNameless;
  }

  /** A tab whose seat was taken over must not claim it when the new holder reloads. */
  get tokenInUse(): string | undefined {
    return this.session?.problem === "replaced" ? undefined : this.session?.credentials.token;
  }

  isUnattended({ token }: SavedSeat): boolean {
    return this.unattended.has(token);
  }

  /** This browser's seat in that match of the server that we are connected to. */
  seatIn(id: bigint): SavedSeat | undefined {
    const { serverId } = this.session?.credentials ?? {};
    return loadSeats().find((seat) => seat.serverId === serverId && seat.matchId === String(id));
  }

  /** Connects without the first screen, if the address and the tab say enough. */
  begin(launch: Launch, isProjector: boolean): void {
    const { tab } = this.saved;
    const kind = launch.entry?.kind;
    const pupil = isProjector || launch.name ? undefined : this.pupilWithNoTab();
    const name = launch.name ?? pupil ?? this.nameToSuggest(tab);
    const isReload = name === tab.name && !nameError(name);
    const asksToPlay = !isProjector && (kind ? kind === "join" : !!launch.name);
    const ownSeat = this.unattendedSeats.find((seat) => seat.name === name);
    this.suggestedName = name;
    this.firstEntry = isProjector ? undefined : launch.entry;
    if (tab.holdsSeat && !tab.isNameless) {
      this.connect(tab);
    } else if (pupil) {
      // Only the server knows whether their class is over, and so whether to ask for a name.
      this.join(pupil);
    } else if (asksToPlay) {
      if (isReload || (launch.name && !nameError(name))) this.join(name);
    } else if (ownSeat && !isProjector && (isReload || kind)) {
      this.continueSeat(ownSeat);
    } else if (isReload || (tab.isNameless && !launch.name)) {
      this.connect(tab);
    } else if (kind && nameError(name)) {
      this.connect({ ...this.credentialsFor(tr("Spectator")), isNameless: true });
    } else if (kind || isProjector) {
      // The big screen must not take up a token that holds a place.
      this.connect(isProjector ? { ...blankCredentials, name } : this.credentialsFor(name));
    }
  }

  /** Continues a saved seat of that name. If a seat has another name, asks whose it is. */
  join(name: string): void {
    const own = loadSeats().find((seat) => seat.name === name);
    const [other] = this.unattendedSeats;
    this.newName = name === this.suggestedName ? undefined : name;
    if (own) this.continueSeat(own);
    else if (other) this.question = { kind: "who", seat: other, name };
    else this.joinWithoutSeat(name);
  }

  joinWithoutSeat(name: string): void {
    this.connect(this.credentialsFor(name));
  }

  continueSeat({ name, token, serverId, matchId, queuePlace }: SavedSeat): void {
    this.disconnect();
    const { password } = this.secrets;
    const seat = { name, password, token, serverId, holdsSeat: true };
    if (this.tokenToGiveUp) {
      this.connect({ ...blankCredentials, ...seat });
      return;
    }
    // Someone who has lost their place in the queue meanwhile can join it again from there.
    if (queuePlace) this.firstEntry ??= { kind: "watch", id: BigInt(matchId) };
    this.connect({ ...blankCredentials, ...seat, queuePlace });
  }

  /** The seat stays saved until the server has been told. */
  giveUpSeat(seat: SavedSeat): void {
    this.tokenToGiveUp = seat.token;
    this.continueSeat(seat);
  }

  /** Asks for the seat of the absent player `name`. The server wants us to watch under that name. */
  claimSeat(id: bigint, name: string, password?: string): void {
    const seat = this.seatIn(id);
    const before = this.beforeClaim ?? this.session?.credentials;
    this.disconnect();
    if (before && before.name !== name) this.beforeClaim = before;
    this.firstEntry = { kind: "watch", id, password, claimsSeat: true };
    if (seat?.name === name) this.continueSeat(seat);
    else this.joinWithoutSeat(name);
  }

  /** Back to the first screen. A seat is not given up, and is offered there. */
  disconnect(): void {
    const { session } = this;
    if (!session) return;
    session.close();
    const { token, password, holdsSeat } = session.credentials;
    if (holdsSeat) this.unattended.add(token);
    const isRefused = isRemoval(session.problem) || session.problem === "server password";
    this.secrets = {
      // A token that holds a place would give that place to whoever types the next name.
      token: holdsSeat || session.match?.us || session.isLeaving ? "" : token,
      password: isRefused ? "" : password,
    };
    this.suggestedName = this.nameToSuggest(session.credentials);
    // After a refused name or password, the address still leads to its match.
    if (!this.hasArrived) this.firstEntry ??= session.entry;
    this.session = undefined;
    this.tokenToGiveUp = undefined;
    this.beforeClaim = undefined;
    this.saver.keepSeat();
    this.owner.onSessionClosed();
  }

  /** Forgets the pupil and asks for a name, since someone else may have this device now. */
  askForNextPupil({ credentials: { name }, server }: Session): void {
    // If the next pupil has just typed their name, only the old token was refused.
    const isNextPupil = name === this.newName && !server;
    this.disconnect();
    this.newName = undefined;
    // A reload must not bring back a name from the address.
    this.hasArrived = true;
    const wasLastUser = this.saver.forgetPupil(name);
    if (isNextPupil) this.joinWithoutSeat(name);
    else this.forgetUser(wasLastUser);
  }

  forgetUser(inAllTabs: boolean): void {
    this.suggestedName = "";
    this.secrets.token = "";
    this.question = undefined;
    this.owner.forgetUser(inAllTabs);
  }

  /** `isCovered` is true while a dialog or the big screen is shown. */
  advance(isCovered: boolean): void {
    const { session } = this;
    if (!session) return;
    if (this.isNameless && session.match?.us) {
      // A finished match can't be joined, so a spectator with no name sits down to reopen it.
      // They now give that seat up, type a name and join again.
      this.firstEntry = { kind: "join", id: session.match.summary.matchId };
      this.tokenToGiveUp = session.credentials.token;
    }
    if (session.match?.us) this.beforeClaim = undefined;
    const isSettled = session.isOnline && !session.entry && !isCovered;
    if (this.tokenToGiveUp) this.continueGivingUp(session, this.tokenToGiveUp);
    else this.hasArrived ||= isSettled;
    const isInLobby = isSettled && !session.match && !session.awaitsMatch && !session.isLeaving;
    if (this.beforeClaim && isInLobby) {
      const { name, isNameless } = this.beforeClaim;
      this.disconnect();
      this.connect({ ...this.credentialsFor(name), isNameless });
    }
  }

  save(rest: Omit<Tab, keyof Credentials>): void {
    const { session } = this;
    if (!session || this.tokenToGiveUp) {
      this.saver.save({ ...blankCredentials, ...this.secrets, ...rest });
    } else if (isRemoval(session.problem)) {
      // A phone reloads a tab by itself, and that must not bring back someone who was removed.
      this.saver.save({ ...blankCredentials, ...rest });
      this.saver.saveVisit(blankCredentials);
    } else {
      const { credentials, isOnline, match } = session;
      this.saver.save({ ...credentials, ...rest }, isOnline ? match : undefined);
      const isInClass = !!session.feeds.classView && !rest.isProjector;
      if (isOnline && !credentials.isNameless) this.saver.saveVisit(credentials, isInClass);
    }
  }

  private get unattendedSeats(): SavedSeat[] {
    return loadSeats().filter((seat) => this.isUnattended(seat));
  }

  /** In a new tab, the name of this browser's last pupil, unless their tab is still open. */
  private pupilWithNoTab(): string | undefined {
    const { name, token, inClassAt } = loadVisit();
    const { tab, inUse } = this.saved;
    if (!inClassAt || !token || inUse.has(token) || tab.name || tab.token) return undefined;
    // After a while another pupil may have the device, even if the host never pressed Next class.
    return Date.now() - inClassAt < pupilKeptFor ? name : "";
  }

  private continueGivingUp(session: Session, token: string): void {
    if (session.match) session.leave();
    // A token that holds a seat is never refused, so a refusal means that the seat is gone.
    const isGone = session.status === "failed" || session.problem === "other server";
    if (!isGone && (!session.isOnline || session.awaitsMatch || session.isLeaving)) return;
    forgetSeat(token);
    this.disconnect();
  }

  private credentialsFor(name: string): Credentials {
    const visit = loadVisit();
    const isOurs = visit.name === name && !this.saved.inUse.has(visit.token);
    const token = this.secrets.token || (isOurs ? visit.token : "");
    const holdsSeat = loadSeats().some((seat) => seat.token === token);
    return { ...blankCredentials, ...this.secrets, name, token: holdsSeat ? "" : token };
  }

  private nameToSuggest({ name, isNameless }: Credentials): string {
    if (name && !isNameless) return name;
    return this.unattendedSeats[0]?.name ?? this.owner.settings.name;
  }

  private connect(credentials: Credentials): void {
    this.question = undefined;
    this.session = this.owner.openSession(credentials);
    if (this.tokenToGiveUp) return;
    if (this.firstEntry) this.session.enter(this.firstEntry);
    this.firstEntry = undefined;
  }
}
