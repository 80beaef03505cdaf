"""The command's own words, in each language. The library words all the rest."""

from cardrules._cli.languages import LANGUAGES

WORDS: dict[str, tuple[str, ...]] = {
    # Failures
    "missing_extra": (
        'This needs the {extra} extra. Install it with: pip install "cardrules[{extra}]"',
        'Serve l\'extra {extra}. Installalo con: pip install "cardrules[{extra}]"',
        'É preciso o extra {extra}. Instale com: pip install "cardrules[{extra}]"',
    ),
    "no_terminal": (
        "The game needs a terminal for its input and its output.",
        "Il gioco ha bisogno di un terminale, in ingresso e in uscita.",
        "O jogo precisa de um terminal na entrada e na saída.",
    ),
    "cannot_read": (
        "Cannot read '{file}': {cause}.",
        "Impossibile leggere '{file}': {cause}.",
        "Não foi possível ler '{file}': {cause}.",
    ),
    "cannot_write": (
        "Cannot write '{file}': {cause}.",
        "Impossibile scrivere '{file}': {cause}.",
        "Não foi possível gravar '{file}': {cause}.",
    ),
    "same_file": (
        "The page would overwrite '{file}', which holds the deal: give it another name.",
        "La pagina sovrascriverebbe '{file}', che contiene la smazzata: scegli un altro nome.",
        "A página sobrescreveria '{file}', que contém a rodada: escolha outro nome.",
    ),
    "no_moves_saved": (
        "This save has no moves: give a match, a record or a deal's text.",
        "Questo salvataggio non ha mosse: serve una partita o una smazzata registrata.",
        "Este arquivo salvo não tem jogadas: informe uma partida ou uma rodada gravada.",
    ),
    "no_such_deal": (
        "There is no deal {number}: the file has {count}, numbered from 1.",
        "La smazzata {number} non c'è: il file ne ha {count}, e si conta da 1.",
        "Não há rodada {number}: o arquivo tem {count}, contando a partir de 1.",
    ),
    "no_such_bot": (
        "There is no bot '{name}': give a level from 1 to 5, module:function, or one of "
        "{built_in}.",
        "Il bot '{name}' non esiste: indica un livello da 1 a 5, modulo:funzione, o uno tra "
        "{built_in}.",
        "O bot '{name}' não existe: informe um nível de 1 a 5, módulo:função, ou um entre "
        "{built_in}.",
    ),
    "cannot_import": (
        "Cannot import '{name}': {cause}",
        "Impossibile importare '{name}': {cause}",
        "Não foi possível importar '{name}': {cause}",
    ),
    "not_a_bot": (
        "'{name}' is not a function: a bot takes (view, rng) and returns a move.",
        "'{name}' non è una funzione: un bot riceve (view, rng) e restituisce una mossa.",
        "'{name}' não é uma função: um bot recebe (view, rng) e devolve uma jogada.",
    ),
    # Results
    "review_heading": (
        "Deal {number}, seat {seat}",
        "Smazzata {number}, posto {seat}",
        "Rodada {number}, lugar {seat}",
    ),
    "no_remarks": (
        "This player had no choice to make.",
        "Questo giocatore non ha avuto scelte da fare.",
        "Este jogador não teve nenhuma escolha a fazer.",
    ),
    "duel_score": (
        "Score of the first bot: {score:.1%} (95% confidence interval: {low:.1%} to {high:.1%})",
        "Risultato del primo bot: {score:.1%} (intervallo al 95%: da {low:.1%} a {high:.1%})",
        "Resultado do primeiro bot: {score:.1%} (intervalo de 95%: de {low:.1%} a {high:.1%})",
    ),
    "duel_deals": (
        "Deals: {wins} won, {draws} drawn, {losses} lost",
        "Vittorie: {wins}; pareggi: {draws}; sconfitte: {losses}",
        "Vitórias: {wins}; empates: {draws}; derrotas: {losses}",
    ),
    "duel_margin": (
        "Mean lead in points: {margin:+.1f}",
        "Vantaggio medio in punti: {margin:+.1f}",
        "Vantagem média em pontos: {margin:+.1f}",
    ),
    # The terminal game: its table
    "person": ("South", "Sud", "Sul"),
    "trumps": ("Trumps", "Briscola", "Trunfo"),
    "stock": ("Stock", "Tallone", "Monte"),
    "on_top": ("On top", "In cima", "No topo"),
    "pile": ("Pile", "Scarti", "Lixo"),
    "auction": ("Auction", "Asta", "Leilão"),
    "called": ("Called", "Chiamata", "Chamada"),
    "target": ("Target", "Obiettivo", "Meta"),
    "caller": ("caller", "chiamante", "chamador"),
    "partner": ("partner", "compagno", "parceiro"),
    "played": ("Played", "In tavola", "Na mesa"),
    "last_trick": ("Last trick", "Ultima presa", "Última vaza"),
    "points": ("Points", "Punti", "Pontos"),
    "in_hand": ("In hand", "In mano", "Na mão"),
    "pozzetto_taken": ("pozzetto taken", "pozzetto preso", "já pegou o morto"),
    "pozzetto_not_taken": ("pozzetto not taken", "pozzetto da prendere", "falta pegar o morto"),
    "clean": ("clean", "pulito", "limpa"),
    "semi_clean": ("semi-clean", "semipulito", "semilimpa"),
    "dirty": ("dirty", "sporco", "suja"),
    "tally": (
        "Melded {melded}, burracos {burracos}, closing {closing}, in hand {in_hand}, "
        "pozzetto {pozzetto}",
        "Calate {melded}, burrachi {burracos}, chiusura {closing}, in mano {in_hand}, "
        "pozzetto {pozzetto}",
        "Baixadas {melded}, canastras {burracos}, batida {closing}, na mão {in_hand}, "
        "morto {pozzetto}",
    ),
    # Its keys. Those of Burraco must fit one line of 80 columns together.
    "draw": ("Draw", "Pesca", "Compra"),
    "take": ("Take", "Raccogli", "Lixo"),
    "meld": ("Meld", "Cala", "Baixa"),
    "attach": ("Attach", "Lega", "Encaixa"),
    "discard": ("Discard", "Scarta", "Descarta"),
    "swap": ("Swap", "Scambia", "Troca"),
    "next_deal": ("Next deal", "Nuova smazzata", "Nova rodada"),
    "hint": ("Hint", "Aiuto", "Dica"),
    "rules": ("Rules", "Regole", "Regras"),
    "back": ("Back", "Indietro", "Voltar"),
    "quit": ("Quit", "Esci", "Sair"),
    # What it asks for
    "pick_a_card": (
        "Click a card, or press its key.",
        "Fai clic su una carta, o premi il suo tasto.",
        "Clique em uma carta ou aperte a tecla dela.",
    ),
    "draw_or_take": (
        "Draw a card, or take the pile.",
        "Pesca una carta, o raccogli gli scarti.",
        "Compre uma carta ou pegue o lixo.",
    ),
    "draw_or_use_top": (
        "Draw a card, or select cards to lay with the pile's top card and take it.",
        "Pesca, o scegli le carte da calare con l'ultimo scarto e raccogli.",
        "Compre, ou escolha as cartas para baixar com o topo do lixo e pegue o lixo.",
    ),
    "select_and_use": (
        "Select cards by click or by key. Then meld, attach or discard them.",
        "Scegli le carte con un clic o con i tasti. Poi cala, lega o scarta.",
        "Escolha as cartas com um clique ou pelas teclas. Baixe, encaixe ou descarte.",
    ),
    "choose": (
        "Click a move or press its key. To type another, press Enter.",
        "Fai clic su una mossa o premi il suo tasto. Per scriverne un'altra, Invio.",
        "Clique em uma jogada ou aperte a tecla dela. Para digitar outra, Enter.",
    ),
    "type_a_move": (
        "Type a move, such as: {example}",
        "Scrivi una mossa, per esempio: {example}",
        "Digite uma jogada, por exemplo: {example}",
    ),
    "press_for_deal": (
        "Press N for the next deal.",
        "Premi N per la prossima smazzata.",
        "Aperte N para a próxima rodada.",
    ),
    "press_for_match": (
        "Press N for a new match.",
        "Premi N per una nuova partita.",
        "Aperte N para uma nova partida.",
    ),
    "select_cards": (
        "First select the cards.",
        "Prima scegli le carte.",
        "Primeiro escolha as cartas.",
    ),
    "select_one": (
        "Select one card to discard.",
        "Scegli una sola carta da scartare.",
        "Escolha uma só carta para descartar.",
    ),
}


def say(name: str, lang: str, /, **facts: object) -> str:
    """The words of that name, with the facts filled in."""
    return WORDS[name][LANGUAGES.index(lang)].format(**facts)
