"""Burraco's bots: rules of thumb, the network's inputs, and its weights."""

from cardrules.bots._burraco.expert import expert
from cardrules.bots._burraco.heuristic import heuristic
from cardrules.bots._burraco.search import chances, search
from cardrules.bots._burraco.simple import greedy, passive

__all__ = ["chances", "expert", "greedy", "heuristic", "passive", "search"]
