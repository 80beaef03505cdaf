"""Which code encodes which game."""

from collections.abc import Mapping
from typing import Any

from cardrules._core.contract import spec_of
from cardrules._core.values import BaseRules
from cardrules.envs import _briscola, _burraco, _chiamata
from cardrules.errors import SetupError

CODECS: Mapping[str, Any] = {"briscola": _briscola, "chiamata": _chiamata, "burraco": _burraco}


def codec_of(rules: BaseRules) -> Any:
    """The module for the game of these rules. Each has the names that `_briscola` has."""
    if (name := spec_of(rules).name) not in CODECS:
        raise SetupError("unknown_game", f"There is no environment for {name}.")
    return CODECS[name]
