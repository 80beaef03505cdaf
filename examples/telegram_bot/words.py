"""The bot's own sentences. All that is about cards is worded by the library.

The Italian and the Brazilian Portuguese are model-written.
"""

LANGUAGES = ("en", "it", "pt")

COMMANDS = {
    "new": "Start a match",
    "join": "Take a seat",
    "bot": "Give the next seat to a bot",
    "bots": "Fill the free seats with bots",
    "table": "Show the table",
    "play": "Type moves, with ; between them",
    "hint": "Suggest a move",
    "undo": "Take back your last move",
    "standings": "Show who leads",
    "rules": "Explain the game",
    "skip": "Have a bot play one turn for a late player",
    "replace": "Have a bot play until a late player is back",
    "resign": "Give up the match",
    "help": "List the commands",
}

TITLES = {
    "scoperta": "Briscola scoperta",
    "chiamata": "Briscola chiamata",
    "chiamata-points": "Chiamata on points",
    "subito-al-due": "Subito al due",
    "burraco-home": "Home Burraco",
    "internazionale": "International Burraco",
    "reale": "Burraco Reale",
    "aberto": "Buraco Aberto",
    "stbl": "Buraco STBL",
    "fechado": "Buraco Fechado",
    # The tables that version 0.3.0 stored have these words.
    "home": "Home Burraco",
    "international": "International Burraco",
}
"""A game's title, where it is more than its word."""

ITALIAN = {
    "Start a match": "Inizia una partita",
    "Take a seat": "Siediti al tavolo",
    "Give the next seat to a bot": "Dai il prossimo posto a un bot",
    "Fill the free seats with bots": "Riempi i posti liberi con dei bot",
    "Show the table": "Mostra il tavolo",
    "Type moves, with ; between them": "Scrivi le mosse, separate da ;",
    "Have a bot play one turn for a late player": "Fai giocare a un bot un turno di chi tarda",
    "Have a bot play until a late player is back": "Fai giocare un bot finché chi tarda non torna",
    "Suggest a move": "Suggerisci una mossa",
    "Take back your last move": "Ritira la tua ultima mossa",
    "Show who leads": "Mostra chi è in testa",
    "Explain the game": "Spiega il gioco",
    "Give up the match": "Abbandona la partita",
    "List the commands": "Elenca i comandi",
    "Chiamata on points": "Chiamata a punti",
    "Home Burraco": "Burraco di casa",
    "International Burraco": "Burraco internazionale",
    "Join": "Mi siedo",
    "Resign": "Abbandono",
    "Which game?": "Quale gioco?",
    "How many players?": "Quanti giocatori?",
    "Free seats: {count}.": "Posti liberi: {count}.",
    "The table is full.": "Il tavolo è al completo.",
    "It is the turn of {name}.": "Tocca a {name}.",
    "{name} has left the table.": "{name} ha lasciato il tavolo.",
    "{name}, do you give up the match?": "{name}, abbandoni la partita?",
    "That button is not yours.": "Quel pulsante non è tuo.",
    "You have no seat at this table.": "Non hai un posto a questo tavolo.",
    "A bot's level is a number from 1 to 5.": "Il livello di un bot è un numero da 1 a 5.",
    "I host Briscola and Burraco, in a group or in private.": (
        "Con me si gioca a briscola e a burraco, in un gruppo o in privato."
    ),
    "Your cards come in private. Press a button there, or type your move.": (
        "Le carte ti arrivano in privato. Lì premi un pulsante, o scrivi la tua mossa."
    ),
    "To fill them with bots, choose a level: 1 is the easiest.": (
        "Per riempirli con dei bot, scegli un livello: 1 è il più facile."
    ),
    "There is no table here. Start one with /new.": "Qui non c'è un tavolo. Aprine uno con /new.",
    "This chat already has a table: see /table.": "Questa chat ha già un tavolo: vedi /table.",
    "The match starts when every seat is taken: /join or /bots.": (
        "La partita inizia quando tutti i posti sono occupati: /join o /bots."
    ),
    "You already have a seat. To give it up, send me /resign.": (
        "Hai già un posto. Per lasciarlo, mandami /resign."
    ),
    "You have a seat. Your cards will come here.": "Hai un posto. Le carte ti arriveranno qui.",
    "{name}, I cannot send you your cards. Open {link} and press Start.": (
        "{name}, non posso mandarti le carte. Apri {link} e premi Avvia."
    ),
    "That button is out of date. /table shows your cards.": (
        "Quel pulsante non vale più. /table mostra le tue carte."
    ),
    "Hello! To play Briscola or Burraco here, send /new or see /help.": (
        "Ciao! Per giocare qui a briscola o a burraco, manda /new o vedi /help."
    ),
    "I may not write there. Send /table in an open topic, or /resign here.": (
        "Lì non posso scrivere. Manda /table in un topic aperto, oppure /resign qui."
    ),
    "If a player does not move for {minutes} minutes, the others can /skip or /replace them.": (
        "Se qualcuno non gioca per {minutes} minuti, gli altri possono usare /skip o /replace."
    ),
    "{name} has {minutes} min left.": "{name} ha ancora {minutes} min.",
    "It is your own turn.": "Tocca proprio a te.",
    "The match is over. Start another with /new.": "La partita è finita. Iniziane una con /new.",
    "A bot plays this turn for {name}.": "Un bot gioca questo turno per {name}.",
    "A bot plays for {name}, who can come back with /join.": (
        "Un bot gioca per {name}, che può tornare con /join."
    ),
    "A bot has your seat. To take it back, send /join.": (
        "Al tuo posto c'è un bot. Per riprenderlo, manda /join."
    ),
    "I am back": "Rieccomi",
    "{name} is back.": "{name} è di nuovo al tavolo.",
}

