"""The server's package and its unit, under a real systemd."""

import json
import re
from types import SimpleNamespace

from browser import Browser
from machine import commands_under
from programs import wait_for

INSTALL = "apt install ./build/catfish-server*.deb"
UPGRADE = INSTALL + " --reinstall"  # It runs the same scripts of the package as an upgrade does.


def wait_until_it_serves(machine):
    wait_for(lambda: machine.sh("catfish-cli list 127.0.0.1 >/dev/null 2>&1 || echo no") == "", "the server")


def start(machine, packages):
    machine.offer(packages)
    machine.apt(INSTALL)
    machine.sh(commands_under("As a service"))
    wait_until_it_serves(machine)


def play(machine):
    machine.sh("""catfish-cli bot 127.0.0.1 --name Ann --move-limit 8 &
                  until catfish-cli list 127.0.0.1 | grep -q Ann; do sleep 0.1; done
                  catfish-cli bot 127.0.0.1 --name Bo; wait $!""")


def history(machine):
    wait_until_it_serves(machine)
    matches = json.loads(machine.sh("catfish-cli history 127.0.0.1 --json"))["matches"]
    return [{key: match[key] for key in ("id", "ended_at", "first", "second", "winner", "moves")} for match in matches]


def crash(machine):
    machine.sh("systemctl kill --signal KILL catfish-server")


def test_it_brings_no_graphics_and_starts_nothing(machine, packages):
    machine.offer(packages)
    for _ in ("install", "upgrade"):
        machine.apt(INSTALL + " --install-recommends --reinstall")
        assert (machine.service("UnitFileState"), machine.service("ActiveState")) == ("disabled", "inactive")
    assert [name for name in machine.installed() if re.search("sfml|x11|xcb|libgl|cairo|pango|font", name)] == []


def test_a_crash_restarts_it_and_a_fault_that_needs_a_person_does_not(machine, packages):
    start(machine, packages)
    crash(machine)
    wait_for(lambda: machine.service("NRestarts") == "1", "the restart")
    wait_until_it_serves(machine)

    def gives_up(reason):
        machine.sh("systemctl start catfish-server")
        wait_for(lambda: machine.service("ActiveState") == "failed", "it to give up")
        assert machine.service("NRestarts") == "0"
        wait_for(lambda: reason in machine.sh("journalctl -u catfish-server"), "the reason")

    machine.sh("systemctl stop catfish-server; systemd-run --unit other catfish-server --no-store")
    wait_until_it_serves(machine)
    gives_up("--port")
    machine.sh("systemctl stop other; echo CATFISH_FLAGS=--no-such-flag >/etc/default/catfish-server")
    gives_up("--no-such-flag")
    machine.sh("rm /etc/default/catfish-server; seq 1000 >/var/lib/catfish/catfish.db")
    gives_up("is damaged")


def test_upgrade_removal_and_purge(machine, packages):
    start(machine, packages)
    play(machine)
    played = history(machine)

    machine.apt(UPGRADE)
    assert history(machine) == played != []
    assert machine.sh(f"readlink /proc/{machine.service('MainPID')}/exe") == "/usr/bin/catfish-server\n"
    assert machine.service("UnitFileState") == "enabled"

    machine.sh("touch /etc/default/catfish-server")
    machine.apt("apt remove catfish-server")
    assert machine.service("ActiveState") == "inactive"
    assert "/var/lib/private/catfish were kept" in machine.apt("apt purge catfish-server")
    assert machine.sh("find /etc /usr /var/lib/systemd -name '*catfish*'") == ""
    start(machine, packages)
    assert history(machine) == played


def test_a_match_in_progress_outlasts_the_upgrade_and_a_browser_then_joins(machine, packages, new_user):
    def matches():
        return json.loads(machine.sh("catfish-cli list 127.0.0.1 --json"))["matches"]

    start(machine, packages)
    bot = ("systemd-run --remain-after-exit --setenv HOME=/root --unit {0} "
           "catfish-cli bot 127.0.0.1 --name {0} --delay 200")
    machine.sh(bot.format("Ann") + " --move-limit 40")
    wait_for(matches, "the match")
    machine.sh(bot.format("Bo"))
    wait_for(lambda: matches()[0]["moves"], "its first move")
    # The bots are held still, so that the match can't end before the upgrade does.
    machine.sh("systemctl kill --signal STOP Ann Bo")
    (running,) = matches()

    machine.apt(UPGRADE)
    wait_until_it_serves(machine)
    machine.sh("systemctl kill --signal CONT Ann Bo")
    (finished,) = wait_for(lambda: history(machine), "the end")
    assert (finished["id"], finished["moves"]) == (running["id"], 40)
    wait_for(lambda: machine.sh("systemctl show --value --property SubState Ann Bo").split() == ["exited"] * 2,
             "the bots")

    browser = Browser(new_user(SimpleNamespace(prefix=["nsenter", "--target", machine.init, "--net"])))
    try:
        machine.sh(bot.format("Cy"))
        browser.open("http://127.0.0.1:24125/?join=0&name=Di&auto=1").until(
            "/Move [2-9]/.test(document.querySelector('.facts .pill')?.innerText)")
    finally:
        browser.close()


def test_the_manuals_backup_restores(machine, packages):
    start(machine, packages)
    play(machine)
    played = history(machine)
    machine.sh(commands_under("Backing up the service"))
    restore = commands_under("Restoring the service")
    for _ in range(2):
        wait_until_it_serves(machine)
        play(machine)
        assert len(history(machine)) == 2
        crash(machine)  # This leaves a write-ahead log, which must not be applied to the backup.
        machine.sh(restore)
        assert history(machine) == played

    # A new machine has no folder, and gives the service another user id.
    machine.sh("""systemctl stop catfish-server; chown -R 12345:12345 /var/lib/private/catfish
                  tar -C /var/lib/private -cf catfish-backup.tar catfish
                  rm -r /var/lib/private/catfish* /var/lib/catfish""")
    machine.sh(re.sub("^mv .*", "", restore, flags=re.MULTILINE))
    assert history(machine) == played
    play(machine)
    machine.sh("systemctl restart catfish-server")
    assert len(history(machine)) == 2
