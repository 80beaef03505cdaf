"""A Telegram bot that hosts a match of any game, in a group or in a private chat.

    pip install ".[telegram]"
    TELEGRAM_TOKEN=... python -m examples.telegram_bot

An update goes through the files in this order:

    polling             fetches it from Telegram, and makes sure that it counts once
    commands, seating   do what it asks to a `Table`
    announcing          lets the bots play, and decides who is told
    screens, words      write the `Letter`s
    store               saves the table and the letters, in one transaction
    courier             delivers the letters, no faster than Telegram allows
"""