PORTUGUESE = {
    "Start a match": "Começar uma partida",
    "Take a seat": "Sentar-se à mesa",
    "Give the next seat to a bot": "Dar o próximo lugar a um bot",
    "Fill the free seats with bots": "Preencher os lugares livres com bots",
    "Show the table": "Mostrar a mesa",
    "Type moves, with ; between them": "Digitar jogadas, separadas por ;",
    "Have a bot play one turn for a late player": "Pôr um bot para jogar a vez de quem demora",
    "Have a bot play until a late player is back": "Pôr um bot no lugar de quem demora, até voltar",
    "Suggest a move": "Sugerir uma jogada",
    "Take back your last move": "Desfazer a sua última jogada",
    "Show who leads": "Mostrar quem está na frente",
    "Explain the game": "Explicar o jogo",
    "Give up the match": "Desistir da partida",
    "List the commands": "Listar os comandos",
    "Chiamata on points": "Chiamata por pontos",
    "Home Burraco": "Burraco caseiro",
    "International Burraco": "Burraco internacional",
    "Join": "Entrar",
    "Resign": "Desistir",
    "Which game?": "Qual jogo?",
    "How many players?": "Quantos jogadores?",
    "Free seats: {count}.": "Lugares livres: {count}.",
    "The table is full.": "A mesa está completa.",
    "It is the turn of {name}.": "É a vez de {name}.",
    "{name} has left the table.": "{name} saiu da mesa.",
    "{name}, do you give up the match?": "{name}, você desiste da partida?",
    "That button is not yours.": "Esse botão não é seu.",
    "You have no seat at this table.": "Você não tem lugar nesta mesa.",
    "A bot's level is a number from 1 to 5.": "O nível de um bot é um número de 1 a 5.",
    "I host Briscola and Burraco, in a group or in private.": (
        "Comigo se joga bisca e buraco, em um grupo ou no privado."
    ),
    "Your cards come in private. Press a button there, or type your move.": (
        "Suas cartas chegam no privado. Lá, toque em um botão ou digite a sua jogada."
    ),
    "To fill them with bots, choose a level: 1 is the easiest.": (
        "Para preenchê-los com bots, escolha um nível: 1 é o mais fácil."
    ),
    "There is no table here. Start one with /new.": "Não há mesa aqui. Abra uma com /new.",
    "This chat already has a table: see /table.": "Esta conversa já tem uma mesa: veja /table.",
    "The match starts when every seat is taken: /join or /bots.": (
        "A partida começa quando todos os lugares estiverem ocupados: /join ou /bots."
    ),
    "You already have a seat. To give it up, send me /resign.": (
        "Você já tem um lugar. Para deixá-lo, envie /resign."
    ),
    "You have a seat. Your cards will come here.": "Você tem um lugar. Suas cartas chegarão aqui.",
    "{name}, I cannot send you your cards. Open {link} and press Start.": (
        "{name}, não consigo enviar as suas cartas. Abra {link} e toque em Iniciar."
    ),
    "That button is out of date. /table shows your cards.": (
        "Esse botão não vale mais. /table mostra as suas cartas."
    ),
    "Hello! To play Briscola or Burraco here, send /new or see /help.": (
        "Olá! Para jogar bisca ou buraco aqui, envie /new ou veja /help."
    ),
    "I may not write there. Send /table in an open topic, or /resign here.": (
        "Não posso escrever lá. Envie /table em um tópico aberto, ou /resign aqui."
    ),
    "If a player does not move for {minutes} minutes, the others can /skip or /replace them.": (
        "Se alguém não jogar por {minutes} minutos, os outros podem usar /skip ou /replace."
    ),
    "{name} has {minutes} min left.": "{name} ainda tem {minutes} min.",
    "It is your own turn.": "A vez é sua.",
    "The match is over. Start another with /new.": "A partida acabou. Comece outra com /new.",
    "A bot plays this turn for {name}.": "Um bot joga esta vez por {name}.",
    "A bot plays for {name}, who can come back with /join.": (
        "Um bot joga por {name}, que pode voltar com /join."
    ),
    "A bot has your seat. To take it back, send /join.": (
        "Um bot está no seu lugar. Para retomá-lo, envie /join."
    ),
    "I am back": "Voltei",
    "{name} is back.": "{name} voltou.",
}

TRANSLATIONS = {"en": {}, "it": ITALIAN, "pt": PORTUGUESE}


def language_for(language_code: str) -> str:
    """The language for a Telegram user's setting, such as "pt-br"."""
    lang = language_code.lower().partition("-")[0]
    if lang in LANGUAGES:
        return lang
    return "en"


def say(lang: str, sentence: str, **facts: object) -> str:
    return TRANSLATIONS[lang].get(sentence, sentence).format(**facts)
