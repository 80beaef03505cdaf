"""Calls from generic code that mypy must refuse. It is never run.

`mypy --strict` reports an `ignore` that is not needed, so it fails if one of these is let through.
"""

from random import Random

from cardrules import BaseState, BaseView, briscola, burraco
from cardrules._core.contract import spec_of
from cardrules.bots._players import coach_for
from cardrules.envs._games import encoder_of


def into_a_game(state: BaseState, view: BaseView) -> None:
    spec = spec_of(state)
    spec.game.observe(view, 0)  # type: ignore[arg-type]
    spec.game.sample_state(view, 7)  # type: ignore[arg-type]
    spec.game.apply_move(state, 3)  # type: ignore[arg-type]
    spec.check_state(view)  # type: ignore[arg-type]
    spec.pack(state)  # type: ignore[arg-type]
    spec.reader().parse(state, None, "en")  # type: ignore[arg-type]


def into_another_game(one: briscola.State, other: burraco.State) -> None:
    spec_of(one).check_state(other)  # type: ignore[arg-type]


def into_a_bot(state: BaseState, view: BaseView) -> None:
    bots = coach_for(view)
    bots.expert(state, Random())  # type: ignore[arg-type]
    bots.rate(view, view.legal_moves, 100, Random())  # type: ignore[arg-type]


def into_an_encoder(state: BaseState, view: BaseView) -> None:
    encoder = encoder_of(state.rules)
    encoder.slices(state)  # type: ignore[arg-type]
    encoder.face_down(view)  # type: ignore[arg-type]
