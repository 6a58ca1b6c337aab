// Every screen and dialog of the host's page. test_page_layout.py runs this in place of its script.

import { ClassPhase, Refusal_Code } from "@proto/protocol_pb";
import { render } from "preact";
import type { Command } from "../../src/host/controls/commands";
import type { HostApp, Tab } from "../../src/host/controls/host_app";
import { HostPage } from "../../src/host/controls/host_page";
import { running, waiting } from "../messages";
import { SimulatedHost } from "../simulated_host";
import { announcement, arena, longName, names } from "./examples";
import { preparePage } from "./prepare";

type SetUp = (host: SimulatedHost) => unknown;

const guests = names.map((name, index) => ({
  id: BigInt(index + 1),
  name,
  address: "2001:db8:1234:5678:9abc:def0:1234:5678",
  connected: index !== 2,
  matchId: BigInt(1000 + index),
  seat: 1,
  coat: 1 + (index % 4),
  isIdle: index === 0,
  muteId: index === 0 ? 1n : 0n,
}));
const sanctions = [{ id: 1n, name: longName, since: 1_800_000_000n }];
const chat = names.map((name) => ({ name, text: announcement, saidAt: 1_800_000_000n }));
const game = { rules: { topRank: 6 } };

function fill(host: SimulatedHost, phase = ClassPhase.UNSPECIFIED): HostApp {
  const views = [running({ bo: { name: longName } }), waiting({ matchId: 2n })];
  const matches = views.flatMap(({ summary }) => summary ?? []);
  const status = { announcement, hasPassword: true, paused: true, doorLocked: true, chat: 1 };
  host
    .welcome()
    .receive({ case: "guestList", value: { guests, bans: sanctions, mutes: sanctions, chat } })
    .receive({ case: "serverStatus", value: status })
    .receive({ case: "lobbyUpdate", value: { page: { matches, more: true } } })
    .receive({ case: "arenaView", value: arena(phase !== ClassPhase.PLAYING) })
    .receive({ case: "classView", value: { phase, game, seconds: 600, pupilCount: 30 } });
  return host.app;
}

const tabs: Tab[] = ["people", "chat", "matches", "arena", "room"];
const phases = ["GATHERING", "COUNTDOWN", "PLAYING", "FINISHED"] as const;
const questions: Command[] = [
  { case: "ban", value: 1n },
  { case: "nextClass", value: true },
];

const examples: [string, SetUp][] = [
  ["connecting", () => {}],
  ["refused", (host) => host.refuseHello(Refusal_Code.NOT_HOST)],
  ["nobody", (host) => host.welcome().receive({ case: "guestList", value: {} })],
  ...tabs.map((tab): [string, SetUp] => [tab, (host) => fill(host).show(tab)]),
  ...phases.map((phase): [string, SetUp] => [phase, (host) => fill(host, ClassPhase[phase])]),
  ...questions.map((command): [string, SetUp] => [
    `${command.case} question`,
    (host) => fill(host).request(command, longName),
  ]),
  ["podium", (host) => fill(host, ClassPhase.FINISHED).show("arena")],
  ["reconnecting", (host) => fill(host, ClassPhase.FINISHED) && host.closeSocket()],
  ["person", (host) => fill(host).open({ kind: "person", id: 1n, name: longName })],
  ["sanctions", (host) => fill(host).open({ kind: "sanctions" })],
  ["game", (host) => fill(host).open({ kind: "arena game", error: announcement })],
  [
    "earlier results",
    (host) => {
      fill(host).open({ kind: "past arenas" });
      const arenas = [{ number: 1, endedAt: 1_800_000_000n, game, entrants: 30 }];
      host.receive({ case: "arenaList", value: { arenas, more: true } });
    },
  ],
];

const isPrepared = preparePage();

async function* drawExamples(language: string): AsyncGenerator<string> {
  await isPrepared;
  for (const [name, setUp] of examples) {
    localStorage.clear();
    render(null, document.body);
    const host = new SimulatedHost("secret", language);
    setUp(host);
    render(<HostPage app={host.app} />, document.body);
    yield `host's ${name}`;
  }
}

Object.assign(window, { drawExamples });
