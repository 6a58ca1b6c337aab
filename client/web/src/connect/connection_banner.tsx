import type { Session } from "../session/session";
import { Button } from "../ui/widgets";
import { sentenceFor } from "../words/problems";
import { tr } from "../words/translate";

export function ConnectionBanner({ session }: { session: Session }) {
  if (session.isOnline && !session.feeds.isSaving) {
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
