// The queue, as those who watch or wait see it. A player's table is among the tables.

import { Seat } from "@proto/game_pb";
import { Action } from "@proto/protocol_pb";
import { finished, running, spectator, waiting } from "../messages";
import { queue, scores } from "./examples";
import type { Example } from "./screens";

const mayJoin = { ...spectator, actions: [Action.JOIN_QUEUE] };
const queued = { ...spectator, queue: queue(3), actions: [Action.LEAVE_QUEUE] };
const seatChange = { leaving: [Seat.FIRST], leftMs: 20_000 };
const passedOver = queue(1).map((entry) => ({ ...entry, passedOver: true }));
const threePeople = { queue: queue().slice(3, 4), scores: scores.slice(1, 4) };

const views = {
  "nobody in the queue": [running(mayJoin)],
  "long queue": [running({ ...mayJoin, queue: queue(), bo: { connected: false } })],
  "queue on the result": [finished({ ...queued, scores, seatChange })],
  "queue of one on the result": [finished({ ...threePeople, seatChange })],
  "queue in the waiting room": [waiting({ ...queued, scores })],
  "called from the queue": [running(queued), waiting(threePeople)],
};

export const queueScreens: Example[] = [
  ...Object.entries(views).map(
    ([name, these]): Example => ({ name, setUp: (stage) => these.map((one) => stage.view(one)) }),
  ),
  {
    name: "passed over, after the toast",
    setUp: (stage) => {
      stage.view(running({ ...queued, queue: passedOver })).app.toast = undefined;
    },
    awaits: ".passed-over",
  },
  { name: "leaving the queue", setUp: (stage) => stage.view(running(queued)).app.goBack() },
];
