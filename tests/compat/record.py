"""Writes tests/fixtures/release-RELEASE with that release's own programs: python3 record.py RELEASE"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path.append(str(TESTS / "end_to_end"))

from conversations import SCRIPTS, record, write_schema  # noqa: E402
from programs import User  # noqa: E402
from releases import RELEASES, installed  # noqa: E402
from stored_files import write_files  # noqa: E402


def main(release: str) -> None:
    programs, folder = installed(release), TESTS / f"fixtures/release-{release}"
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "frames").mkdir(parents=True)
    write_schema(programs / "proto", folder / "schema.pb")
    with tempfile.TemporaryDirectory() as scratch:
        user = User(Path(scratch) / "home")
        user.bin = programs / "bin"
        try:
            write_files(user, folder)
            for name in SCRIPTS:
                text = json.dumps(record(user, name), indent=1, ensure_ascii=False)
                (folder / f"frames/{name}.json").write_text(text + "\n")
        finally:
            user.close()


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in RELEASES:
        sys.exit(f"usage: record.py {'|'.join(RELEASES)}")
    main(sys.argv[1])
