import { Coat } from "@proto/game_pb";
import { isStorageBlocked } from "../../app/storage";
import { avatarPicture } from "../../media/pictures";
import { isTemporary } from "../../session/refusals";
import { Button, Heading, LanguageButton, Toast } from "../../ui/widgets";
import { joined } from "../../words/game";
import { type Problem, sentenceFor } from "../../words/problems";
import { tr, trn } from "../../words/translate";
import { ArenaTab, GameDialog, PastArenasDialog } from "./arena";
import { ChatTab } from "./chat";
import { stepOf } from "./class_steps";
import type { Tab } from "./host_app";
import { MatchesTab } from "./matches";
import { HostDialog, type HostProps } from "./parts";
import { PeopleTab, PersonDialog, SanctionsDialog } from "./people";
import { RoomTab } from "./room";
import type { SignInError } from "./sign_in";

/** The usual sentences call the server "the host", who is the reader here. */
function offlineWords(problem?: Problem): string {
  if (!problem) return tr("Connecting...");
  if (!isTemporary(problem)) return sentenceFor(problem);
  const isSilent = ["unreachable", "connection lost", "silence"].includes(problem);
  const why = isSilent ? tr("The server can't be reached.") : sentenceFor(problem);
  return `${why} ${tr("Reconnecting...")}`;
}

function SignInAdvice({ error }: { error: SignInError }) {
  const reasons: Record<SignInError, string> = {
    "no link": tr("This page opens only with a link from the host's computer."),
    "bad link": tr("This link doesn't work. A link works once, and for five minutes."),
    "signed out": tr("This browser is signed out."),
  };
  return (
    <>
      <p role="alert">
        <b>{reasons[error]}</b>
      </p>
      <p class="note">
        {tr("Get a new link in the host's controls of the game's window, or with this command:")}
      </p>
      <code translate={false}>catfish-cli host link</code>
    </>
  );
}

/** It is shown until the server accepts this browser as the host, and after a sign-out. */
function SignInScreen({ app }: HostProps) {
  const { signIn, problem } = app.session;
  return (
    <main class="start sign-in">
      <div class="title">
        <div class="cats">
          <img src={avatarPicture(Coat.GINGER, signIn.error ? "asleep" : "waiting")} alt="" />
        </div>
        <Heading>{tr("Host's controls")}</Heading>
      </div>
      <div class="panel">
        {signIn.error ? (
          <SignInAdvice error={signIn.error} />
        ) : (
          <output>{offlineWords(problem)}</output>
        )}
        <LanguageButton app={app} />
      </div>
    </main>
  );
}

function Header({ app }: HostProps) {
  const { paused, doorLocked } = app.session.feeds.status;
  const here = app.roster.guests.filter((guest) => guest.connected && !guest.isScreen).length;
  return (
    <header>
      <div>
        <Heading>{tr("Host's controls")}</Heading>
        <p class="note">
          {joined(trn("{0} person here", "{0} people here", here), doorLocked && tr("Locked"))}
        </p>
      </div>
      <Button
        key={paused}
        look={paused ? "danger" : undefined}
        onClick={() => app.request({ case: "pauseAll", value: !paused })}
      >
        {paused ? tr("Resume everyone") : tr("Pause everyone")}
      </Button>
    </header>
  );
}

function warningOf({ app }: HostProps): string | false {
  const { isOnline, feeds, problem } = app.session;
  if (!isOnline) return offlineWords(problem);
  if (!feeds.isSaving) return tr("The server can't save, so the latest results are missing.");
  return isStorageBlocked() && tr("This browser can't save anything. Keep this tab open.");
}

/** A button with new words is a new element, so that the second half of a double tap misses it. */
function ClassButtons({ app }: HostProps) {
  const { note, big, small } = stepOf(app);
  const warning = warningOf({ app });
  return (
    <section class="class-step">
      <div role="alert">{warning && <p class="banner">{warning}</p>}</div>
      <div class="buttons">
        {note && <b>{note}</b>}
        {small.map(({ label, run }) => (
          <Button key={label} disabled={!run} onClick={run}>
            {label}
          </Button>
        ))}
      </div>
      <Button key={big.label} look="primary" disabled={!big.run} onClick={big.run}>
        {big.label}
      </Button>
    </section>
  );
}

function OpenDialog({ app }: HostProps) {
  const { dialog } = app;
  switch (dialog?.kind) {
    case "person":
      return <PersonDialog app={app} id={dialog.id} name={dialog.name} />;
    case "sanctions":
      return <SanctionsDialog app={app} />;
    case "past arenas":
      return <PastArenasDialog app={app} />;
    case "class game":
    case "arena game":
      return <GameDialog app={app} isForClass={dialog.kind === "class game"} />;
    case "question": {
      const { question, command, subject } = dialog;
      const yes = (
        <Button look="danger" onClick={() => app.send(command, subject)}>
          {question.yes}
        </Button>
      );
      return (
        <HostDialog app={app} title={question.title} action={yes}>
          {question.lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </HostDialog>
      );
    }
    default:
      return null;
  }
}

const tabs = {
  people: PeopleTab,
  chat: ChatTab,
  matches: MatchesTab,
  arena: ArenaTab,
  room: RoomTab,
};

export function HostPage({ app }: HostProps) {
  const { signIn, hasBeenOnline } = app.session;
  if (signIn.error || !hasBeenOnline) return <SignInScreen app={app} />;
  const labels: [Tab, string][] = [
    ["people", tr("People")],
    ["chat", tr("Chat")],
    ["matches", tr("Matches")],
    ["arena", tr("Arena")],
    ["room", tr("Room")],
  ];
  const Shown = tabs[app.tab];
  return (
    <>
      <main class="sheet host">
        <Header app={app} />
        <div class="body" key={app.tab}>
          <Shown app={app} />
        </div>
        <ClassButtons app={app} />
        <nav class="choice">
          {labels.map(([tab, label]) => (
            <button
              key={tab}
              type="button"
              aria-pressed={tab === app.tab}
              onClick={() => app.show(tab)}
            >
              {label}
            </button>
          ))}
        </nav>
      </main>
      <Toast app={app} />
      <OpenDialog app={app} />
    </>
  );
}
