"""How long a deal can be, and where its tricks and turns begin."""

from cardrules import briscola, burraco, chiamata, italian_deck, parse_record
from cardrules._core.contract import spec_of
from tests.support import cards


def record_of(game, state, *moves):
    record = game.new_record(state)
    for move in moves:
        record = record.play(move)
    return record


def length_to_the_end(game, record):
    """The number of moves of the deal, if each of the rest is the first legal one."""
    while not record.state.is_over:
        record = record.play(game.legal_moves(record.state)[0])
    return len(record.moves)


def longest(rules):
    return spec_of(rules).longest_deal(rules)


def numbered_lines(record):
    return record.to_text().partition("moves:\n")[2].splitlines()


def test_the_longest_deal_of_briscola_has_two_swaps_if_any():
    top = cards("Ah 4h 7c 5h 2c 6h Ac")
    deck = [*top, *(card for card in italian_deck() if card not in top)]
    for rules, swaps in [(briscola.Rules(), []), (briscola.BRISCA_RULES, ["swap", "swap"])]:
        record = record_of(briscola, briscola.new_game(rules, deck=deck), "Ah", "4h", *swaps)
        assert length_to_the_end(briscola, record) == longest(rules)


def test_the_longest_deal_of_chiamata_has_every_bid():
    record = chiamata.new_record(chiamata.new_game(seed=1))
    while len(moves := chiamata.legal_moves(record.state)) > 1:
        record = record.play(moves[1])
    assert length_to_the_end(chiamata, record) == longest(chiamata.Rules())


def test_a_deal_of_briscola_is_written_with_a_trick_to_a_line():
    state = briscola.position(hands=["Ah 4s", "2h 5s"], trump="clubs")
    assert numbered_lines(record_of(briscola, state, "Ah", "2h", "4s")) == ["1. Ah, 2h", "2. 4s"]


def test_a_deal_of_chiamata_is_written_with_a_line_for_the_auction_and_one_for_the_call():
    record = record_of(chiamata, chiamata.new_game(seed=7), "bid K", *["pass"] * 4, "call Kd", "2c")
    answer = record.state.hands[1][0]
    assert numbered_lines(record.play(answer)) == [
        "1. bid K, pass, pass, pass, pass",
        "2. call Kd",
        f"3. 2c, {answer}",
    ]


def test_a_deal_of_burraco_is_written_with_a_turn_to_a_line_and_its_hands_in_any_order():
    state = burraco.position(hands=["Kc Qd 3h 4h", 3])
    record = record_of(burraco, state, "draw", "discard Kc", "draw")
    assert numbered_lines(record) == ["1. draw, discard Kc", "2. draw"]
    shuffled_hand = record.to_text().replace("hands: Kc Qd 3h 4h", "hands: 4h Kc 3h Qd")
    assert shuffled_hand != record.to_text()
    assert parse_record(shuffled_hand) == record
