import limits from "@generated/limits.json";
import { Coat, type Rules } from "@proto/game_pb";
import { Action } from "@proto/protocol_pb";
import { deviceSecretFor } from "../connect/device_secret";
import {
  type SavedSeat,
  type SavedState,
  TabSaver,
  blankCredentials,
  forgetSeat,
} from "../connect/saved_seats";
import { Projector, suitsBigScreen } from "../host/projector";
import { AutoPlay } from "../match/auto_play";
import { Chat } from "../match/chat";
import { autoSpeeds } from "../match/play_timer";
import { Table } from "../match/table";
import type { PlaySound } from "../media/speaker";
import { LiveStandings } from "../replay/live_standings";
import type { Entry } from "../session/entry";
import type { Credentials, SessionEvent } from "../session/events";
import type { Match } from "../session/match";
import { isRemoval } from "../session/refusals";
import { rulesAsText, rulesFromText } from "../session/rules";
import { Session } from "../session/session";
import type { Dial } from "../session/socket";
import { type Clock, never } from "../session/time";
import type { Problem } from "../words/problems";
import { type Language, asLanguage, setLanguage, tr } from "../words/translate";
import { nameError } from "../words/typed_text";
import type { Launch } from "./launch";
import { type Settings, loadSettings, saveSettings } from "./settings";

interface Services {
  dial: Dial;
  now: Clock;
  sound: PlaySound;
  /** The browser's languages, in order of preference. */
  languages: readonly string[];
}

type Dialog =
  | { kind: "how to play" | "settings" | "call computer" | "resign" }
  | { kind: "problem"; problem: Problem; refused?: Entry };

/** The state of the whole page. The screens read it and call it, and main.tsx draws them. */
export class App {
  readonly settings = loadSettings();
  readonly now: Clock;
  readonly autoPlay: AutoPlay;
  /** The first screen is shown while there is no session. */
  session?: Session;
  /** The menu that is shown in place of the lobby or the match. */
  menu?: "new match" | "play the computer" | "standings" | "change game" | "arena";
  dialog?: Dialog;
  toast?: { problem: Problem; fadesAt: number };
  table?: Table;
  chat = new Chat();
  projector?: Projector;
  /** The standings are kept only while a screen shows them. */
  standings?: LiveStandings;
  readAnnouncement?: number;
  /** The first screen's name field starts with this. */
  suggestedName: string;
  /** The first screen offers to continue in this seat. */
  savedSeat?: SavedSeat;
  /** We ask to enter this match as soon as we connect. */
  firstEntry?: Entry;
  /**
   * This turns true once we are where the address pointed, and main.tsx then clears its query.
   * It stays false on a projector, so that its address can be bookmarked.
   */
  hasArrived = false;

  private readonly saver = new TabSaver();
  private chosenLanguage?: Language;
  private seenPodium?: number;

  constructor(
    private readonly services: Services,
    launch: Launch,
    { tab, seat }: SavedState,
  ) {
    this.now = services.now;
    this.chosenLanguage = launch.language ?? asLanguage(tab.language);
    setLanguage(this.language);
    this.autoPlay = launch.autoPlay
      ? new AutoPlay(true, "")
      : new AutoPlay(tab.autoPlay, tab.lastMatch);
    this.savedSeat = seat;
    this.firstEntry = launch.entry;
    if (launch.hasBadId) this.showToast("no such match");

    const watches = launch.entry?.kind === "watch" ? launch.entry : undefined;
    if (launch.entry ? watches?.id === 0n : tab.isProjector) {
      this.projector = new Projector();
      this.firstEntry = undefined;
    }
    const name = launch.name ?? this.nameToSuggest(tab);
    this.suggestedName = name;
    if (tab.isNameless && !launch.name && launch.entry?.kind !== "join") {
      this.connect(tab);
    } else if (nameError(name)) {
      if (watches) this.connect({ ...blankCredentials, name: tr("Spectator"), isNameless: true });
    } else if (tab.holdsSeat || name === tab.name) {
      this.connect(tab);
    } else if (launch.name || watches) {
      this.connect({ ...blankCredentials, name });
    }
  }

  get language(): Language {
    const preferred = [this.settings.language, ...this.services.languages];
    return this.chosenLanguage ?? preferred.map(asLanguage).find(Boolean) ?? "en";
  }

  /** A tab whose seat was taken over must not claim it when the new holder reloads. */
  get tokenInUse(): string | undefined {
    return this.session?.problem === "replaced" ? undefined : this.session?.credentials.token;
  }

  get canGoBack(): boolean {
    return this.session !== undefined || this.dialog !== undefined;
  }

