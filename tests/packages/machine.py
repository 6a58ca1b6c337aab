"""A clean Debian 12 that runs its own systemd, in a container whose only network is loopback."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from debs import output
from programs import SOURCE, wait_for

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "catfish/debian-12"
ENVIRONMENT = {"PATH": "/usr/sbin:/usr/bin:/usr/games", "DEBIAN_FRONTEND": "noninteractive", "LC_ALL": "C.UTF-8"}


def minimal_debian() -> Path:
    """Made once, from the archive that this system's apt uses."""
    tree = CACHE / "tree"
    if not tree.exists():
        archives = output("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()
        assert archives, "apt knows no Debian archive. Run apt-get update, on a Debian system"
        unfinished = CACHE / "unfinished"
        shutil.rmtree(unfinished, ignore_errors=True)
        (CACHE / "downloads").mkdir(parents=True, exist_ok=True)
        output("debootstrap", "--variant=minbase", "--include=systemd", "bookworm", unfinished, archives[0])
        unfinished.rename(tree)
    return tree


def commands_under(heading: str) -> str:
    """The first block of commands under this heading of the manual, as root types them."""
    manual = (SOURCE / "docs/installing.md").read_text()
    return re.search(rf"# {heading}\n.*?```sh\n(.*?)```", manual, re.DOTALL)[1].replace("sudo ", "")


class Machine:
    def __init__(self, root: Path, shared: list[Path]) -> None:
        self.root = root
        output("cp", "-aT", minimal_debian(), root)
        (root / "etc/apt/apt.conf.d/tests").write_text(
            'APT::Get::Assume-Yes "true"; APT::Install-Recommends "false"; APT::Keep-Downloaded-Packages "true";\n'
            'Binary::apt::APT::Keep-Downloaded-Packages "true"; Acquire::Check-Valid-Until "false";\n'
            'DPkg::Options:: "--force-unsafe-io";\n')
        with root.with_suffix(".log").open("w") as log:
            self.container = subprocess.Popen(
                ["systemd-nspawn", "--boot", "--directory", root, "--private-network", "--register=no",
                 "--keep-unit", "--console=pipe", "--resolv-conf=copy-host",
                 f"--bind={CACHE}/downloads:/var/cache/apt/archives", *(f"--bind={folder}" for folder in shared)],
                stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        self.init = wait_for(self.find_init, "the container's systemd")
        wait_for(lambda: self.sh("systemctl is-system-running || true").strip() in ("running", "degraded"), "the boot")
        self.apt("apt-get update")

    def find_init(self) -> str | None:
        assert self.container.poll() is None, self.root.with_suffix(".log").read_text()
        children = subprocess.run(["pgrep", "--exact", "--parent", str(self.container.pid), "systemd"],
                                  capture_output=True, text=True)
        return children.stdout.strip() or None

    def enter(self, *more: str) -> list[str]:
        return ["nsenter", "--target", self.init, "--mount", "--pid", *more]

    def sh(self, script: str) -> str:
        return output(*self.enter("--net"), "sh", "-ec", script, env=ENVIRONMENT)

    def apt(self, script: str) -> str:
        """Runs on this system's network, to reach the archive. Services still start in the container's."""
        return output(*self.enter(), "sh", "-ec", script, env=ENVIRONMENT)

    def offer(self, packages: list[Path]) -> None:
        """Puts these packages in ./build, and no others."""
        shutil.rmtree(self.root / "build", ignore_errors=True)
        (self.root / "build").mkdir()
        for file in packages:
            shutil.copy(file, self.root / "build")

    def installed(self) -> dict[str, str]:
        rows = self.sh("dpkg-query --show --showformat '${db:Status-Status} ${Package} ${Version}\\n'")
        return dict(re.findall(r"^installed (\S+) (\S+)$", rows, re.MULTILINE))

    def service(self, key: str) -> str:
        return self.sh(f"systemctl show --value --property {key} catfish-server").strip()

    def close(self) -> None:
        self.container.terminate()
        self.container.wait()
        shutil.rmtree(self.root)
