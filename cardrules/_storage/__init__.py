"""Storing values as JSON and deals as text, and loading them without trusting them."""

from cardrules._storage.deals import parse_record
from cardrules._storage.documents import from_dict, to_dict
from cardrules._storage.schemas import json_schema
from cardrules._storage.text import dumps, loads

__all__ = ["dumps", "from_dict", "json_schema", "loads", "parse_record", "to_dict"]
