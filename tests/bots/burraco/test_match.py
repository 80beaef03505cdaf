"""From level 3 up, a bot plays for the match and not only for the deal."""

from random import Random

import pytest

from cardrules import Standing, bots, burraco
from cardrules.bots._burraco.forecasts import forecasts
from cardrules.bots._burraco.points import final_lead
from tests.bots.burraco.positions import RULE_SETS, states_at
from tests.bots.burraco.seated import seen

MINDFUL = {
    "level 3": bots.level(3),
    "level 4": bots.level(4),
    "expert": bots.expert_bot,
    "heuristic": bots.heuristic_bot,
    "hint": lambda view, rng: bots.hint(view).move,
}
every_mindful_bot = pytest.mark.parametrize("bot", MINDFUL.values(), ids=MINDFUL)

BURRACO = "4h 5h 6h 7h 8h 9h 10h"
# Closing here scores about 360, and the other side about 200.
CAN_CLOSE = {
    "melds": [[BURRACO, "9c 9d 9s"], ["3s 4s 5s 6s 7s 8s 9s"]],
    "pozzetto_taken": [True, True],
    "has_drawn": True,
}
HANDS = ["Jh 4c", "Jh Qh 9h 4c", "Kc Kd Ks 4c", "JK 4c"]


def after_turn(bot, state, standing):
    seat = state.to_move
    rng = Random(0)
    while state.to_move == seat and not state.is_over:
        state = burraco.apply_move(state, bot(seen(state, standing), rng))
    return state


@every_mindful_bot
@pytest.mark.parametrize("hand", HANDS)
@pytest.mark.parametrize(
    "standing", [Standing((1200, 1950), target=2005), Standing((700, 1100), deals_left=1)]
)
def test_a_bot_plays_on_while_closing_would_lose_the_match(bot, hand, standing):
    state = burraco.position(hands=[hand, 3], **CAN_CLOSE)
    assert not after_turn(bot, state, standing).is_over


@every_mindful_bot
def test_a_bot_does_not_close_by_a_meld_in_brazil_to_lose_the_match(bot):
    table = {**CAN_CLOSE, "melds": [[BURRACO], CAN_CLOSE["melds"][1]]}
    state = burraco.position(burraco.ABERTO_RULES, hands=["Jh Qh", 3], **table)
    assert not after_turn(bot, state, Standing((2000, 2950), target=3000)).is_over


@every_mindful_bot
@pytest.mark.parametrize("hand", HANDS)
@pytest.mark.parametrize(
    "standing", [Standing((1900, 900), target=2005), Standing((1900, 900), deals_left=1)]
)
def test_a_bot_closes_a_deal_that_it_loses_if_that_wins_the_match(bot, hand, standing):
    rich = ["3s 4s 5s 6s 7s 8s 9s", "3d 4d 5d 6d 7d 8d 9d", "5c 6c 7c 8c 9c 10c Jc"]
    table = {**CAN_CLOSE, "melds": [CAN_CLOSE["melds"][0], rich]}
    end = after_turn(bot, burraco.position(hands=[hand, 9], **table), standing)
    assert end.ending == "closed"
    assert burraco.score(end).winner == 1


@every_mindful_bot
@pytest.mark.parametrize(
    ("totals", "closes"), [((1900, 0, 0), True), ((1000, 0, 1990), False), ((0, 1990, 900), False)]
)
def test_each_of_three_players_has_a_total_of_its_own(bot, totals, closes):
    rules = burraco.Rules(players=3, soloist=False)
    melds = [[BURRACO], ["3s 4s 5s 6s 7s 8s 9s"], ["3d 4d 5d 6d 7d 8d 9d"]]
    state = burraco.position(
        rules, hands=["Jh 4c", 3, 3], melds=melds, pozzetto_taken=[True] * 3, has_drawn=True
    )
    assert after_turn(bot, state, Standing(totals, target=2005)).is_over == closes


