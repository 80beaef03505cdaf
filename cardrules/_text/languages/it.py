"""The Italian words."""

from typing import NamedTuple

from cardrules._core.cards import Card, Rank, Suit
from cardrules._text.languages import Vocabulary, by_words
from cardrules._text.roles import Role

_UNITS = by_words(range(1, 10), "uno due tre quattro cinque sei sette otto nove")
_TENS = by_words(range(60, 110, 10), "sessanta settanta ottanta novanta cento")
_ORDINALS = by_words(range(1, 11), "prim second terz quart quint sest settim ottav non decim")
_ENCLITICS = ("lo", "la", "li", "le", "ne", "ci", "mi", "celo", "cela")


def _numbers() -> dict[int, str]:
    numbers = _UNITS | {10: "dieci", 11: "undici", 12: "dodici"} | _TENS
    for tens, first in _TENS.items():
        for unit, last in (_UNITS | {3: "tré"}).items():
            numbers[tens + unit] = f"{first}{last} {first[:-1]}{last}"  # sessantuno
    return numbers | {110: "centodieci", 120: "centoventi"}


def _places() -> dict[int, str]:
    places = {place: f"{stem}o {stem}a {place}o {place}a" for place, stem in _ORDINALS.items()}
    return places | {-1: "ultimo ultima"}


class _Verb(NamedTuple):
    io: str
    lui: str
    imperative: str
    noi: str
    gerund: str
    infinitive: str


_IRREGULAR = {
    "aprire": "apro apre apri apriamo aprendo",
    "dire": "dico dice dico diciamo dicendo",
    "fare": "faccio fa fai facciamo facendo",
    "inserire": "inserisco inserisce inserisci inseriamo inserendo",
    "offrire": "offro offre offri offriamo offrendo",
    "raccogliere": "raccolgo raccoglie raccogli raccogliamo raccogliendo",
    "partire": "parto parte parti partiamo partendo",
    "salire": "salgo sale sali saliamo salendo",
    "scegliere": "scelgo sceglie scegli scegliamo scegliendo",
    "unire": "unisco unisce unisci uniamo unendo",
    "uscire": "esco esce esci usciamo uscendo",
}


def _conjugated(infinitive: str) -> _Verb:
    if infinitive in _IRREGULAR:
        return _Verb._make([*_IRREGULAR[infinitive].split(), infinitive])
    stem = infinitive[:-3]
    if infinitive.endswith("ere"):
        return _Verb(f"{stem}o", f"{stem}e", f"{stem}i", f"{stem}iamo", f"{stem}endo", infinitive)
    before_i = f"{stem}h" if stem.endswith(("c", "g")) else stem.removesuffix("i")
    return _Verb(f"{stem}o", f"{stem}a", f"{stem}a", f"{before_i}iamo", f"{stem}ando", infinitive)


def _forms(infinitives: str) -> str:
    """Each verb as players and rule books use it, also with a pronoun joined on: "pescarne"."""
    forms: list[str] = []
    for verb in map(_conjugated, infinitives.split()):
        forms += verb
        for stem in (verb.infinitive.removesuffix("e"), verb.imperative):
            forms += [stem + pronoun for pronoun in _ENCLITICS]
    return " ".join(forms)


# Calare and its kin open a meld or attach to one, and in the Briscolas they play a card.
_LAYING = "calare giocare posare mettere scendere piazzare"
_THROWING = "buttare gettare tirare lanciare"
_EITHER_PILE = "prendere pigliare"
_ASKING = "chiamare chiedere"
_VERBS = {
    Role.DRAW: f"pescare {_EITHER_PILE}",
    Role.TAKE: f"raccogliere raccattare {_EITHER_PILE}",
    Role.MELD: f"aprire abbassare fare formare creare stendere {_LAYING}",
    Role.ATTACH: f"""
        attaccare legare allungare appoggiare aggiungere agganciare inserire infilare accostare
        collegare unire continuare completare prolungare {_LAYING}
    """,
    Role.DISCARD: f"scartare mollare eliminare {_THROWING}",
    Role.CLOSE: "chiudere",
    Role.PLAY: f"""
        uscire aprire partire cominciare iniziare rispondere tagliare caricare ammazzare strozzare
        superare {_THROWING} {_LAYING}
    """,
    Role.SWAP: "scambiare cambiare",
    Role.BID: f"dichiarare offrire rilanciare salire scendere provare dire {_ASKING}",
    Role.CALL: f"scegliere {_ASKING}",
    Role.PASS: "passare lasciare",
}
# Phrases that serve as verbs, and forms that stand alone.
_OTHER_VERBS = {
    Role.DRAW: "tiro_su vado_di",
    Role.TAKE: "tiro_su vado_di",
    Role.DISCARD: """
        mi_libero_di mi_libero_del mi_libero_della mi_libero_dell do_via lo_scarto_è il_mio_scarto_è
    """,
    Role.CLOSE: "vado_in_chiusura vado_a_chiudere",
    Role.PLAY: """
        vado_di vado_con vado_col do dò ti_do vi_do prendo_con prendo_col vado_liscio_con
        vado_liscio_col
    """,
    Role.CALL: "la_mia_chiamata_è",
    Role.SWAP: "faccio_il_cambio faccio_lo_scambio",
    Role.BID: "vado_di vado_con vado_col arrivo_a vado_a vado_al vado_alla vado_all facciamo",
    Role.PASS: "passo_la_mano mi_ritiro",
}
_WORDS = {role: f"{_forms(verbs)} {_OTHER_VERBS.get(role, '')}" for role, verbs in _VERBS.items()}
_FIRST_PERSONS = [_conjugated(verb).io for verbs in _VERBS.values() for verb in verbs.split()]

