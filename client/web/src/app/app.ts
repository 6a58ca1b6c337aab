import limits from "@generated/limits.json";
import { Coat, type Rules } from "@proto/game_pb";
import { followClass } from "../class/pupil";
import { deviceSecretFor } from "../connect/device_secret";
import { Login } from "../connect/login";
import type { SavedState } from "../connect/saved_seats";
import { Projector } from "../host/projector";
import { AutoPlay } from "../match/auto_play";
import { Chat } from "../match/chat";
import { autoSpeeds } from "../match/play_timer";
import type { Table } from "../match/table";
import { Tutorial } from "../match/tutorial";
import type { PlaySound } from "../media/speaker";
import { LiveStandings } from "../replay/live_standings";
import type { Entry } from "../session/entry";
import type { Credentials } from "../session/events";
import { rulesFromText } from "../session/rules";
import { Session } from "../session/session";
import type { Dial } from "../session/socket";
import { type Clock, never } from "../session/time";
import { type Problem, sentenceFor } from "../words/problems";
import { type Language, asLanguage, setLanguage } from "../words/translate";
import type { Launch } from "./launch";
import { goBack, isDialogStale } from "./navigation";
import { onSessionEvent } from "./session_events";
import { type Settings, loadSettings, saveSettings, settingsForNextPupil } from "./settings";
import { takeDamageReport } from "./storage";

interface Services {
  dial: Dial;
  now: Clock;
  sound: PlaySound;
  /** The browser's languages, in order of preference. */
  languages: readonly string[];
}

type PlainDialog =
  | "how to play"
  | "settings"
  | "call computer"
  | "invitation"
  | "review"
  | "next game";
type Dialog =
  | { kind: PlainDialog | "resign" | "leave queue" }
  | { kind: "problem"; problem: Problem; refused?: Entry };

/** The state of the whole page. The screens read it and call it, and main.tsx draws them. */
export class App {
  readonly settings = loadSettings();
  readonly now: Clock;
  autoPlay: AutoPlay;
  readonly login: Login;
  readonly tutorial: Tutorial = new Tutorial(this);
  chat = new Chat();
  /** The menu that is shown in place of the lobby or the match. */
  menu?: "new match" | "play the computer" | "standings" | "change game" | "arena";
  dialog?: Dialog;
  toast?: { problem: Problem; text: string; fadesAt: number };
  table?: Table;
  projector?: Projector;
  /** The standings are kept only while a screen shows them. */
  standings?: LiveStandings;
  readAnnouncement?: number;
  /** The arena whose podium the user has closed. */
  seenPodium?: number;

  private chosenLanguage?: Language;

  constructor(
    private readonly services: Services,
    launch: Launch,
    saved: SavedState,
  ) {
    const { tab } = saved;
    this.now = services.now;
    this.chosenLanguage = launch.language ?? asLanguage(tab.language);
    setLanguage(this.language);
    this.autoPlay = launch.autoPlay
      ? new AutoPlay(true, "")
      : new AutoPlay(tab.autoPlay, tab.lastMatch);
    let { entry } = launch;
    if (entry?.kind === "join" && !launch.name) entry = { ...entry, knownRules: this.lastGame };
    if (entry ? entry.kind === "watch" && entry.id === 0n : tab.isProjector) {
      this.projector = new Projector();
    }
    this.login = new Login(this, saved);
    this.login.begin({ ...launch, entry: entry && this.withGame(entry) }, !!this.projector);
    if (launch.hasBadId) this.showToast("no such match");
  }

  /** The first screen is shown while there is none. */
  get session(): Session | undefined {
    return this.login.session;
  }

  get language(): Language {
    const preferred = [this.settings.language, ...this.services.languages];
    return this.chosenLanguage ?? preferred.map(asLanguage).find(Boolean) ?? "en";
  }

  get canGoBack(): boolean {
    return !!(this.session || this.dialog || this.login.question);
  }

  switchLanguage(): void {
    this.chosenLanguage = this.language === "en" ? "zh" : "en";
    this.change({ language: this.chosenLanguage });
    setLanguage(this.language);
  }

  readonly sound: PlaySound = (name, variant) => {
    if (!this.settings.muted) this.services.sound(name, variant);
  };

  change(changes: Partial<Settings>): void {
    Object.assign(this.settings, changes);
    saveSettings(changes);
  }

  openSession(who: Credentials): Session {
    const credentials = { ...who, coat: this.settings.coat in Coat ? this.settings.coat : 0 };
    const { dial, now } = this.services;
    return new Session(credentials, dial, now, deviceSecretFor, (event) =>
      onSessionEvent(this, event),
    );
  }

