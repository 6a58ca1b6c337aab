"""A window that has lost its server, and a second server on the LAN that claims that one's id."""

import re
import shutil
import subprocess

from programs import wait_for


def is_connected(server, name):
    guests = server.user.json("host", "who", "--all", "--data", server.data)
    return any(guest["name"] == name and guest["connected"] for guest in guests)


def count_connections_to(machine):
    machine.run("nft add table inet seen; nft 'add chain inet seen in { type filter hook input priority 0; }';"
                "nft add rule inet seen in iifname eth0 tcp flags syn counter")
    command = [*machine.prefix, "sh", "-c", "PATH=$PATH:/usr/sbin:/sbin nft list ruleset"]
    return lambda: int(re.search(r"packets (\d+)", subprocess.check_output(command, text=True))[1])


def test_an_impostor_is_told_nothing_and_the_real_server_is_found(lan, new_user, new_small_desktop):
    machine, other_machine = lan.host(), lan.host()
    real = new_user(machine).lan_server("--password", "tuna")
    window = new_small_desktop(new_user(lan.host()))
    window.open(machine.address, "--join", 0, "--name", "Ann", "--password", "tuna")
    wait_for(lambda: real.user.json("list", real.address, "--password", "tuna")["matches"], "her seat")

    # It has the id, the seat and the password, so it would let her in if she said Hello.
    impostor = new_user(other_machine).lan_server("--password", "tuna")
    impostor.kill()
    real.kill()
    shutil.rmtree(impostor.data)
    shutil.copytree(real.data, impostor.data, ignore=shutil.ignore_patterns("tls.pem"))
    connections = count_connections_to(other_machine)
    impostor.start()
    wait_for(lambda: connections() >= 2, "the window to try the impostor, and try again")

    machine.run("ip address flush dev eth0; ip address add 10.0.0.77/24 dev eth0")
    real.start()
    wait_for(lambda: is_connected(real, "Ann"), "the window to find the real server")
    assert not is_connected(impostor, "Ann") and '"Ann"' not in impostor.log.read_text()
