"""The Play page, by clicks, taps and keys. The tests choose their moves by reading the page's own save."""

from random import Random

from playwright.sync_api import expect

from cardrules import Card, Match, bots, briscola, burraco, dumps, game_of, loads, parse_record

PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}
NO_PAUSES = "const later = setTimeout; window.setTimeout = (work, delay, ...more) => later(work, delay / 100, ...more);"
NOTE_PAUSES = "const later = setTimeout, delays = []; window.setTimeout = (f, ms) => later(f, (delays.push(ms), ms));"
HAND = "[data-zone=hand] [data-card]"
CORNER = {"x": 7, "y": 12}  # the rest of a card may lie under the next


def opened(page, address, save=None, has_pauses=False):
    if not has_pauses:
        page.add_init_script(NO_PAUSES)
    if save is not None:
        page.goto(address + "../assets/play/setup.json")
        page.evaluate("save => localStorage.setItem('cardrules.match', save)", save)
    page.goto(address)
    return settled(page)


def settled(page):
    page.wait_for_selector("#game[aria-busy=false]", timeout=90_000)
    return page


def saved(page):
    return loads(settled(page).evaluate("localStorage.getItem('cardrules.match')"), Match)


def make(page, move, press):
    """Make the move as a person would. `press` is "click" or "tap"."""

    def hit(selector, **where):
        getattr(page.locator(selector).first, press)(**where)

    cards = [move] if isinstance(move, Card) else [move.card] if isinstance(move, burraco.Discard) else []
    for card in getattr(move, "cards", cards):
        hit(f'{HAND}[data-card="{card}"]:not([aria-pressed=true])', position=CORNER)
    if isinstance(move, burraco.Draw | burraco.TakePile):
        hit(f"[data-zone={'stock' if move == burraco.Draw() else 'pile'}]")
    elif isinstance(move, burraco.Attach):
        hit(f'[data-side="0"] [data-meld="{move.meld}"]')
    elif not isinstance(move, Card):
        label = (
            str(move).split()[0]
            if cards or isinstance(move, burraco.OpenMeld)
            else game_of(saved(page)).move_text(move)
        )
        hit(f'#moves button:text-is("{label[0].upper() + label[1:]}")')


def play_the_deal(page, press="click"):
    while not (before := saved(page)).state.is_over:
        move = bots.heuristic_bot(game_of(before).observe(before.state, 0), Random(0))
        make(page, move, press)
        assert saved(page).record.moves[len(before.record.moves)] == move
    return before


def test_briscola_opens_and_is_played_to_the_end_and_copied(new_page, address):
    page = opened(new_page(permissions=["clipboard-read", "clipboard-write"]), address)
    assert saved(page).state.rules == briscola.Rules()
    match = play_the_deal(page)
    assert page.locator("#sheet tr").last.inner_text().split() == ["Total", *map(str, match.sheet.totals)]
    page.click("#copy")
    expect(page.locator("#notice")).to_have_text("The deal is copied.")
    assert parse_record(page.evaluate("navigator.clipboard.readText()")) == match.record
    page.keyboard.press("n")
    assert (saved(page).sheet, saved(page).state.stock_size, page.url) == (match.sheet, 34, address)


def test_chiamata_is_a_choice_away_and_is_played_to_the_end(new_page, address):
    page = opened(new_page(color_scheme="dark"), address)
    page.select_option("[name=level]", "easy")
    settled(page).select_option("[name=game]", "chiamata")
    settled(page).click('#moves button:text-is("Bid A")')  # so that the deal is not thrown in
    assert len(play_the_deal(page).sheet.rows) == 1


def test_burraco_is_played_to_the_end_by_touch_on_a_phone(new_page, address):
    page = opened(new_page(**PHONE), address, dumps(burraco.new_match(seed=3)))
    assert len(play_the_deal(page, "tap").sheet.rows) == 1
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    page.select_option("[name=variant]", "international")
    assert saved(page).state.rules == burraco.Rules(), "Nobody has agreed to give the match up."
    page.once("dialog", lambda dialog: dialog.accept())
    page.select_option("[name=variant]", "international")
    settled(page).select_option("[name=players]", "4")
    assert saved(page).state.rules == burraco.INTERNATIONAL_RULES


def test_a_refusal_a_take_back_a_hint_and_a_reload_in_italian(new_page, address):
    deals = (burraco.new_match(seed=seed).play("draw") for seed in range(99))
    match = next(it for it in deals if isinstance(burraco.legal_moves(it.state)[0], burraco.OpenMeld))
    page = opened(new_page(), address, dumps(match))
    make(page, burraco.legal_moves(match.state)[0], "click")
    assert saved(page).state.melds[0]
    page.click("#take-back")
    assert saved(page).state == match.state
    page.select_option("[name=lang]", "it")
    settled(page).click("[data-zone=stock]")
    expect(page.locator("#notice")).to_contain_text("Hai già pescato")
    page.reload()
    assert saved(page).state == match.state
    expect(page.locator("#news")).to_have_text("Sud pesca una carta.")
    page.click("text=Consiglio")
    settled(page).locator("#moves button", has_text="%").first.click()
    assert saved(page).step > match.step + 2


def test_the_keyboard_plays_and_a_finished_trick_stays_to_be_seen(new_page, address):
    deals = (briscola.new_match(seed=seed, first=1) for seed in range(99))
    led = (it.play(it.state.hands[1][0]) for it in deals)
    match = next(it for it in led if it.play(min(it.state.hands[0])).state.to_move == 1)
    page = opened(new_page(), address, dumps(match), has_pauses=True)
    page.add_script_tag(content=NOTE_PAUSES)
    page.locator(HAND).nth(1).focus()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    assert saved(page).record.moves[1] == min(match.state.hands[0])
    assert page.evaluate("Math.max(...delays)") >= 1500
    held = sorted(saved(page).state.hands[0])
    page.keyboard.press("3")
    assert saved(page).record.moves[3] == held[2]
    page.keyboard.press("N")
    assert saved(page).record.moves == ()


def test_a_damaged_save_offers_a_new_match(new_page, address):
    page = opened(new_page(), address, dumps(briscola.new_match())[:-40])
    expect(page.locator("#notice")).to_contain_text("damaged")
    page.click("#new")
    assert (saved(page).step, page.locator(HAND).count()) == (0, 3)


def test_the_page_says_so_if_it_cannot_load(new_page, address):
    page = new_page()
    page.context.route("**/*.wasm", lambda route: route.abort())
    page.goto(address)
    expect(page.locator("#loading")).to_contain_text("could not be loaded")
