// What the host is asked before a command, and told after it.

import type { MessageInitShape } from "@bufbuild/protobuf";
import type { HostCommandSchema } from "@proto/host_pb";
import { tr } from "../../words/translate";

export type Command = NonNullable<MessageInitShape<typeof HostCommandSchema>["kind"]>;

export interface Question {
  title: string;
  lines: string[];
  yes: string;
}

/** For the commands that can't be undone. `subject` names the person or the players. */
export function questionBefore(command: Command, subject: string): Question | undefined {
  const ask = (title: string, yes: string, ...lines: string[]) => ({ title, lines, yes });
  switch (command.case) {
    case "kick":
      return ask(
        tr("Kick {0}?", subject),
        tr("Kick"),
        tr("They lose the match that they are playing, and may come back."),
      );
    case "ban":
      return ask(
        tr("Ban {0}?", subject),
        tr("Ban"),
        tr(
          "They are removed now, and can't come back from that device, even under a new name. Newcomers from their address are kept out too, unless someone else has used it.",
        ),
        tr(
          "A ban can't stop another device, or a private tab at a new or shared address. To keep those out, lock the door or set a password.",
        ),
      );
    case "closeMatch":
      return ask(
        tr("Close the match of {0}?", subject),
        tr("Close the match"),
        tr("It ends with no result, and everyone in it goes back to the lobby."),
      );
    case "endArena":
      return ask(
        tr("End the arena now?"),
        tr("End the arena"),
        tr("The standings become final, and the podium is shown."),
      );
    case "closeClass":
      return ask(
        tr("End the lesson?"),
        tr("End the lesson"),
        tr("The class ends, and everyone goes to the lobby."),
      );
    case "resetStandings":
      return ask(
        tr("Start the standings afresh?"),
        tr("Start afresh"),
        tr("Everyone's wins and losses go back to nothing. The history of matches stays."),
      );
    case "nextClass":
      return ask(
        tr("Make ready for the next class?"),
        tr("Next class"),
        tr(
          "All matches close, and every phone asks for a new name. Mutes, new names, the announcement, the lock and the standings are cleared. Results can still be saved afterwards.",
        ),
      );
    case "signOutBrowsers":
      return ask(
        tr("Sign out every browser?"),
        tr("Sign out"),
        tr("This one is signed out too. To come back, you need a new link."),
      );
    default:
      return undefined;
  }
}

/** There is no report if the host can see the command's effect. */
export function reportAfter(command: Command, subject: string): string | undefined {
  switch (command.case) {
    case "kick":
      return tr("{0} was removed, and may come back.", subject);
    case "ban":
      return tr("{0} is banned.", subject);
    case "rename":
      return tr("They are now {0}, except in a running match.", command.value.name ?? "");
    case "closeMatch":
      return tr("Match {0} is closed.", command.value);
    case "resetStandings":
      return tr("The standings are empty again.");
    case "password":
      return command.value
        ? tr("The password is set. Those who are here stay.")
        : tr("The password is removed.");
    default:
      return undefined;
  }
}
