"""Getting through a game's set-up as a player with no cards would."""

from companion.engine.events import TurnBegan
from companion.engine.opening import told
from companion.engine.pointing import Touch
from companion.engine.prompts import CardPrompt
from companion.table.again import events_of

_FOR_ME = {"raise": "spend all", "place": "place all"}


def play(table, script):
    for line in filter(str.strip, script.split(";")):
        assert (refusal := table.submit(line)[0].refusal) is None, (line, refusal)
    return table


def turns_of(table):
    return told(events_of(table.store, table.store.games.find(table.id)), TurnBegan)


def step_of_set_up(table):
    if isinstance(table.prompt, CardPrompt):
        updates = table.deal()
    elif table.prompt.key in _FOR_ME:
        updates = table.point(Touch(_FOR_ME[table.prompt.key]))
    else:
        updates = table.submit(table.prompt.lines()[0])
    assert updates[-1].refusal is None, updates[-1].refusal


def set_up(table):
    while not turns_of(table) or isinstance(table.prompt, CardPrompt):
        step_of_set_up(table)
    return table


def lines_of(table, *verbs):
    lines = [entry.line for entry in table.store.games.journal(table.id).entries(1)]
    return [line for line in lines if not verbs or line.split()[0] in verbs]
