import { ClassPhase } from "@proto/protocol_pb";
import { rowsInTurn } from "../host/leader_rows";
import { avatarPicture } from "../media/pictures";
import { trn } from "../words/translate";
import { type ClassProps, Countdown, termsOf } from "./class_screen";

const chipsInATurn = 48;

/** The big screen before the start. Names stay small, since the host may not have read them yet. */
export function Gathering(props: ClassProps) {
  const { app, view } = props;
  if (view.phase === ClassPhase.COUNTDOWN) {
    return (
      <div class="featured idle">
        <Countdown {...props} />
      </div>
    );
  }
  return (
    <section class="featured pupils">
      <h1>{trn("{0} pupil", "{0} pupils", view.pupilCount)}</h1>
      <p>{termsOf(view)}</p>
      <ul>
        {rowsInTurn(view.pupils, chipsInATurn, app.now()).map(({ guestId, name, tag, coat }) => (
          <li key={guestId}>
            <img src={avatarPicture(coat, "happy")} alt="" />
            <bdi translate={false}>{name}</bdi>
            {tag && <small>#{tag}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}
