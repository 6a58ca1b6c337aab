"""A LAN of network namespaces: a switch, and hosts with no default route and no name server."""

import subprocess

import pytest


class Namespace:
    def __init__(self, command):
        self.holder = subprocess.Popen([*command, "sh", "-c", "echo ready; exec cat"],
                                       stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        if self.holder.stdout.readline() != b"ready\n":
            raise PermissionError("this system does not permit network namespaces")
        self.prefix = ["nsenter", f"--target={self.holder.pid}", "--user", "--net",
                       "--preserve-credentials"]
        self.run("ip link set lo up")

    def run(self, script):
        subprocess.run([*self.prefix, "sh", "-ec", "PATH=$PATH:/usr/sbin:/sbin; " + script], check=True)

    def close(self):
        self.holder.kill()
        self.holder.wait()


class Lan:
    def __init__(self, must_run):
        try:
            self.switch = Namespace(["unshare", "-rn"])
        except (PermissionError, FileNotFoundError) as refusal:
            (pytest.fail if must_run else pytest.skip)(str(refusal))
        self.switch.run("for net in 0 1; do ip link add net$net type bridge; ip link set net$net up; done")
        self.hosts = []

    def host(self, ipv4=True):
        """Adds a host to the LAN. The nth one has the address 10.0.0.n."""
        host = Namespace([*self.switch.prefix, "unshare", "-n"])
        self.hosts.append(host)
        host.address = self.plug(host, 0, ipv4)
        return host

    def plug(self, host, net, ipv4=True):
        number = self.hosts.index(host) + 1
        port = f"port{net}-{number}"
        self.switch.run(f"ip link add {port} type veth peer name eth{net} netns {host.holder.pid}; "
                        f"ip link set {port} master net{net} up")
        address = f"10.0.{net}.{number}"
        host.run(f"echo 0 > /proc/sys/net/ipv6/conf/eth{net}/accept_dad || true; ip link set eth{net} up")
        if ipv4:
            host.run(f"ip address add {address}/24 dev eth{net}")
        return address

    def close(self):
        for namespace in [*self.hosts, self.switch]:
            namespace.close()
