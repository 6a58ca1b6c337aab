// Runs the scenarios that the window's session follows too. Their README has the format.

import { readFileSync, readdirSync } from "node:fs";
import { type DescEnum, type JsonValue, create, fromJson, toJson } from "@bufbuild/protobuf";
import { Coat, Phase, SeatSchema } from "@proto/game_pb";
import {
  ActionSchema,
  ClassPhaseSchema,
  ClientMessageSchema,
  NotCountedSchema,
  ServerMessageSchema,
  TakenOutSchema,
} from "@proto/protocol_pb";
import { assert, expect, test } from "vitest";
import { SimulatedPage } from "../../testing/simulated_page";

interface Step {
  include?: string;
  link?: string;
  receive?: JsonValue;
  user?: string;
  id?: number;
  on?: boolean;
  wait_ms?: number;
  expect_sent?: object[];
  expect?: Record<string, unknown>;
}

const folder = new URL("../../../../tests/scenarios/", import.meta.url);
const longestWaitForDial = 5000;
const unlistedRequests = ["ping", "identify", "followLobby", "reviewMatch"];
const listedNotices = [
  "match gone",
  "match full",
  "match closed",
  "seat freed",
  "no arena",
  "your turn",
  "passed over",
  "place lost",
];

function nameIn(schema: DescEnum, number?: number): string | null {
  return (number && schema.values.find((value) => value.number === number)?.name) || null;
}

class Scenario {
  private readonly page = new SimulatedPage();
  /** The page drops its session when the class is over. */
  private readonly session = this.page.session;
  private readonly notices = new Set<{ problem: string }>();
  private call?: { problem: string };
  private noticesChecked = 0;
  private requestsChecked = 0;

  run(file: string): void {
    const { steps }: { steps: Step[] } = JSON.parse(readFileSync(new URL(file, folder), "utf8"));
    for (const [index, step] of steps.entries()) {
      this.take(step, `step ${index + 1} of ${file}`);
      this.page.update();
      const { toast, dialog } = this.page.app;
      const isCalled = this.session.credentials.queuePlace === "called";
      this.call = isCalled ? (this.call ?? { problem: "your turn" }) : undefined;
      if (this.call) this.notices.add(this.call);
      if (toast) this.notices.add(toast);
      if (dialog?.kind === "problem") this.notices.add(dialog);
    }
  }

  private take(step: Step, where: string): void {
    const { page } = this;
    if (step.include) this.run(`parts/${step.include}.json`);
    else if (step.link === "up") this.connect();
    else if (step.link === "down") page.closeSocket();
    else if (step.receive) page.receive(fromJson(ServerMessageSchema, step.receive).kind);
    else if (step.user) this.act(step);
    else if (step.wait_ms) page.pass(step.wait_ms);
    else if (step.expect_sent) expect(this.newRequests(), where).toMatchObject(step.expect_sent);
    else if (step.expect) {
      for (const [name, value] of Object.entries(step.expect)) {
        expect(
          name === "told" ? this.newNotices() : this.fact(name),
          `${name} in ${where}`,
        ).toEqual(value);
      }
    } else assert.fail(`${where} is unknown`);
  }

  private connect(): void {
    const { page } = this;
    if (page.socket.isClosed) expect(page.awaitDial()).toBeLessThanOrEqual(longestWaitForDial);
    page.socket.events.opened();
  }

  private act({ user = "", id = 0, on = false }: Step): void {
    const { app, session } = this.page;
    const acts: Partial<Record<string, () => void>> = {
      play_anyone: () => app.enter({ kind: "join", id: 0n, ready: true }),
      join: () => app.enter({ kind: "join", id: BigInt(id) }),
      ready: () => session.getReady(),
      play: () => session.play(0),
      resign: () => session.resign(),
      leave: () => session.leave(),
      pause: () => session.send({ case: "pause", value: { on } }),
      enter_arena: () => app.enterArena(on),
      sit_down: () => session.sitDown(),
      queue: () => session.joinQueue(on),
      watch: () => app.enter({ kind: "watch", id: BigInt(id) }),
      claim: () => session.send({ case: "claimSeat", value: { on } }),
      answer_claim: () => session.send({ case: "answerClaim", value: { code: id, agree: on } }),
      pick_cat: () => app.pickAvatar(Coat.GINGER),
      retry: () => session.retry(),
    };
    const act = acts[user];
    assert(act, `the word ${user} is unknown`);
    act();
  }

  private newRequests(): JsonValue[] {
    const requests = this.page.sockets
      .flatMap((socket) => socket.requests)
      .filter((kind) => !unlistedRequests.includes(kind.case ?? ""))
      .slice(this.requestsChecked);
    this.requestsChecked += requests.length;
    const options = { alwaysEmitImplicit: true };
    return requests.map((kind) =>
      toJson(ClientMessageSchema, create(ClientMessageSchema, { kind }), options),
    );
  }

  private newNotices(): string[] {
    const notices = [...this.notices].slice(this.noticesChecked);
    this.noticesChecked += notices.length;
    return notices.map(({ problem }) => problem).filter((one) => listedNotices.includes(one));
  }

  private fact(name: string): unknown {
    const { status, problem, match, feeds } = this.session;
    const facts: Record<string, unknown> = {
      status,
      error: problem ?? null,
      match: match ? Number(match.summary.matchId) : null,
      phase: match && Phase[match.summary.phase].toLowerCase(),
      moves: match?.moves,
      seated: match?.us !== undefined,
      claim: match?.view.claim?.code ?? null,
      queue: match?.view.queue.map((entry) => entry.name),
      score: match?.view.scores.map((score) => `${score.name} ${score.wins}`),
      leaving: match?.view.seatChange?.leaving.map((seat) => nameIn(SeatSchema, seat)) ?? [],
      paused: match?.summary.paused,
      actions: match?.view.actions.map((action) => nameIn(ActionSchema, action)),
      not_counted: nameIn(NotCountedSchema, match?.view.notCounted),
      too_late_for_arena: match?.view.tooLateForArena,
      in_arena: feeds.weAreInArena,
      taken_out: nameIn(TakenOutSchema, feeds.arena?.takenOut),
      class: nameIn(ClassPhaseSchema, feeds.classView?.phase),
      muted: feeds.status.youAreMuted,
      announcement: feeds.status.announcement,
      saving: feeds.isSaving,
    };
    assert(name in facts, `the fact ${name} is unknown`);
    return facts[name];
  }
}

test.each(readdirSync(folder).filter((file) => file.endsWith(".json")))("%s", (file) => {
  new Scenario().run(file);
});
