"""Makes the Debian packages from the build under test."""

import subprocess

from programs import BIN


def output(*command, **options):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)
    assert done.returncode == 0, done.stdout
    return done.stdout


def make_packages(folder):
    """Each package's file, by its name."""
    # CPack would first build everything, under the other tests that are running.
    output("cpack", "--config", BIN.parent / "CPackConfig.cmake", "-D", "CPACK_INSTALL_COMMANDS=true", "-B", folder)
    return {file.name.split("_")[0]: file for file in folder.glob("*.deb")}