  switchLanguage(): void {
    this.chosenLanguage = this.language === "en" ? "zh" : "en";
    this.change({ language: this.chosenLanguage });
    setLanguage(this.language);
  }

  change(changes: Partial<Settings>): void {
    Object.assign(this.settings, changes);
    saveSettings(changes);
  }

  start(name: string): void {
    this.change({ name });
    this.connect({ ...blankCredentials, name });
  }

  continueSavedSeat({ name, token, serverId }: SavedSeat): void {
    this.connect({ ...blankCredentials, name, token, serverId, holdsSeat: true });
  }

  forgetSavedSeat({ token }: SavedSeat): void {
    forgetSeat(token);
    this.savedSeat = undefined;
  }

  /** Back to the first screen. A seat is not given up, and is offered there. */
  disconnect(): void {
    const { session } = this;
    if (!session) return;
    session.close();
    const { name, token, serverId, holdsSeat } = session.credentials;
    const opponent = session.match?.opponent?.name ?? "";
    this.savedSeat = holdsSeat ? { name, token, serverId, opponent, savedOn: 0 } : undefined;
    this.suggestedName = this.nameToSuggest(session.credentials);
    // After a refused name or password, the address still leads to its match.
    this.firstEntry = this.hasArrived ? undefined : session.entry;
    this.session = undefined;
    this.saver.keepSeat();
    this.dialog = undefined;
    this.projector = undefined;
    this.menu = undefined;
  }

  open(kind: "how to play" | "settings" | "call computer"): void {
    this.dialog = { kind };
  }

  /** Asks to enter a match, and closes any open dialog. */
  enter(entry: Entry): void {
    this.dialog = undefined;
    if (entry.kind === "watch" || !this.isNameless) {
      this.session?.enter(entry);
      return;
    }
    // The first screen asks for a name, and then leads to the match.
    this.disconnect();
    this.firstEntry = entry;
  }

  takeSeat(id: bigint): void {
    if (this.isNameless) this.enter({ kind: "join", id });
    else this.session?.send({ case: "sitDown", value: {} });
  }

  /** Someone who came to watch was asked for no name, and needs one to play. */
  private get isNameless(): boolean {
    return !!this.session?.credentials.isNameless;
  }

  private nameToSuggest({ name, isNameless }: Credentials): string {
    return name && !isNameless ? name : this.settings.name;
  }

  show(menu: App["menu"]): void {
    this.menu = menu;
  }

  get lastGame(): Rules {
    return rulesFromText(this.settings.lastGame);
  }

  pickAvatar(coat: Coat): void {
    this.change({ coat });
    this.session?.pickAvatar(coat);
  }

  enterArena(on: boolean): void {
    if (on && this.isNameless) {
      // The first screen asks for a name.
      this.disconnect();
      return;
    }
    this.menu = "arena";
    this.session?.send({ case: "enterArena", value: { on } });
  }

  /** The arena replaces the lobby for those who take part, until they have seen its podium. */
  get showsArena(): boolean {
    const arena = this.session?.feeds.arena;
    if (!arena) return false;
    const isOurs = arena.over ? !!arena.you && this.seenPodium !== arena.number : arena.you?.isIn;
    return this.menu === "arena" || !!isOurs;
  }

  dismissAnnouncement(): void {
    this.readAnnouncement = this.session?.feeds.status.announcementNumber;
  }

  /** It asks first if that would end a running match. */
  leaveMatch(): void {
    const { session } = this;
    if (session?.match?.weArePlaying) {
      this.dialog = { kind: "resign" };
    } else {
      this.projector = undefined;
      session?.followBoard(false);
      session?.leave();
    }
  }

  /** One step back. */
  goBack(): void {
    const { session } = this;
    if (this.dialog) {
      this.dialog = undefined;
    } else if (!session || session.status === "failed") {
      this.disconnect();
    } else if (session.awaitsMatch && !this.projector) {
      this.disconnect();
    } else if (this.showsArena && !session.match && !this.projector) {
      if (session.feeds.weAreInArena) this.enterArena(false);
      if (session.feeds.arena?.over) this.seenPodium = session.feeds.arena.number;
      this.menu = undefined;
    } else if (this.menu) {
      this.menu = undefined;
    } else if (this.chat.isOpen) {
      this.chat.isOpen = false;
    } else if (session.match || this.projector) {
      this.leaveMatch();
    } else {
      this.disconnect();
    }
  }

