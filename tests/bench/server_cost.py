"""What the server costs under load, in CPU time and in memory."""

import time

from measure import cost, report_of, running, start_load
from plan import Plan
from rows import Row, ratio


def cpu(plan: Plan) -> list[Row]:
    order = ["floor", "tcp", "page", "tls"]
    a_move: dict[str, list[float]] = {link: [] for link in order}
    for _ in range(plan.cpu_pairs):
        for link in order:
            a_move[link].append(cost(link, plan.matches, plan.seconds).a_move)
        # So that neither side of a pair always goes first.
        order.reverse()
    return [ratio(f"CPU a move over TCP, {plan.matches:,} matches, over the floor", "µs",
                  zip(a_move["tcp"], a_move["floor"]), required=1.35, goal=1.1),
            ratio("CPU a move over the page's encrypted link, over TCP", "µs",
                  zip(a_move["page"], a_move["tcp"]), required=1.4, goal=1.15),
            ratio("CPU a move over TLS, over TCP", "µs", zip(a_move["tls"], a_move["tcp"]), required=1.6, goal=1.25)]


def memory(plan: Plan) -> list[Row]:
    def row(name: str, link: str, matches: int, goal: float, required: float | None = None) -> Row:
        samples = [cost(link, matches, plan.seconds).kib_a_match for _ in range(plan.slow_pairs)]
        return Row(f"KiB a match over {name}, {matches:,} matches", samples, required, goal)

    # The encrypted links get fewer matches, because their handshakes take so long.
    return [row("TCP", "tcp", plan.most_matches, required=7, goal=4),
            row("the page's encrypted link", "page", plan.most_matches // 3, goal=16),
            row("TLS", "tls", plan.most_matches // 3, goal=48)]


def round_trip(plan: Plan) -> list[Row]:
    pairs = ((cost("tcp", 1, 1).round_trip, cost("floor", 1, 1).round_trip) for _ in range(plan.pairs))
    return [ratio("Median round trip, one match, over the floor", "µs", pairs, goal=1.4)]


def spectators(plan: Plan) -> list[Row]:
    count = plan.spectators
    sending, arriving = [], []
    for _ in range(plan.pairs):
        ours, floor = (cost(link, 1, 1, count) for link in ("tcp", "floor"))
        sending.append((ours.a_message, floor.a_message))
        arriving.append((cost("tcp", 1, 1, 4 * count).a_spectators_arrival, ours.a_spectators_arrival))
    return [ratio(f"CPU a message to {count:,} spectators, over the floor", "µs", sending, goal=1.5),
            ratio(f"CPU an arrival among {4 * count:,} spectators, over {count:,}", "µs", arriving, goal=1.5)]


def churn(plan: Plan) -> list[Row]:
    with running(floor=False) as server:
        load = start_load(server, plan.matches // 5, plan.churn_seconds, "--churn")
        samples = []
        while load.poll() is None:
            samples.append(server.resident_kib() / 1024)
            time.sleep(0.2)
        finished = report_of(load)["finished_matches"]
    fifth = len(samples) // 5
    return [ratio(f"Peak memory while the players of {finished:,} matches come and go, over the first fifth's", "MiB",
                  [(max(samples[fifth:]), max(samples[:fifth + 1]))], goal=1.05)]
