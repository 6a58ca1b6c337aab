// Things that are chosen by their pictures.

import { Coat, Level, type Rules } from "@proto/game_pb";
import type { App } from "../app/app";
import { avatarPicture, picture } from "../media/pictures";
import type { ComputerPlayer } from "../session/entry";
import { gameKinds, isKind } from "../session/rules";
import { Choice } from "../ui/widgets";
import { tr } from "../words/translate";

export function AvatarPicker({ app, chosen, taken }: { app: App; chosen: Coat; taken?: Coat }) {
  const avatars: [Coat, string][] = [
    [Coat.GINGER, tr("Ginger cat")],
    [Coat.GREY, tr("Grey cat")],
    [Coat.CALICO, tr("Calico cat")],
    [Coat.CREAM, tr("Cream cat")],
  ];
  return (
    <Choice
      title={tr("Your cat")}
      options={avatars.map(([coat, name]) => [
        coat,
        <img
          key={coat}
          src={avatarPicture(coat, coat === chosen ? "happy" : "waiting")}
          alt={name}
          class="small"
        />,
      ])}
      taken={taken}
      chosen={chosen}
      onChoose={(coat) => app.pickAvatar(coat)}
    />
  );
}

function Pictured({ src, title, lines }: { src: string; title: string; lines: string[] }) {
  return (
    <>
      <img src={src} alt="" />
      <b>{title}</b>
      {lines.map((line) => (
        <small key={line}>{line}</small>
      ))}
    </>
  );
}

export function GamePicker({
  rules,
  onChoose,
}: { rules: Rules; onChoose: (rules: Rules) => void }) {
  return (
    <Choice
      title={tr("Choose a game")}
      isPictured
      options={gameKinds.map(({ name, title, about, length }, index) => [
        index,
        <Pictured
          key={name}
          src={picture(name)}
          title={tr(title)}
          lines={[tr(about), tr(length)]}
        />,
      ])}
      chosen={gameKinds.findIndex((kind) => isKind(rules, kind))}
      onChoose={(index) => onChoose(gameKinds[index]?.rules ?? rules)}
    />
  );
}

function computerPlayers() {
  return [
    { level: Level.KITTEN, coat: Coat.KITTEN, name: tr("The kitten"), about: tr("Lays any card") },
    {
      level: Level.CAT,
      coat: Coat.GREY,
      name: tr("The cat"),
      about: tr("Takes the biggest catch"),
    },
    { level: Level.TIGER, coat: Coat.TIGER, name: tr("The tiger"), about: tr("Thinks ahead") },
  ] as const;
}

/** In a game of luck all levels play alike, so the middle one is used. */
export function chosenComputerPlayer({ settings }: App, rules?: Rules): ComputerPlayer {
  const all = computerPlayers();
  const wanted = rules && rules.pick > 1 ? settings.level : Level.CAT;
  const { level, name } = all.find((one) => one.level === wanted) ?? all[1];
  return { level, name };
}

export function LevelPicker({ app, rules }: { app: App; rules: Rules }) {
  if (rules.pick < 2) return null;
  return (
    <Choice
      title={tr("Who will you play?")}
      isPictured
      options={computerPlayers().map(({ level, coat, name, about }) => [
        level,
        <Pictured key={level} src={avatarPicture(coat, "waiting")} title={name} lines={[about]} />,
      ])}
      chosen={chosenComputerPlayer(app, rules).level}
      onChoose={(level) => app.change({ level })}
    />
  );
}
