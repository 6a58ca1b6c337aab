"""Gives a user's programs another date, or a slower clock."""

import functools
import subprocess
import tempfile
import time
from pathlib import Path

LIBRARIES = tempfile.TemporaryDirectory()


@functools.cache
def clock_library(date=None, slowdown=1):
    library = Path(LIBRARIES.name) / f"{date}-{slowdown}.so"
    shift = date - int(time.time()) if date else 0
    subprocess.run(["c++", "-shared", "-fPIC", f"-DSHIFT_SECONDS={shift}", f"-DSLOWDOWN={slowdown}", "-o", library,
                    Path(__file__).with_name("shifted_clock.cpp")], check=True)
    return str(library)


def set_date(user, date):
    """Stored seats, pauses and arenas expire, so the user's programs must believe that no time has passed."""
    user.environment["LD_PRELOAD"] = clock_library(date)
    return user


def with_slow_clock(user):
    """An environment in which a server's limit of 20 s lasts longer than a test waits for anything."""
    return user.environment | {"LD_PRELOAD": clock_library(slowdown=10)}
