// The page's own words. All that is said of the game comes from the library.
export const WORDS = {
  en: {
    loading: "Loading Python and the rules…",
    failed: "The game could not be loaded. Check the connection, and reload the page.",
    damaged: "The saved match is damaged, and cannot go on. Start a new one.",
    abandon: "Give up this match, and start a new one?",
    copied: "The deal is copied.",
    copyByHand: "Copy the deal from the box.",
    hint: "Hint (H)", takeBack: "Take back", copy: "Copy the deal", new: "New round (N)",
    game: "Game", variant: "Rules", players: "Players", level: "Opponent", lang: "Language", pack: "Cards",
    briscola: "Briscola", chiamata: "Briscola chiamata", burraco: "Burraco",
    usual: "Usual", swap: "With the swap", open: "Open hands", brisca: "Brisca", bisca: "Bisca",
    points: "Bidding points", two: "Subito al Due", home: "At home", international: "Internazionale",
    easy: "Easy", expert: "Expert", en: "English", it: "Italiano", italian: "Italian", french: "French",
    stock: "Draw from the stock", pile: "The pile", meld: "Attach to meld",
    playHelp: "Tap a card to play it, or press its number.",
    selectHelp: "Tap the stock or the pile. Then select cards, and tap one of your melds or a button. " +
      "With a keyboard, use Tab or the arrows, and Enter.",
  },
  it: {
    loading: "Caricamento di Python e delle regole…",
    failed: "Non è stato possibile caricare il gioco. Controlla la connessione e ricarica la pagina.",
    damaged: "La partita salvata è danneggiata e non può continuare. Iniziane una nuova.",
    abandon: "Vuoi abbandonare questa partita e iniziarne una nuova?",
    copied: "La smazzata è stata copiata.",
    copyByHand: "Copia la smazzata dal riquadro.",
    hint: "Consiglio (H)", takeBack: "Annulla", copy: "Copia la smazzata", new: "Nuova mano (N)",
    game: "Gioco", variant: "Regole", players: "Giocatori", level: "Avversario", lang: "Lingua", pack: "Carte",
    briscola: "Briscola", chiamata: "Briscola chiamata", burraco: "Burraco",
    usual: "Classiche", swap: "Con lo scambio", open: "Scoperta", brisca: "Brisca", bisca: "Bisca",
    points: "Asta a punti", two: "Subito al Due", home: "Di casa", international: "Internazionale",
    easy: "Facile", expert: "Esperto", en: "English", it: "Italiano", italian: "Italiane", french: "Francesi",
    stock: "Pesca dal tallone", pile: "Il monte degli scarti", meld: "Lega al gioco",
    playHelp: "Tocca una carta per giocarla, o premi il suo numero.",
    selectHelp: "Tocca il tallone o gli scarti. Poi scegli le carte e tocca un tuo gioco o un pulsante. " +
      "Con la tastiera usa Tab o le frecce, e Invio.",
  },
};
