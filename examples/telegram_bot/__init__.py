"""A Telegram bot that hosts a match of any game, in a group or in a private chat.

    pip install ".[telegram]"
    TELEGRAM_TOKEN=... python -m examples.telegram_bot

An update goes through the files in this order:

    client, polling              fetch it from Telegram, and make sure that it counts once
    reading                      turns it into a `Request`
    commands, seating, absence   do what it asks to a `Table`, which is in card_table
    announcing                   lets the bots play, and decides who is told
    screens, words               write the `Letter`s
    store                        saves the table and the letters, in one transaction
    courier                      delivers the letters, no faster than Telegram allows
"""
