"""The Portuguese words, as used in Brazil. They are model-written."""

from typing import NamedTuple

from cardrules._core.cards import Rank, Suit
from cardrules._text.languages import Vocabulary, by_words
from cardrules._text.roles import Role

_UNITS = by_words(range(1, 10), "um dois três quatro cinco seis sete oito nove")
_TENS = by_words(range(60, 110, 10), "sessenta setenta oitenta noventa cento")
_ORDINALS = by_words(range(1, 11), "primeir segund terceir quart quint sext sétim oitav non décim")
_SUITS = by_words(Suit, "paus ouros copas espadas")


def _numbers() -> dict[int, str]:
    numbers = _UNITS | {2: "dois duas", 10: "dez", 11: "onze", 12: "doze"} | _TENS
    for tens, first in _TENS.items():
        for unit, last in _UNITS.items():
            numbers[tens + unit] = f"{first}_e_{last}"
    return numbers | {100: "cem", 110: "cento_e_dez", 120: "cento_e_vinte"}


def _places() -> dict[int, str]:
    places = {place: f"{stem}o {stem}a" for place, stem in _ORDINALS.items()}
    return places | {-1: "último última"}


class _Verb(NamedTuple):
    """The past tense reports, and is no move. So "we" is missing too: "batemos" is both."""

    eu: str
    ele: str
    gerund: str
    infinitive: str


_IRREGULAR = {
    "abrir": "abro abre abrindo",
    "descer": "desço desce descendo",
    "fazer": "faço faz fazendo",
    "oferecer": "ofereço oferece oferecendo",
    "pedir": "peço pede pedindo",
    "pôr": "ponho põe pondo",
    "sair": "saio sai saindo",
    "subir": "subo sobe subindo",
}


def _conjugated(infinitive: str) -> _Verb:
    if infinitive in _IRREGULAR:
        return _Verb._make([*_IRREGULAR[infinitive].split(), infinitive])
    stem = infinitive[:-2]
    vowel = infinitive[-2]
    return _Verb(f"{stem}o", stem + vowel, f"{stem}{vowel}ndo", infinitive)


def _forms(infinitives: str) -> str:
    return " ".join(form for verb in infinitives.split() for form in _conjugated(verb))


_LAYING = "baixar abaixar descer arriar colocar botar pôr"
_THROWING = "jogar soltar largar mandar tacar"
_VERBS = {
    Role.DRAW: "comprar puxar cavar biscar pegar",
    Role.TAKE: "pegar levar recolher catar",
    Role.MELD: f"abrir fazer formar montar criar jogar {_LAYING}",
    Role.ATTACH: f"""
        encaixar acrescentar adicionar aumentar juntar pendurar completar continuar emendar engatar
        enfiar jogar {_LAYING}
    """,
    Role.DISCARD: f"descartar dispensar {_THROWING}",
    Role.CLOSE: "bater",
    Role.PLAY: f"sair abrir puxar {_THROWING} {_LAYING}",
    Role.SWAP: "trocar",
    Role.BID: "pedir aumentar descer oferecer apostar declarar subir chamar",
    Role.CALL: "chamar pedir escolher",
    Role.PASS: "passar",
}
# Phrases that serve as verbs, and forms that stand alone.
_OTHER_VERBS = {
    Role.DRAW: "compre pegue vou_de vou_no fico_com",
    Role.TAKE: "pegue vou_de vou_no fico_com",
    Role.MELD: "baixe",
    Role.ATTACH: "encaixe baixe",
    Role.DISCARD: "descarte me_livro_do me_livro_da meu_descarte_é",
    Role.PLAY: """
        vou_de ir_de vou_com começo_com começar_com corto_com cortar_com corta_com
        mato_com cubro_com
    """,
    Role.SWAP: "faço_a_troca",
    Role.BID: "vou_de ir_de vou_com dou dar digo falo vou_até vou_a vou_no vou_na",
    Role.PASS: "passo_a_vez passa_a_vez passar_a_vez",
}
_WORDS = {role: f"{_forms(verbs)} {_OTHER_VERBS.get(role, '')}" for role, verbs in _VERBS.items()}
_FIRST_PERSONS = [_conjugated(verb).eu for verbs in _VERBS.values() for verb in verbs.split()]

