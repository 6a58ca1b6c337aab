import limits from "@generated/limits.json";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { App } from "../app/app";
import { isPupil } from "../class/pupil";
import type { Entry } from "../session/entry";
import type { Session } from "../session/session";
import { Button, FieldError, Modal } from "../ui/widgets";
import { type Problem, sentenceFor } from "../words/problems";
import { tr } from "../words/translate";
import { lengthError } from "../words/typed_text";

interface PasswordProps {
  app: App;
  problem: Problem;
  wasWrong: boolean;
  onTyped: (password: string) => void;
}

function PasswordDialog({ app, problem, wasWrong, onTyped }: PasswordProps) {
  const [password, setPassword] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const error = lengthError(password, limits.passwordLength);
  const buttons = (
    <>
      <Button onClick={() => app.goBack()}>{tr("Back")}</Button>
      <Button submits look="primary" disabled={!password || !!error}>
        {tr("OK")}
      </Button>
    </>
  );
  return (
    <Modal
      app={app}
      title={sentenceFor(problem)}
      buttons={buttons}
      onSubmit={() => onTyped(password)}
    >
      <label>
        {tr("Password")}
        <input
          ref={field}
          type="password"
          autocomplete="off"
          enterkeyhint="go"
          value={password}
          onInput={(event) => setPassword(event.currentTarget.value)}
        />
      </label>
      <FieldError text={error ?? (wasWrong && tr("That password is wrong."))} />
    </Modal>
  );
}

function ReloadButton() {
  return (
    <Button look="primary" onClick={() => location.reload()}>
      {tr("Reload")}
    </Button>
  );
}

function retryLabel(problem: Problem): string {
  if (problem === "replaced") return tr("Play here");
  return problem === "kicked" ? tr("Join again") : tr("Retry");
}

/** The connection is down, and won't come back until the user does something. */
export function FailedDialog({ app, session }: { app: App; session: Session }) {
  const { problem = "unreachable", credentials } = session;
  if (problem === "server password") {
    const wasWrong = credentials.password !== "";
    const onTyped = (password: string) => session.retryWith(password);
    return <PasswordDialog app={app} problem={problem} wasWrong={wasWrong} onTyped={onTyped} />;
  }
  // A kick drops the token, so the server can't tell us if the next class has begun since.
  const asksForName = problem === "kicked" && isPupil(app);
  const retry = () => (asksForName ? app.login.askForNextPupil(session) : session.retry());
  const buttons = (
    <>
      <Button onClick={() => app.login.disconnect()}>{tr("Back")}</Button>
      {problem === "page too old" && <ReloadButton />}
      {problem !== "page too old" && problem !== "bad name" && problem !== "banned" && (
        <Button look="primary" onClick={retry}>
          {retryLabel(problem)}
        </Button>
      )}
    </>
  );
  return <Modal app={app} title={sentenceFor(problem)} buttons={buttons} />;
}

/** A match can't be entered, or is gone. */
export function ProblemDialog(props: { app: App; problem: Problem; refused?: Entry }) {
  const { app, problem, refused } = props;
  if (problem === "match password" && refused) {
    const onTyped = (password: string) => app.enter({ ...refused, password });
    const wasWrong = !!refused.password;
    return <PasswordDialog app={app} problem={problem} wasWrong={wasWrong} onTyped={onTyped} />;
  }
  const buttons = (
    <>
      <Button onClick={() => app.goBack()}>{tr("See the lobby")}</Button>
      {problem === "page too old" ? (
        <ReloadButton />
      ) : (
        <Button look="primary" onClick={() => app.enter({ kind: "join", id: 0n })}>
          {tr("Play anyone")}
        </Button>
      )}
    </>
  );
  return <Modal app={app} title={sentenceFor(problem)} buttons={buttons} />;
}
