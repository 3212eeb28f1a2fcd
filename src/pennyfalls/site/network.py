"""Where the server listens."""

import errno
import socket
from ipaddress import IPv4Address

import ifaddr

DEFAULT_PORT = 8777


def listen(port: int | None, lan: bool) -> socket.socket:
    """On this machine alone unless `lan`. Without a `port`, any will do if the usual is busy."""
    host = "0.0.0.0" if lan else "127.0.0.1"
    try:
        return socket.create_server((host, DEFAULT_PORT if port is None else port))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        if port is not None:
            raise OSError(f"Port {port} is in use. Choose another, or leave out --port.") from None
    return socket.create_server((host, 0))


def lan_addresses() -> list[str]:
    """This machine's addresses, with the likeliest home or office network first."""
    addresses = [
        IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4
    ]
    usable = [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
