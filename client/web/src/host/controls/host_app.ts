import limits from "@generated/limits.json";
import { ClassPhase } from "@proto/protocol_pb";
import { loadSettings, saveSettings } from "../../app/settings";
import type { Dial } from "../../session/socket";
import { type Clock, never } from "../../session/time";
import { type Language, asLanguage, setLanguage } from "../../words/translate";
import { type Command, type Question, questionBefore, reportAfter } from "./commands";
import { HostSession } from "./host_session";
import { type Download, PastArenas } from "./past_arenas";
import { Roster } from "./roster";

interface Services {
  dial: Dial;
  now: Clock;
  /** The language that the address asks for, if any, and then the browser's own. */
  languages: readonly (string | null)[];
  download: Download;
}

export type Tab = "people" | "chat" | "matches" | "arena" | "room";

type Dialog = { error?: string } & (
  | { kind: "person"; id: bigint; name: string }
  | { kind: "question"; question: Question; command: Command; subject: string }
  | { kind: "sanctions" | "past arenas" | "class game" | "arena game" }
);

const listsHeldFor = 3000;

/** The state of the host's page. The screens read it and call it, and main.tsx draws them. */
export class HostApp {
  readonly now: Clock;
  readonly session: HostSession;
  readonly roster: Roster;
  readonly pastArenas: PastArenas;
  /** What is being typed. It outlasts a change of tab, and a lost connection. */
  readonly drafts = { search: "", name: "", announcement: "", password: "" };
  language: Language;
  tab: Tab = "people";
  dialog?: Dialog;
  toast?: { text: string; fadesAt: number };

  private inputAt = -never;
  private phase?: ClassPhase;
  private isHidden = false;
  /** The commands that await their answers, so that a second tap sends nothing. */
  private readonly unanswered = new Set<string>();

  constructor({ dial, now, languages, download }: Services, link: string) {
    const [asked, ...browsers] = languages;
    const preferred = [asked, loadSettings().language, ...browsers];
    this.language = preferred.map(asLanguage).find(Boolean) ?? "en";
    setLanguage(this.language);
    this.now = now;
    this.session = new HostSession(link, dial, now);
    this.roster = new Roster(this.session, now);
    this.pastArenas = new PastArenas(this.session, download, this.report, this.onFailure);
  }

  get canGoBack(): boolean {
    return !this.session.signIn.error && (!!this.dialog || this.tab !== "people");
  }

  /** Whether the host is busy with the screen, so that no row may change its place. */
  get holdsLists(): boolean {
    return !!this.dialog || this.now() < this.inputAt + listsHeldFor;
  }

  onInput(): void {
    this.inputAt = this.now();
  }

  switchLanguage(): void {
    this.language = this.language === "en" ? "zh" : "en";
    saveSettings({ language: this.language });
    setLanguage(this.language);
  }

  show(tab: Tab): void {
    this.tab = tab;
  }

  open(dialog: Dialog): void {
    this.dialog = dialog;
    if (dialog.kind === "person") this.drafts.name = "";
    if (dialog.kind === "past arenas") this.pastArenas.load();
  }

  goBack(): void {
    if (this.dialog) this.dialog = undefined;
    else this.tab = "people";
  }

  /** Asks first, if the command can't be undone. `subject` names the person or the players. */
  request(command: Command, subject = ""): void {
    const question = questionBefore(command, subject);
    if (question) this.open({ kind: "question", question, command, subject });
    else this.send(command, subject);
  }

  /** A dialog and a draft stay until the server has done it, so that a failure loses nothing. */
  send(command: Command, subject = ""): void {
    const key = `${command.case} ${command.value}`;
    if (this.unanswered.has(key)) return;
    this.unanswered.add(key);
    const { dialog } = this;
    this.session.ask(
      { case: "hostCommand", value: { kind: command } },
      () => {
        this.unanswered.delete(key);
        if (this.dialog === dialog && dialog?.kind !== "sanctions") this.dialog = undefined;
        this.onDone(command, subject);
      },
      (why) => {
        this.unanswered.delete(key);
        this.onFailure(why);
      },
    );
  }

  /** Call it after every event, at deadline(), and every second for the clocks. */
  advance(isHidden: boolean): void {
    this.isHidden = isHidden;
    if (this.toast && this.now() >= this.toast.fadesAt) this.toast = undefined;
    this.session.advance();
    if (this.pollsRoster) this.roster.advance();
    this.followClass();
    const { dialog } = this;
    // Once the arena is over, the same command would take its podium down.
    const asksToEnd = dialog?.kind === "question" && dialog.command.case === "endArena";
    if (asksToEnd && this.session.feeds.arena?.over !== false) this.dialog = undefined;
  }

  deadline(): number {
    return Math.min(this.session.deadline(), this.pollsRoster ? this.roster.askAt : never);
  }

  private get pollsRoster(): boolean {
    return this.session.isOnline && !this.isHidden;
  }

  private readonly report = (text: string): void => {
    this.toast = { text, fadesAt: this.now() + limits.toastLasts };
  };

  private readonly onFailure = (why: string): void => {
    if (this.dialog) this.dialog.error = why;
    else this.report(why);
  };

  private onDone(command: Command, subject: string): void {
    const report = reportAfter(command, subject);
    if (report) this.report(report);
    if (command.case === "announce" && command.value) this.drafts.announcement = "";
    if (command.case === "password" && command.value) this.drafts.password = "";
    this.roster.refreshSoon();
  }

  /** Switches to the podium when the class ends, and back to the people when the next gathers. */
  private followClass(): void {
    const before = this.phase;
    this.phase = this.session.feeds.classView?.phase;
    if (this.phase === before) return;
    if (this.dialog?.kind === "class game") this.dialog = undefined;
    const isTyping = this.tab === "room" || (this.tab === "people" && this.drafts.search !== "");
    const hasEnded = before === ClassPhase.PLAYING && this.phase === ClassPhase.FINISHED;
    if (hasEnded && !isTyping) this.tab = "arena";
    if (this.phase === ClassPhase.GATHERING && this.tab === "arena") this.tab = "people";
  }
}