VOCABULARY = Vocabulary(
    rank_names={
        "french": by_words(
            Rank, "asso due tre quattro cinque sei sette otto nove dieci fante donna re jolly"
        ),
        "italian": by_words(
            Rank, "asso due tre quattro cinque sei sette otto nove dieci fante cavallo re jolly"
        ),
    },
    suit_names={
        "french": by_words(Suit, "fiori quadri cuori picche"),
        "italian": by_words(Suit, "bastoni denari coppe spade"),
    },
    card_name="{rank} di {suit}",
    articles={"": "il ", "asso": "l'", "otto": "l'", "donna": "la "},
    contractions={
        ("a", "A"): "ad A",
        ("e", "E"): "ed E",
        ("a", "il "): "al ",
        ("a", "l'"): "all'",
        ("a", "la "): "alla ",
        ("di", "il "): "del ",
        ("di", "l'"): "dell'",
        ("di", "la "): "della ",
    },
    joker_symbol="jolly",
    uses_home_pack=True,
    also_reads=("en",),
    suit_letters={"french": by_words(Suit, "f q c p"), "italian": by_words(Suit, "b d c s")},
    rank_letters={"1": Rank.ACE, "f": Rank.JACK, "c": Rank.QUEEN, "r": Rank.KING},
    joker_letter="j",
    ranks={
        Rank.ACE: "uno 1 d_asso",
        Rank.EIGHT: "d_otto",
        Rank.JACK: "jack gobbo",
        Rank.QUEEN: "regina dama cavaliere",
        Rank.KING: "regio kappa",
        Rank.JOKER: "joker",
    },
    plurals={
        Rank.ACE: "assi d_assi",
        Rank.JACK: "fanti gobbi",
        Rank.QUEEN: "donne regine dame cavalli",
    },
    suits={
        "french": by_words(Suit, "fiore quadro cuore picca") | {Suit.DIAMONDS: "quadro mattoni"},
        "italian": {
            Suit.CLUBS: "bastone mazze mazza",
            Suit.DIAMONDS: "denaro danari danaro ori oro d_ori d_oro",
            Suit.HEARTS: "coppa",
            Suit.SPADES: "spada",
        },
    },
    cards={Card(Rank.SEVEN, Suit.DIAMONDS): "settebello sette_bello 7_bello"},
    numbers=_numbers(),
    counts={2: "coppia_di paio_di coppia entrambi entrambe"},
    sets={4: "poker"},
    places=_places(),
    words={
        **_WORDS,
        Role.SUBJECT: "noi sto vado_a",
        Role.SPEAKER: " ".join(["io voglio vorrei vado_di vado_con vado_col", *_FIRST_PERSONS]),
        Role.WISH: "voglio vorrei fammi provo_a preferisco",
        Role.CLITIC: "lo la li le l ne ci ce mi me si",
        Role.DOWN: "giù",
        Role.UP: "su",
        Role.AWAY: "via",
        Role.WILD: "matta",
        Role.WILDS: "matte",
        Role.WILD_TWO: "pinella",
        Role.WILD_TWOS: "pinelle",
        Role.COURT: "figura",
        Role.COURTS: "figure",
        Role.TRUMP: "briscola",
        Role.NATURAL: "naturale pulito pulita puro pura",
        Role.SOME_CARD: "carta",
        Role.SOME_CARDS: "carte",
        Role.TOP: "prima ultima ultimo prossima",
        Role.ONE: "una 1",
        Role.STOCK: "tallone mazzo carta_coperta quella_coperta mazzo_coperto",
        Role.PILE: """
            monte scarti pozzo pila mucchio monte_scarti monte_degli_scarti mazzo_degli_scarti
            pila_degli_scarti pozzo_degli_scarti mucchio_degli_scarti pila_scarti carte_scartate
        """,
        Role.THE_DISCARD: "scarto",
        Role.TABLE: "terra a_terra per_terra in_terra in_tavola a_tavola sul_tavolo dal_tavolo",
        Role.SOME_MELD: "gioco numero n nr num",
        Role.RUN: "scala sequenza scaletta",
        Role.SET: "tris combinazione",
        Role.BURRACO: "burraco",
        Role.NEW: "nuovo nuova",
        Role.POINTS: "punti",
        Role.THE: "il lo la l",
        Role.A: "un una",
        Role.THIS: """
            mio mia miei mie nostro nostra nostri nostre questo questa quest questi queste quel
            quello quella quell quei
        """,
        Role.ANOTHER: "altro altra altri altre",
        Role.PLURAL: "i gli le",
        Role.TO_PLURAL: "ai agli alle sui sugli sulle nei negli nelle",
        Role.ALL: "tutto tutta tutti tutte entrambi entrambe intero intera tutto_quanto",
        Role.OF: "di del dello della dell dei degli delle",
        Role.IN: "a in",
        Role.TO: """
            a al allo alla all su sul sullo sulla sull in nel nello nella nell in_fondo_al
            in_fondo_alla in_coda_al in_coda_alla in_cima_alla
        """,
        Role.NEXT_TO: "sotto sopra dopo prima_del prima_della",
        Role.FROM: "da dal dallo dalla dall dagli dalle",
        Role.UNTIL: "a al all alla fino_a fino_al fino_all fino_alla",
        Role.AND: "e ed più",
        Role.WITH: "con col colla coi usando insieme_al insieme_alla",
        Role.FOR: "per",
        Role.INSTEAD: "al_posto_di al_posto_del al_posto_dello al_posto_della al_posto_dell",
        Role.AS: "come che_fa_da che_vale",
        Role.MADE_OF: " ".join(
            f"{stem}{gender}_{link}"
            for stem in ("format", "compost", "costituit", "fatt")
            for gender in "oa"
            for link in ("da", "dal", "dall", "dalla", "dai", "di")
        ),
        Role.GOES: "va vanno",
        Role.FACE_UP: "scoperta scoperto girata",
        Role.SOME_SUIT: "seme",
        Role.IS: "è",
        Role.COURTESY: """
            ciao salve buongiorno buonasera buon_pomeriggio grazie grazie_mille grazie_1000
            grazie_tante grazie_di_cuore prego ok dai va_bene vabbè va_beh vabbene bene sì sera ecco
            caro cara amiche ragazzi ragazze raga amici gente signore signori socio compagno
            compagna buona_fortuna buonanotte buon_gioco buona_partita bella_partita
            in_bocca_al_lupo ecco_qua ecco_qui scusate scusa scusatemi ehm mmm vediamo eccomi
        """,
        Role.OPENING: "beh be dunque stavolta questa_volta la_mia_mossa tocca_a_me per_me",
        Role.ENDING: """
            fate_voi a_te a_voi tocca_a_te tocca_a_voi fatto ho_finito basta anch_io stavolta
            questa_volta per_ora per_me dalla_mano va
        """,
        Role.REMARK: """
            ah oh eh mah boh uff uffa ops ahah ahaha ahahah tiè olè che_bello con_permesso
            vediamo_un_po mi_dispiace scusate_il_ritardo scusate_l_attesa finalmente comunque niente
            evvai che_fortuna che_sfortuna speriamo speriamo_bene
        """,
        Role.PRAISE: "bravo brava perfetto ottimo certo mannaggia accidenti pazienza peccato",
        Role.ADDRESS: """
            ciao salve buongiorno buonasera buonanotte grazie grazie_mille scusa a_te tocca_a_te
        """,
        Role.EVERYBODY: "tutti tutte a_tutti a_tutte",
        Role.FILLER: "io allora ora adesso quindi pure subito",
        Role.PLEASE: "per_favore perfavore per_piacere per_cortesia pf",
        Role.ADVERB: "anche poi intanto solo ancora di_nuovo",
        Role.EVERYDAY: """
            re sei uno donna dama cavaliere cuore fiore oro denaro mazzo facciamo arrivo_a do ti_do
            vi_do sale lo_scarto_è mollo molla elimino elimina
        """,
        Role.NAME: "regina jack",
        Role.GAME: "briscola",
        Role.INVARIANT: "re jolly kappa",
        Role.EITHER_COURT: "donna",
        Role.IDIOM: "mi_chiamo vado_a_pesca ci_chiamiamo cambiamo lasciamo",
    },
    points="punti punto pt",
    minus="meno",
    no_points="niente nulla zero zero_punti nessuna nessuno nessuna_carta nessun_punto",
)
