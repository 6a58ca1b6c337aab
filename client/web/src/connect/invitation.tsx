import { useEffect, useState } from "preact/hooks";
import type { App } from "../app/app";
import { isPupil } from "../class/pupil";
import { type Match, needsInvitation } from "../session/match";
import type { Session } from "../session/session";
import { IconButton, Modal } from "../ui/widgets";
import { tr } from "../words/translate";

/** The server's /invitation.json. Each row of the QR code has a 1 for a dark module. */
interface InvitationFile {
  url: string;
  code: string[];
}

const quietZone = 4;
const askAgainAfter = 30_000;

export function QrCode({ url, code }: InvitationFile) {
  const side = code.length + 2 * quietZone;
  const modules = code.flatMap((row, y) =>
    [...row].flatMap((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return (
    <svg viewBox={`${-quietZone} ${-quietZone} ${side} ${side}`} role="img" aria-label={url}>
      <path d={modules.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}

/**
 * The server names the address, since the page itself may have come from `localhost`.
 * With an id, the QR code leads to that match.
 */
export function useInvitation(matchId?: bigint): InvitationFile | undefined {
  const [file, setFile] = useState<InvitationFile>();
  useEffect(() => {
    // While the server is away the last QR code stays, and the banner says why.
    const ask = () =>
      fetch(matchId ? `invitation.json?join=${matchId}` : "invitation.json")
        .then((response) => response.json())
        .then(setFile, () => {});
    ask();
    const timer = setInterval(ask, askAgainAfter);
    return () => clearInterval(timer);
  }, [matchId]);
  return file;
}

function scanWords(match: Match): string {
  if (!needsInvitation(match)) return tr("Scan to watch, or to play next");
  return match.isRunning ? tr("Scan to get your seat back") : tr("Scan with a phone to play");
}

/** The address and the QR code for whoever is missing from this match, or wants to join its queue. */
export function MatchInvitation({ session, match }: { session: Session; match: Match }) {
  const file = useInvitation(match.summary.matchId);
  if (!file) return null;
  if (!file.url) return <p class="note">{tr("Only this computer can join.")}</p>;
  return (
    <section class="match-invitation">
      <QrCode {...file} />
      <div>
        <p>{scanWords(match)}</p>
        <p class="address" translate={false}>
          {file.url}
        </p>
        <p class="note">
          {session.feeds.status.doorLocked
            ? tr("The host has locked the door to newcomers.")
            : tr("If it doesn't open, switch mobile data off.")}
        </p>
      </div>
    </section>
  );
}

/** Whether a third person can be asked to join the queue. */
export function mayInvite(app: App, match: Match): boolean {
  return !match.summary.arena && !isPupil(app);
}

/** A small QR code. */
export function InvitationIcon({ app }: { app: App }) {
  const icon = (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path
        d="M3 3h7v7H3zM14 3h7v7h-7zM3 14h7v7H3z"
        fill="none"
        stroke="currentColor"
        stroke-width="2"
      />
      <path
        d="M5 5h3v3H5zM16 5h3v3h-3zM5 16h3v3H5zM13 13h3v3h3v-3h3v3h-3v3h3v3h-3v-3h-3v3h-3v-3h3v-3h-3z"
        fill="currentColor"
      />
    </svg>
  );
  return (
    <IconButton icon={icon} label={tr("Invite someone")} onClick={() => app.open("invitation")} />
  );
}

export function InvitationDialog({ app, session }: { app: App; session: Session }) {
  return (
    <Modal app={app} title={tr("QR code")}>
      {session.match && <MatchInvitation session={session} match={session.match} />}
    </Modal>
  );
}
