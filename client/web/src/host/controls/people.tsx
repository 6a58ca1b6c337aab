import { Seat } from "@proto/game_pb";
import { type Guest, Role } from "@proto/host_pb";
import { useState } from "preact/hooks";
import { avatarPicture } from "../../media/pictures";
import { Button, FieldError } from "../../ui/widgets";
import { joined, tagged } from "../../words/game";
import { tr } from "../../words/translate";
import { asOneLine, nameError } from "../../words/typed_text";
import {
  BigScreenLink,
  Field,
  HostDialog,
  type HostProps,
  SteadyList,
  Typed,
  timeOf,
} from "./parts";
import { isCutOff, isIdle } from "./roster";

function whereabouts({ isScreen, matchId, seat, connected, inArena }: Guest): string {
  if (isScreen) return tr("Big screen");
  if (matchId) return seat ? tr("Match {0}", matchId) : tr("Watching {0}", matchId);
  if (inArena) return tr("Arena");
  return connected ? tr("Here") : tr("Gone");
}

function Status({ guest }: { guest: Guest }) {
  const isComputer = guest.role === Role.CAT || guest.role === Role.BOT;
  return (
    <small class="note">
      {isCutOff(guest) && <span class="badge alarm">{tr("Cut off")}</span>}
      {isIdle(guest) && <span class="badge alarm">{tr("Idle")}</span>}
      {guest.muteId !== 0n && <span class="badge">{tr("Muted")}</span>}
      {joined(whereabouts(guest), isComputer && tr("Computer"), guest.isHost && tr("Host"))}
    </small>
  );
}

export function PeopleTab({ app }: HostProps) {
  const { guests, isLoaded } = app.roster;
  const sought = asOneLine(app.drafts.search).toLowerCase();
  const found = guests.filter(({ name, tag, address }) =>
    `${name} #${tag}\n${address}`.toLowerCase().includes(sought),
  );
  const nobody = (
    <>
      <p>{sought ? tr("Nobody here has that name or address.") : tr("Nobody has joined yet.")}</p>
      {!sought && <BigScreenLink app={app} />}
    </>
  );
  return (
    <>
      <div class="field-row">
        <Field app={app} draft="search" label={tr("Find someone")} />
        <Button onClick={() => app.open({ kind: "sanctions" })}>{tr("Bans and mutes")}</Button>
      </div>
      <SteadyList
        key={sought}
        app={app}
        items={found.map((guest): [string, Guest] => [String(guest.id), guest])}
        empty={isLoaded ? nobody : tr("Loading...")}
      >
        {(guest) => {
          const name = tagged(guest.name, guest.tag);
          const mood = guest.connected && !guest.isIdle ? "waiting" : "asleep";
          return (
            <Button onClick={() => app.open({ kind: "person", id: guest.id, name })}>
              <img src={avatarPicture(guest.coat, mood)} alt="" />
              <span class="about">
                <Typed text={name} />
                <Status guest={guest} />
              </span>
            </Button>
          );
        }}
      </SteadyList>
    </>
  );
}

function GuestActions({ app, guest }: HostProps & { guest: Guest }) {
  const { id, muteId, matchId, isHost } = guest;
  const name = tagged(guest.name, guest.tag);
  const players = app.roster.guests
    .filter((one) => one.matchId === matchId && one.seat !== Seat.UNSPECIFIED)
    .map((one) => tagged(one.name, one.tag));
  const toggleMute = () =>
    app.request(muteId ? { case: "liftMute", value: muteId } : { case: "mute", value: id });
  const closeMatch = () =>
    app.request({ case: "closeMatch", value: matchId }, joined(...players) || `#${matchId}`);
  return (
    <div class="pairs">
      <Button onClick={toggleMute}>{muteId ? tr("Unmute") : tr("Mute")}</Button>
      <Button disabled={!matchId} onClick={closeMatch}>
        {tr("Close the match")}
      </Button>
      <Button disabled={isHost} onClick={() => app.request({ case: "kick", value: id }, name)}>
        {tr("Kick")}
      </Button>
      <Button disabled={isHost} onClick={() => app.request({ case: "ban", value: id }, name)}>
        {tr("Ban")}
      </Button>
    </div>
  );
}

export function PersonDialog({ app, id, name }: HostProps & { id: bigint; name: string }) {
  const [showsDetails, setShowsDetails] = useState(false);
  const guest = app.roster.find(id);
  if (!guest) {
    return (
      <HostDialog app={app} title={name}>
        <p>{tr("That person is no longer here.")}</p>
      </HostDialog>
    );
  }
  const newName = asOneLine(app.drafts.name);
  const error = nameError(newName);
  const rename = () => app.request({ case: "rename", value: { guestId: id, name: newName } });
  return (
    <HostDialog app={app} title={tagged(guest.name, guest.tag)} onSubmit={rename}>
      <Status guest={guest} />
      <div class="field-row">
        <Field app={app} draft="name" label={tr("New name")} />
        <Button submits look="primary" disabled={!!error}>
          {tr("Rename")}
        </Button>
      </div>
      <FieldError text={newName !== "" && error} />
      <GuestActions app={app} guest={guest} />
      <button
        type="button"
        class="quiet"
        aria-expanded={showsDetails}
        onClick={() => setShowsDetails(!showsDetails)}
      >
        {tr("Details")}
      </button>
      {showsDetails && <p class="note">{joined(tr("Address: {0}", guest.address), `#${id}`)}</p>}
    </HostDialog>
  );
}

export function SanctionsDialog({ app }: HostProps) {
  const all = [
    ...app.roster.bans.map((one) => ({ ...one, lift: "liftBan" as const })),
    ...app.roster.mutes.map((one) => ({ ...one, lift: "liftMute" as const })),
  ];
  return (
    <HostDialog app={app} title={tr("Bans and mutes")}>
      <SteadyList
        app={app}
        items={all.map((one): [string, typeof one] => [`${one.lift} ${one.id}`, one])}
        empty={tr("Nobody is banned or muted.")}
      >
        {({ id, name, since, lift }, isGone) => (
          <>
            <span class="about">
              <Typed text={name} />
              <small class="note">{timeOf(app, since, "medium")}</small>
            </span>
            <Button disabled={isGone} onClick={() => app.request({ case: lift, value: id })}>
              {lift === "liftBan" ? tr("Lift the ban") : tr("Unmute")}
            </Button>
          </>
        )}
      </SteadyList>
    </HostDialog>
  );
}