  onSessionClosed(): void {
    this.dialog = undefined;
    this.projector = undefined;
    this.menu = undefined;
  }

  forgetUser(inAllTabs: boolean): void {
    Object.assign(this.settings, settingsForNextPupil(this.settings));
    if (inAllTabs) saveSettings(settingsForNextPupil(loadSettings()));
    this.autoPlay = new AutoPlay(false, "");
    this.chat = new Chat();
    this.toast = undefined;
    this.readAnnouncement = undefined;
  }

  open(kind: PlainDialog): void {
    this.dialog = { kind };
  }

  showToast(problem: Problem): void {
    const text = sentenceFor(problem, this.session?.name);
    this.toast = { problem, text, fadesAt: this.now() + limits.toastLasts };
  }

  /** Asks to enter a match, and closes any open dialog. */
  enter(entry: Entry): void {
    this.dialog = undefined;
    if ((entry.kind === "watch" && !entry.joinsQueue) || !this.login.isNameless) {
      this.session?.enter(this.withGame(entry));
      return;
    }
    // The first screen asks for a name, and then leads to the match.
    this.login.disconnect();
    this.login.firstEntry = this.withGame(entry);
  }

  takeSeat(id: bigint): void {
    const { session } = this;
    if (this.login.isNameless && !session?.match?.result) this.enter({ kind: "join", id });
    else session?.sitDown();
  }

  joinQueue(): void {
    const { match, matchPassword: password } = this.session ?? {};
    if (!this.login.isNameless) this.session?.joinQueue(true);
    else if (match)
      this.enter({ kind: "watch", id: match.summary.matchId, password, joinsQueue: true });
  }

  /** If the game was changed, shows its rules first. Even the owner may not know them yet. */
  acceptRematch(): void {
    if (this.session?.match?.summary.nextGame) this.open("next game");
    else this.session?.getReady();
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
    if (on && this.login.isNameless) {
      // The first screen asks for a name.
      this.login.disconnect();
      return;
    }
    this.menu = "arena";
    this.session?.feeds.enterArena(on);
  }

  leaveArena(): void {
    this.menu = undefined;
    this.session?.leaveArena();
  }

  goBack(): void {
    goBack(this);
  }

  /** Call it after every event, at deadline(), and every second for the countdowns. */
  advance(isHidden: boolean): void {
    const now = this.now();
    if (this.toast && now >= this.toast.fadesAt) this.toast = undefined;
    if (takeDamageReport()) this.showToast("damaged storage");
    this.session?.advance();
    followClass(this);
    this.login.advance(!!this.dialog || !!this.projector);
    const { session } = this;
    if (!session?.isOnline) this.chat.isSending = false;
    if (session) this.projector?.advance(session, now);
    this.followMatch();
    const showsStandings = session && (this.menu === "standings" || this.projector);
    this.standings = showsStandings ? (this.standings ?? new LiveStandings(session)) : undefined;
    if (this.menu === "arena" && session?.isOnline && !session.feeds.arena) this.menu = undefined;
    const findsTheMatch = this.settings.findTheMatch;
    const auto = this.autoPlay.isOn && session?.match?.us ? this.autoSpeed() : undefined;
    if (session) this.table?.advance(session, { auto, isHidden, findsTheMatch }, now);
    this.tutorial.advance(session?.match, this.table, !!auto);
    if (this.table?.showsResult) session?.onResultShown();
    if (session && !this.projector) this.table?.askForReview(session);
    this.save();
  }

  deadline(): number {
    return Math.min(this.session?.deadline() ?? never, this.table?.deadline() ?? never);
  }

  private autoSpeed() {
    return autoSpeeds[this.settings.autoPlaySpeed - 1] ?? autoSpeeds[0];
  }

  /** If nobody is waiting, "Play anyone" opens the game that "New match" offers. */
  private withGame(entry: Entry): Entry {
    return entry.kind === "join" && entry.id === 0n ? { ...entry, rules: this.lastGame } : entry;
  }

  /** Drops what belonged to a match that has ended or that we have left. */
  private followMatch(): void {
    if (isDialogStale(this)) this.dialog = undefined;
    if (this.session?.match) return;
    if (this.menu === "change game") this.menu = undefined;
    this.table = undefined;
    this.chat.clear();
  }

  private save(): void {
    const { isOn: autoPlay, lastMatch } = this.autoPlay;
    const isProjector = this.projector !== undefined;
    this.login.save({ autoPlay, lastMatch, isProjector, language: this.chosenLanguage ?? "" });
  }
}
