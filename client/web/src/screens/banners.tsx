import type { App } from "../app/app";
import type { Session } from "../session/session";
import { sentenceFor } from "../words/problems";
import { tr } from "../words/translate";
import { Button } from "./widgets";

export function LinkBanner({ session }: { session: Session }) {
  if (session.isOnline && !session.isSaving) {
    const text = tr("The host can't save. Play goes on, but would be lost if the server stopped.");
    return <p class="banner">{text}</p>;
  }
  if (session.status !== "reconnecting") return null;
  return (
    <div class="banner">
      <p>
        {session.problem && sentenceFor(session.problem)} {tr("Reconnecting...")}
      </p>
      {session.problem === "other server" ? (
        <Button onClick={() => session.startAfresh()}>{tr("Go to its lobby")}</Button>
      ) : (
        <Button onClick={() => session.retry()}>{tr("Retry")}</Button>
      )}
    </div>
  );
}

/** Above the screen, so that it covers no card. */
export function HostBanners({ app, session }: { app: App; session: Session }) {
  const { announcement, announcementNumber, paused } = session.news.status;
  const isUnread = announcement !== "" && announcementNumber !== app.readAnnouncement;
  // At a table the status line says it.
  const showsPause = paused && (!session.match?.isRunning || app.projector);
  return (
    <>
      {showsPause && <p class="banner">{tr("The host has paused everyone")}</p>}
      {isUnread && (
        <div class="banner announcement">
          <p>{tr("The host says: {0}", announcement)}</p>
          {!app.projector && <Button onClick={() => app.dismissAnnouncement()}>{tr("OK")}</Button>}
        </div>
      )}
    </>
  );
}
