"""The finished deals of a match, which are kept as short lines and replayed on demand."""

import pytest

from cardrules import Standing, briscola, burraco, from_dict, to_dict
from tests.support import error_of
from tests.support.matches import play_deal

SECOND_DEAL = play_deal(briscola.new_match(seed=1, deals=3).adjust([5, 0])).next_deal()


@pytest.mark.parametrize("points", ["0 120", "99 21"])
def test_a_deal_whose_moves_give_other_points_is_refused_when_it_is_read(points):
    data = to_dict(SECOND_DEAL)
    first, _, entries = data["history"]["past"][0].split("; ")
    data["history"]["past"] = [f"{first}; points {points}; {entries}"]
    match = from_dict(data)
    assert "do not end the deal with these points" in str(error_of(list, match.past_deals))


def test_a_finished_deal_of_burraco_is_stored_in_half_the_space_of_its_moves():
    match = play_deal(burraco.new_match(seed=1, deals=2))
    (line,) = to_dict(match.next_deal())["history"]["past"]
    assert len(line) < len(",".join(map(str, match.record.moves))) / 2


def test_an_adjustment_before_a_deals_end_is_in_its_standing():
    assert SECOND_DEAL.standing_before(-2) == Standing((5, 0), None, 3)
    later = play_deal(SECOND_DEAL)
    assert later.standing_before(1) == SECOND_DEAL.view(0).standing
    assert error_of(later.standing_before, -3).code == "bad_argument"
