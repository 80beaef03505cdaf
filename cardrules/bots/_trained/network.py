"""The networks of this folder."""

from cardrules.bots._network import Network, chance_of, read_weights, shipped_network

__all__ = ["Network", "chance_of", "network", "read_weights"]


def network(name: str) -> Network:
    return shipped_network(__package__, name)
