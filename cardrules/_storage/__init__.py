"""Storing values as JSON, and loading them without trusting it."""

from cardrules._storage.documents import from_dict, to_dict
from cardrules._storage.text import dumps, loads

__all__ = ["dumps", "from_dict", "loads", "to_dict"]
