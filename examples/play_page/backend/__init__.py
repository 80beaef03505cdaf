"""The Play page's Python. It knows no rule of any game: it asks cardrules, and answers in JSON.

It keeps nothing. A request brings the saved match and the reply takes it back, so the same code
would do behind a web server, if the server kept the save. Start reading at `actions.answer`.
"""
