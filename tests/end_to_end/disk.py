"""A small disk of a user's own, which can fill up or become read-only."""

import os
import subprocess
from pathlib import Path

import pytest


class Disk:
    """Mounts a tmpfs on `folder` for the programs of `user`, who also get a network of their own."""

    def __init__(self, user, folder):
        folder.mkdir(parents=True, exist_ok=True)
        script = 'mount -t tmpfs -o size=2m disk "$0" && ip link set lo up && echo ready && exec cat'
        holder = subprocess.Popen(["unshare", "-rmn", "sh", "-c", script, folder],
                                  stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        user.processes.append(holder)
        if not holder.stdout.readline():
            assert not os.environ.get("CI"), "CI must allow user namespaces"
            pytest.skip("this system allows no user namespaces")
        user.prefix = ["nsenter", "-t", str(holder.pid), "-U", "-m", "-n", "--preserve-credentials"]
        self.user, self.folder = user, folder
        self.path = Path(f"/proc/{holder.pid}/root{folder}")  # The disk, as seen from outside.

    def fill(self):
        with pytest.raises(OSError, match="No space"):
            (self.path / "filler").write_bytes(bytes(3 << 20))

    def make_room(self):
        (self.path / "filler").unlink()

    def make_read_only(self):
        subprocess.run([*self.user.prefix, "mount", "-o", "remount,bind,ro", self.folder], check=True)
