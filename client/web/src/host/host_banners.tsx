import type { App } from "../app/app";
import type { Session } from "../session/session";
import { Button } from "../ui/widgets";
import { tr } from "../words/translate";

/** Above the screen, so that it covers no card. */
export function HostBanners({ app, session }: { app: App; session: Session }) {
  const { announcement, announcementNumber, paused } = session.feeds.status;
  const isUnread = announcement !== "" && announcementNumber !== app.readAnnouncement;
  // At a table the status line says it.
  const showsPause = paused && (!session.match?.isRunning || app.projector);
  const dismiss = () => {
    app.readAnnouncement = announcementNumber;
  };
  return (
    <>
      {showsPause && <p class="banner">{tr("The host has paused everyone")}</p>}
      {isUnread && (
        <div class="banner announcement">
          <p>{tr("The host says: {0}", announcement)}</p>
          {!app.projector && <Button onClick={dismiss}>{tr("OK")}</Button>}
        </div>
      )}
    </>
  );
}
