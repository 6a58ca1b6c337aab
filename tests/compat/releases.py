"""The released versions, and their programs built from git history. Run it to build them all."""

import fcntl
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

# Add each release here, then run record.py for it.
RELEASES = {"1.0": "9882f877f73d9d7c7a099ffff47f2be28092cd78"}

PROGRAMS = ("catfish", "catfish-server", "catfish-cli")
REPOSITORY = Path(__file__).resolve().parents[2]


class NotBuilt(Exception):
    pass


def installed(release: str) -> Path:
    """A folder in the user's cache with the release's bin/, share/, proto/ and packages/. Built if missing."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "catfish/releases"
    cache.mkdir(parents=True, exist_ok=True)
    folder = cache / RELEASES[release]
    with open(cache / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not all((folder / part).exists() for part in ("packages", *(f"bin/{name}" for name in PROGRAMS))):
            shutil.rmtree(folder, ignore_errors=True)
            # The folder gets its name last, so an interrupted build is never reused.
            with tempfile.TemporaryDirectory(dir=cache) as scratch:
                build(release, Path(scratch)).rename(folder)
    return folder


def source_archive(release: str) -> bytes:
    commit = RELEASES[release]
    done = subprocess.run(["git", "-C", REPOSITORY, "archive", commit], capture_output=True)
    if done.returncode != 0:
        raise NotBuilt(f"release {release} is built from commit {commit[:7]}, which this copy's git history "
                       "lacks. Use a full clone, or run `git fetch --unshallow` in a shallow one. "
                       f"Git says: {done.stderr.decode().strip()}")
    return done.stdout


def build(release: str, scratch: Path) -> Path:
    source, objects, result = scratch / "source", scratch / "build", scratch / "result"
    source.mkdir()
    subprocess.run(["tar", "-xC", source], input=source_archive(release), check=True)
    print(f"building release {release}; this takes a few minutes, once", file=sys.stderr)
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count()))
    # Unoptimised: only its behaviour is compared, and this builds much sooner.
    for arguments in (["-S", source, "-B", objects, "-G", "Ninja", "--log-level=WARNING",
                       "-DCMAKE_BUILD_TYPE=None", "-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=0"],
                      ["--build", objects, "--parallel", jobs, "--target", *PROGRAMS],
                      ["--build", objects, "--target", "package"]):
        if subprocess.run(["cmake", *arguments], stdout=sys.stderr).returncode != 0:
            raise NotBuilt(f"release {release} did not build; the reason is above")
    (result / "packages").mkdir(parents=True)
    for package in objects.glob("*.deb"):
        package.rename(result / "packages" / package.name)
    for part in (objects / "bin", objects / "share", source / "proto"):
        part.rename(result / part.name)
    return result


if __name__ == "__main__":
    try:
        for name in RELEASES:
            print(f"release {name}: {installed(name)}")
    except NotBuilt as reason:
        sys.exit(str(reason))