VOCABULARY = Vocabulary(
    rank_names={
        "french": by_words(
            Rank, "ás dois três quatro cinco seis sete oito nove dez valete dama rei curingão"
        ),
        "italian": by_words(
            Rank, "ás dois três quatro cinco seis sete oito nove dez valete cavalo rei curingão"
        ),
    },
    suit_names={"french": _SUITS, "italian": _SUITS},
    card_name="{rank} de {suit}",
    articles={"": "o ", "dama": "a "},
    contractions={
        ("de", "o "): "do ",
        ("de", "a "): "da ",
        ("em", "o "): "no ",
        ("em", "a "): "na ",
        ("por", "o "): "pelo ",
        ("por", "a "): "pela ",
    },
    joker_symbol="curingão",
    uses_home_pack=False,
    also_reads=(),
    suit_letters={"french": by_words(Suit, "p o c e")},
    rank_letters={"1": Rank.ACE, "v": Rank.JACK, "d": Rank.QUEEN, "r": Rank.KING},
    joker_letter="",
    ranks={
        Rank.ACE: "az 1",
        Rank.SEVEN: "bisca manilha",
        Rank.JACK: "conde",
        Rank.QUEEN: "rainha",
        Rank.JOKER: "coringão joker",
    },
    plurals={
        Rank.ACE: "ases azes",
        Rank.FOUR: "quatros",
        Rank.FIVE: "cincos",
        Rank.SEVEN: "setes",
        Rank.EIGHT: "oitos",
        Rank.NINE: "noves",
        Rank.JACK: "valetes",
        Rank.QUEEN: "damas rainhas",
        Rank.KING: "reis",
        Rank.JOKER: "curingões coringões jokers",
    },
    suits={"french": by_words(Suit, "pau ouro copa espada")},
    cards={},
    numbers=_numbers(),
    counts={2: "par_de"},
    sets={4: "quadra"},
    places=_places(),
    words={
        **_WORDS,
        Role.SUBJECT: "vou vo tô estou acho_que_vou",
        Role.SPEAKER: " ".join(["eu vou quero vou_de vou_com", *_FIRST_PERSONS]),
        Role.WISH: "quero vamos bora deixa_eu prefiro",
        Role.AWAY: "fora",
        Role.WILD: "curinga coringa",
        Role.WILDS: "curingas coringas",
        Role.WILD_TWO: "curinguinha coringuinha",
        Role.COURT: "figura",
        Role.COURTS: "figuras",
        Role.TRUMP: "trunfo",
        Role.NATURAL: "natural limpa limpo",
        Role.SOME_CARD: "carta",
        Role.SOME_CARDS: "cartas",
        Role.TOP: "primeira última último próxima",
        Role.ONE: "uma 1 mais_uma",
        Role.STOCK: "monte baralho maço monte_de_compra monte_de_compras",
        Role.PILE: """
            lixo lixeira bagaço descartes mesa pilha monte_de_descarte monte_de_descartes
            monte_do_lixo pilha_de_descarte pilha_de_descartes
        """,
        Role.THE_DISCARD: "descarte",
        Role.TABLE: "na_mesa pra_mesa para_a_mesa",
        Role.SOME_MELD: "jogo número",
        Role.RUN: "sequência seguida",
        Role.SET: "trinca lavadeira",
        Role.BURRACO: "canastra",
        Role.NEW: "novo nova",
        Role.POINTS: "pontos",
        Role.THE: "o a",
        Role.A: "um uma",
        Role.THIS: """
            meu minha meus minhas nosso nossa nossos nossas esse essa esses essas este esta aquele
            aquela
        """,
        Role.ANOTHER: "outro outra mais_um",
        Role.PLURAL: "os as",
        Role.TO_PLURAL: "nos nas aos pros pras",
        Role.ALL: "tudo todo toda todos todas inteiro inteira",
        Role.OF: "de do da dos das",
        Role.IN: "em",
        Role.TO: "no na em ao a para pra pro nesse nessa naquele naquela",
        Role.NEXT_TO: "depois_do depois_da antes_do antes_da",
        Role.FROM: "do da de",
        Role.UNTIL: "ao a até",
        Role.AND: "e mais",
        Role.WITH: "com usando junto_com",
        Role.FOR: "por pelo pela pra para",
        Role.INSTEAD: "no_lugar_de no_lugar_do no_lugar_da",
        Role.AS: "como",
        Role.MADE_OF: "formada_por formado_por composta_por composto_por composta_de feita_de",
        Role.GOES: "vai vão",
        Role.FACE_UP: "virada virado",
        Role.SOME_SUIT: "naipe",
        Role.IS: "é",
        Role.COURTESY: """
            oi olá opa fala_galera e_aí bom_dia boa_tarde boa_noite obrigado obrigada brigado
            brigada obg muito_obrigado muito_obrigada valeu vlw ok tá tá_bom beleza blz sim certo
            gente pessoal galera amigos parceiro parceira boa_sorte bom_jogo desculpa desculpem
            foi_mal hum hmm lá_vai vamos_lá
        """,
        Role.OPENING: "aí bem minha_vez dessa_vez desta_vez",
        Role.ENDING: """
            pode_ir sua_vez tua_vez é_sua_vez é_com_você é_isso dessa_vez desta_vez da_mão
        """,
        Role.REMARK: """
            ah aff oba uhu licença com_licença olha_só hehe eita ufa putz ops kk kkk kkkk kkkkk rs
            ha desculpa_a_demora enfim finalmente voltei que_sorte que_azar
        """,
        Role.PRAISE: "bom boa ótimo show legal pronto",
        Role.ADDRESS: """
            oi olá bom_dia boa_tarde boa_noite obrigado obrigada valeu vlw desculpa foi_mal sua_vez
        """,
        Role.EVERYBODY: "a_todos todo_mundo",
        Role.FILLER: "eu então agora",
        Role.PLEASE: "por_favor pfv pf",
        Role.ADVERB: "também tb tbm só já mesmo depois de_novo",
        Role.EVERYDAY: """
            ah as k q vc qd td te ae tp dama dispenso dou ouro copa pau espada monte baralho
        """,
        Role.NAME: "rei rainha",
        Role.GAME: "bisca copas",
        Role.IDIOM: "vc qd td te ae tp me_chamo jogar_damas jogo_damas",
    },
    points="pontos ponto pts pt",
    minus="menos",
    no_points="nada zero zero_pontos nenhum nenhuma nenhuma_carta sem_cartas",
)
