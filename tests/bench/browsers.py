"""Many browsers that load the page at once, and what that does to a match."""

import os
import selectors
import socket

from measure import BUILD, Server, report_of, running, start_load
from plan import Plan
from rows import Row

FOLDER = BUILD / "share/catfish/web"
FILES = [file.name for file in sorted(FOLDER.glob("*")) if file.suffix not in (".gz", ".txt") and file.stem != "host"]
REQUEST = ("GET /{} HTTP/1.1\r\nHost: {}\r\nConnection: keep-alive\r\n"
           "User-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Mobile\r\n"
           "Accept: */*\r\nAccept-Encoding: gzip, deflate\r\nAccept-Language: zh-CN,zh;q=0.9,en;q=0.8\r\n\r\n")


def load_page(server: Server, browsers: int) -> int:
    """Returns how many bytes they got in all."""
    host, port = server.address.split(":")
    links = [(socket.create_connection((host, int(port))), name) for _ in range(browsers) for name in FILES]
    received = 0
    with selectors.DefaultSelector() as waiting:
        for link, name in links:
            link.sendall(REQUEST.format(name, server.address).encode())
        for link, _ in links:
            waiting.register(link, selectors.EVENT_READ, (link, bytearray()))
        while waiting.get_map():
            for key, _ in waiting.select():
                link, response = key.data
                if piece := link.recv(1 << 17):
                    response += piece
                    continue
                if not response.startswith(b"HTTP/1.1 200"):
                    raise SystemExit(f"the page did not load: {response[:100]!r}")
                received += len(response)
                waiting.unregister(link)
                link.close()
    return received


def longest_delay(browsers: int) -> float:
    """In milliseconds: the longest round trip of a move while they load, less the median one."""
    cores = sorted(os.sched_getaffinity(0))
    # On disk, the longest round trip is one that waits for a checkpoint, with or without browsers.
    with running(floor=False, on_disk=False) as server:
        load = start_load(server, 1, 1, "--step")
        assert load.stdin and load.stderr
        # Otherwise this script would take turns with the match, and the figure would be the scheduler's.
        for process in (server.process, load):
            os.sched_setaffinity(process.pid, cores[:1])
        os.sched_setaffinity(0, cores[-1:])
        try:
            for _ in ("seating players", "measuring"):
                load.stderr.readline()
                print(file=load.stdin, flush=True)
            load_page(server, browsers)
        finally:
            os.sched_setaffinity(0, cores)
        trips = report_of(load)["round_trip_us"]
    return float(trips["max"] - trips["median"]) / 1000


def first_load(plan: Plan) -> list[Row]:
    with running(floor=False) as server:
        received = load_page(server, browsers=1)
    return [Row(f"KB of the page's first load, {len(FILES)} requests", [received / 1000], required=170, goal=120)]


def many_at_once(plan: Plan) -> list[Row]:
    loaded, quiet = zip(*((longest_delay(plan.browsers), longest_delay(0)) for _ in range(plan.pairs)))
    return [Row(f"Longest delay of a move in ms, while {plan.browsers} browsers load the page", loaded, goal=5),
            Row("The same with no browsers", quiet)]