@every_mindful_bot
def test_in_the_last_turn_of_a_lost_match_a_bot_still_takes_the_bonus(bot):
    state = burraco.position(hands=["Jh 4c", 3], stock_size=2, **CAN_CLOSE)
    assert after_turn(bot, state, Standing((1200, 1950), target=2005)).ending == "closed"


@every_mindful_bot
@pytest.mark.parametrize(
    "standing", [Standing((0, 0), deals_left=3), Standing((0, 1500), deals_left=1)]
)
def test_in_a_round_a_bot_closes_a_deal_that_it_loses_to_keep_the_margin_small(bot, standing):
    theirs = ["3s 4s 5s 6s 7s 8s 9s", "3d 4d 5d 6d 7d 8d", "5c 6c 7c 8c 9c 10c JK", "Ac Ad Ah As"]
    table = {**CAN_CLOSE, "melds": [[BURRACO], theirs]}
    end = after_turn(bot, burraco.position(hands=["Jh 4c", 2], **table), standing)
    assert end.ending == "closed"
    assert burraco.score(end).winner == 1


def test_in_a_round_the_moves_are_ranked_by_the_lead_alone():
    def is_by_lead(view):
        found = sorted(forecasts(view, view.legal_moves), key=lambda it: it.worth)
        return [it.lead for it in found] == sorted(it.lead for it in found)

    states = states_at("usual")[::10]
    assert all(is_by_lead(seen(state, Standing((0, 0), deals_left=3))) for state in states)
    assert not all(is_by_lead(seen(state, Standing((0, 0), target=2005))) for state in states)


@pytest.mark.parametrize("level", [1, 2])
def test_the_lowest_levels_close_whatever_the_score(level):
    state = burraco.position(hands=["Jh 4c", 3], **CAN_CLOSE)
    assert after_turn(bots.level(level), state, Standing((1200, 1950), target=2005)).is_over


def test_a_hint_gives_the_match_as_its_reason():
    state = burraco.position(hands=["Jh 4c", 3], **CAN_CLOSE)
    behind = bots.hint(seen(state, Standing((1200, 1950), target=2005)))
    assert behind.text.endswith("Closing now would probably lose you the match, so play on.")
    ahead = bots.hint(seen(state, Standing((1900, 900), target=2005)))
    assert ahead.text.endswith("which should win you the match.")
    assert behind.chance < 0.1 < 0.9 < ahead.chance


def test_a_review_judges_by_the_match_if_it_is_given_the_standing():
    def grade(move, standing):
        record = burraco.new_record(burraco.position(hands=["Jh 4c", 3], **CAN_CLOSE)).play(move)
        return bots.review(record, 0, standing=standing)[0].grade

    just_behind = Standing((1650, 1950), target=2005)
    assert grade("attach Jh", None) == "best"
    assert grade("attach Jh", just_behind) in ("doubtful", "blunder")
    assert grade("discard 4c", just_behind) in ("best", "fine")


def test_in_a_real_match_level_3_never_closes_into_a_heavy_defeat():
    rules = RULE_SETS["soloist"]
    closings = 0
    for seed in range(6):
        match = burraco.new_match(rules, seed=seed, target=100)
        match = bots.advance(match, dict.fromkeys(range(rules.players), bots.level(3)), Random(0))
        end = match.record.state
        closer = match.record.states()[-2].to_move
        if end.ending == "closed":
            closings += 1
            assert final_lead(end, closer) > -100
    assert closings


@every_mindful_bot
@pytest.mark.parametrize(("totals", "closes"), [((1000, 1900), True), ((1900, 1000), False)])
def test_the_second_seat_reads_its_own_column_of_the_score(bot, totals, closes):
    table = CAN_CLOSE | {"melds": CAN_CLOSE["melds"][::-1]}
    state = burraco.position(hands=[4, "Jh 4c"], to_move=1, **table)
    assert after_turn(bot, state, Standing(totals, 2005)).is_over == closes
