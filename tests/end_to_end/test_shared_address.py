"""The address that a server gives to friends, among interfaces that lead elsewhere."""

import os
import subprocess
import sys

import pytest

# These come before the LAN's interface by name, by index and by address.
BRIDGES = """
number=1
for name in podman0 cni0 docker0 a0; do
  ip link add $name type bridge
  ip link add port$number type veth peer name peer$number
  ip link set port$number master $name up; ip link set peer$number up; ip link set $name up
  ip address add 10.0.$number.1/24 dev $name
  number=$((number + 1))
done
"""
WLAN = "ip link add wlan0 type veth peer name radio; ip link set radio up; ip link set wlan0 up"
# A tunnel has a carrier only while a program holds it open. The request is TUNSETIFF.
HOLD_TUNNEL = """
import fcntl, os, struct, sys
device = os.open("/dev/net/tun", os.O_RDWR)
fcntl.ioctl(device, 0x400454CA, struct.pack("16sH22x", b"a1", {"tun": 1, "tap": 2}[sys.argv[1]]))
print("ready", flush=True)
sys.stdin.read()
"""


@pytest.fixture
def machine(lan):
    host = lan.host(ipv4=False)
    host.run(BRIDGES)
    return host


def first_address(user):
    return user.lan_server().process.stdout.readline().split()[-1].decode()


@pytest.mark.parametrize("route", ["true", "ip route add default via 192.168.1.1"])
def test_the_lan_comes_before_the_bridges_of_containers(machine, new_user, route):
    machine.run(f"{WLAN}; ip address add 192.168.1.20/24 dev wlan0; {route}")
    assert first_address(new_user(machine)) == "192.168.1.20"


def test_the_lan_on_a_bridge_comes_first(machine, new_user):
    machine.run(f"{WLAN}; ip link add br-lan type bridge; ip link set wlan0 master br-lan; ip link set br-lan up;"
                "ip address add 192.168.1.20/24 dev br-lan; ip route add default via 192.168.1.1")
    assert first_address(new_user(machine)) == "192.168.1.20"


@pytest.mark.skipif(not os.access("/dev/net/tun", os.W_OK), reason="this system does not permit tunnels")
@pytest.mark.parametrize("mode", ["tun", "tap"])
def test_the_lan_comes_before_a_vpn_that_has_the_default_route(machine, new_user, mode):
    user = new_user(machine)
    vpn = user.start(sys.executable, "-c", HOLD_TUNNEL, mode, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert vpn.stdout.readline() == b"ready\n"
    machine.run("ip link set a1 up; ip address add 10.0.0.9/24 dev a1; ip route add default via 10.0.0.1;"
                f"{WLAN}; ip address add 192.168.1.20/24 dev wlan0")
    assert first_address(user) == "192.168.1.20"
