"""Which encoder encodes which game."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from cardrules._core.bases import BaseRules, BaseState, BaseView
from cardrules._core.contract import spec_of
from cardrules._core.json_values import BaseMove
from cardrules.envs._briscola import encoder as briscola
from cardrules.envs._burraco import encoder as burraco
from cardrules.envs._chiamata import encoder as chiamata
from cardrules.envs._contract import Encoder
from cardrules.errors import SetupError

AnyEncoder: TypeAlias = Encoder[BaseRules, BaseState, BaseView, BaseMove]

_ALL: tuple[Encoder[Any, Any, Any, Any], ...] = (
    briscola.ENCODER,
    chiamata.ENCODER,
    burraco.ENCODER,
)

ENCODERS: Mapping[str, AnyEncoder] = {encoder.spec.name: encoder for encoder in _ALL}


def encoder_of(rules: BaseRules) -> AnyEncoder:
    """The encoder for the game of these rules."""
    name = spec_of(rules).name
    if name not in ENCODERS:
        raise SetupError("unknown_game", f"There is no environment for {name}.")
    return ENCODERS[name]