  /** Call it after every event, at deadline(), and every second for the countdowns. */
  advance(isHidden: boolean): void {
    const { session } = this;
    const now = this.now();
    if (this.toast && now >= this.toast.fadesAt) this.toast = undefined;
    session?.advance();
    if (session) this.projector?.advance(session, now);
    this.followMatch();
    const showsStandings = session && (this.menu === "standings" || this.projector);
    this.standings = showsStandings ? (this.standings ?? new LiveStandings(session)) : undefined;
    if (this.menu === "arena" && session?.isOnline && !session.feeds.arena) this.menu = undefined;
    this.hasArrived ||= !!session?.isOnline && !session.entry && !this.dialog && !this.projector;
    const findsTheMatch = this.settings.findTheMatch;
    const auto = this.autoPlay.isOn && session?.match?.us ? this.autoSpeed() : undefined;
    if (session) this.table?.advance(session, { auto, isHidden, findsTheMatch }, now);
    this.save();
  }

  deadline(): number {
    return Math.min(this.session?.deadline() ?? never, this.table?.deadline() ?? never);
  }

  private autoSpeed() {
    return autoSpeeds[this.settings.autoPlaySpeed - 1] ?? autoSpeeds[0];
  }

  private connect(who: Credentials): void {
    const credentials = { ...who, coat: this.settings.coat in Coat ? this.settings.coat : 0 };
    const { dial, now } = this.services;
    this.session = new Session(credentials, dial, now, deviceSecretFor, (event) =>
      this.onEvent(event),
    );
    if (this.firstEntry) this.session.enter(this.firstEntry);
    this.firstEntry = undefined;
    this.savedSeat = undefined;
  }

  private readonly sound: PlaySound = (name, variant) => {
    if (!this.settings.muted) this.services.sound(name, variant);
  };

  private onEvent(event: SessionEvent): void {
    switch (event.kind) {
      case "online":
      case "results changed":
        this.standings?.refresh();
        break;
      case "viewed":
        this.onView(event.match, event.isDeal);
        break;
      case "moved to another match":
        this.chat = new Chat();
        break;
      case "card played":
        this.table?.timeline.add(event.move);
        break;
      case "said":
        if (this.settings.chatMuted) break;
        if (this.projector && !suitsBigScreen(event.said, this.session?.feeds.status)) break;
        this.chat.add(event.said, this.now());
        this.sound("message");
        break;
      case "standings":
        this.standings?.add(event.standings);
        break;
      case "problem":
        this.onProblem(event.problem, event.refused);
    }
  }

  private onView(match: Match, isDeal: boolean): void {
    const { view, summary } = match;
    if (this.menu !== "change game" || !match.offers(Action.CHANGE_GAME)) this.menu = undefined;
    if (this.dialog?.kind === "problem") this.dialog = undefined;
    if (match.isWaiting) return;
    if (isDeal && match.us && !summary.preset && !summary.arena) {
      this.change({ lastGame: rulesAsText(match.rules) });
    }
    if (this.table?.matchId === summary.matchId) {
      this.table.catchUp(view);
    } else {
      this.autoPlay.onMatch(match);
      this.table = new Table(view, this.sound);
      if (isDeal) this.table.showDeal(this.now());
    }
  }

  private onProblem(problem: Problem, refused?: Entry): void {
    if (this.projector && (refused || problem === "match closed")) return;
    const needsAnswer =
      refused || problem === "match gone" || (problem === "match closed" && !this.showsArena);
    if (needsAnswer) this.dialog = { kind: "problem", problem, refused };
    else this.showToast(problem);
  }

  private showToast(problem: Problem): void {
    this.toast = { problem, fadesAt: this.now() + limits.toastLasts };
  }

  /** Drops what belonged to a match that has ended or that we have left. */
  private followMatch(): void {
    const match = this.session?.match;
    if (this.dialog?.kind === "resign" && !match?.weArePlaying) this.dialog = undefined;
    if (this.dialog?.kind === "call computer" && (!match || match.opponent))
      this.dialog = undefined;
    if (match) return;
    if (this.menu === "change game") this.menu = undefined;
    this.table = undefined;
    this.chat = new Chat();
  }

  private save(): void {
    const { session } = this;
    const { isOn: autoPlay, lastMatch } = this.autoPlay;
    // A phone reloads a tab by itself, and that must not bring back someone who was removed.
    const credentials =
      session && !isRemoval(session.problem) ? session.credentials : blankCredentials;
    const isProjector = this.projector !== undefined;
    this.saver.save(
      { ...credentials, autoPlay, lastMatch, isProjector, language: this.chosenLanguage ?? "" },
      { isOnline: !!session?.isOnline, opponent: session?.match?.opponent?.name ?? "" },
    );
  }
}
