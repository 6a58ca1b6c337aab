"""The QR code, read back from the screen of a real window, between network namespaces."""

import sys

import pytest

from desktop import HOST
from programs import wait_for

FETCH = "import sys, urllib.request as web; web.build_opener(web.ProxyHandler({})).open(sys.argv[1]).read()"


def wait_for_code(window, url):
    wait_for(lambda: window.scan() == url, f"a code for {url}")


def test_the_hosts_code_leads_another_device_to_the_page_and_the_match(lan, new_user, new_desktop):
    host = new_desktop(new_user(lan.host())).open("--name", "Ann", "--password", "tuna")
    host.click(HOST)
    url = wait_for(host.scan, "a code")
    host.keep("code")
    friend = new_user(lan.host())
    (match,) = friend.json("list", url, "--password", "tuna")["matches"]
    assert url == f"http://10.0.0.1:24125/?join={match['id']}"
    fetched = friend.run(sys.executable, "-c", FETCH, url)
    assert fetched.returncode == 0, fetched.stderr

    guest = new_desktop(friend).open(url, "--name", "Bo", "--password", "tuna")
    for window in (host, guest):
        wait_for_code(window, url.replace("join", "watch"))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_smallest_lobby_shows_the_lans_address_for_a_server_dialled_by_name(lan, new_user, new_desktop, language):
    user = new_user(lan.host())
    user.lan_server()
    window = new_desktop(user, size=(480, 360)).open("localhost", "--lang", language)
    wait_for_code(window, "http://10.0.0.1:24125/")
    window.keep(f"code-smallest-{language}")


def test_the_code_passes_over_an_address_that_the_server_is_not_bound_to(lan, new_user, new_desktop):
    machine = lan.host(ipv4=False)
    machine.run("ip address add fd00::1/64 dev eth0; ip route add default dev eth0")
    second = lan.plug(machine, 1)
    user = new_user(machine)
    for bind, port, shown in (("::", 24125, "[fd00::1]"), ("0.0.0.0", 24126, second)):
        user.lan_server("--bind", bind, "--port", port)
        wait_for_code(new_desktop(user).open(f"127.0.0.1:{port}"), f"http://{shown}:{port}/")
