"""A program written against the first release, which asks its rules by their names of that time.

It follows the golden playthroughs, and prints a digest of all that each function said. `first_program.json` is what it
printed under that release. With `--all` it prints the answers themselves, for comparing two checkouts.
"""

import hashlib
import json
import sys
from collections import defaultdict
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import msgspec

from companion.cards.games import find_game
from companion.engine.cards import Card, Catalog
from companion.engine.errors import Refused
from companion.engine.play import Setup
from companion.engine.session import Session, first_entry
from tests.support.scene import MemoryJournal

EVERY = 3
said = defaultdict(list)


class Modules:
    def __init__(self, game):
        self._game = game

    def __getattr__(self, name):
        return import_module(f"companion.games.{self._game}.{name}")


def lines(answers):
    return sorted(map(str, answers))


def rules(refusals):
    """Whether it may be played, and whether it may be waived."""
    waivable = [each.waivable for each in refusals]
    return bool(waivable), all(waivable)


def after(play, change):
    copy = play.fork()
    change(copy)
    return msgspec.json.encode(copy.state).decode(), [event.text() for event in copy.events]


def first_question(play, begin):
    def run(copy):
        step = begin(copy)
        with suppress(StopIteration):
            step.send(None)
        step.close()

    return after(play, run)


def zodiak(old, play, prompt):
    survey = old.survey.Survey(play)
    yield "moments", [(each.link is None, each.seats) for each in old.moments.moments(prompt)]
    if isinstance(prompt, old.window.Window):
        yield "replies", lines(old.acting.specials(prompt.survey, prompt.seats, prompt.link))
        yield "defences", (lines(old.powers.legal(survey, prompt.link)), old.powers.usable_signs(survey, prompt.link))
    if not isinstance(prompt, old.acting.ActionPrompt):
        return
    seats, units = (1, 2), list(play.state.units.values())
    moves, attacks = old.moving.legal(survey=survey), old.combat.legal(survey)
    specials = old.acting.specials(survey, seats, None)
    yield "legal", (lines(moves), lines(attacks), lines(specials), lines(old.acting.ActionPrompt(survey).options()))
    yield "candidates", lines(old.combat.candidates(survey))
    yield "destinations", [sorted(old.moving.destinations(survey, unit)) for unit in units]
    yield (
        "units",
        [(old.moving.agility(survey=survey, unit=unit), old.moving.may_leave(survey, unit)) for unit in units],
    )
    yield "bans", [(survey.is_under(unit, "held"), survey.profile(unit).sign) for unit in units]
    yield "move", [rules(old.moving.objections(survey, old.answers.Move(unit.cell, "d6"))) for unit in units]
    yield "attack", [rules(old.combat.objections(survey, old.answers.Attack(units[0].cell, it.cell))) for it in units]
    yield "in view", (lines(old.openings.in_view(survey, seats)), lines(old.acting.open_specials(survey, seats, None)))
    yield "in the open", lines(old.openings.in_the_open(survey, seats, None))
    yield (
        "hidden",
        [lines(old.openings.from_hiding(survey, it, None)) for it in old.activating.hidden_piles(survey, seats)],
    )
    yield (
        "powers",
        [(lines(old.powers.ways(survey, it, None)), old.powers.seat_of(play.state, it)) for it in old.names.SIGNS],
    )
    for answer in (min(each, key=str) for each in (moves, attacks, specials) if each):
        yield "carry out", after(play, lambda copy, it=answer: old.acting.carry_out(old.survey.Survey(copy), it))
    for answer in sorted(specials, key=str)[:2]:
        yield (
            "special",
            (old.acting.describe_special(survey, answer), rules(old.acting.special_objections(survey, answer, None))),
        )
        if not isinstance(answer, old.answers.Power):
            yield "attempt", lines(old.openings.ways(old.activating.Attempt(survey, answer, None)))


def varz(old, play, prompt):
    survey, answers, seat = old.survey.Survey(play), old.answers, play.state.active
    yield "chances", [(each[1], each[2] is None) for each in old.moments.chances(prompt)]
    yield (
        "answers",
        lines([answers.Order(True), answers.Show("Hero", "Pyrra"), answers.Use("", 2), answers.Choose("A b", True)]),
    )
    if isinstance(prompt, old.window.SlashWindow):
        yield "replies", [lines(old.casting.legal(prompt.survey, each, prompt.link)) for each in (1, 2)]
        yield "blocks", lines(old.blocking.legal(survey, prompt.assault)) if prompt.assault else []
    if not isinstance(prompt, old.acting.MainPrompt):
        return
    units, cards = list(play.state.units.values()), survey.cards.every
    kinds = (
        old.attacking.legal(survey),
        old.shifting.legal(survey),
        old.abilities.legal(survey),
        old.casting.legal(survey, seat, None),
    )
    yield "legal", [*map(lines, kinds), lines(old.acting.MainPrompt(survey).options())]
    yield "playable", sorted(card.name for card in old.casting.playable(survey, seat, None))
    yield "hindrances", [rules(old.casting.hindrances(survey, each, card, None)) for card in cards for each in (1, 2)]
    yield "outline", list(old.casting.outline(survey, seat, None))
    yield (
        "targets",
        [sorted(each.cell for each in old.attacking.targets(survey, unit)) for unit in units if unit.seat == seat],
    )
    yield "destinations", [old.shifting.destinations(survey, unit) for unit in units]
    yield "shift", [rules(old.shifting.objections(survey, answers.Shift(unit.cell, "c4"))) for unit in units]
    yield "use", [rules(old.abilities.objections(survey, answers.Use(unit.cell))) for unit in units]
    yield "vsync", rules(old.abilities.vsync_objections(survey))
    for answer in (min(each, key=str) for each in kinds if each):
        yield "carry out", after(play, lambda copy, it=answer: old.acting.carry_out(old.survey.Survey(copy), it))


def zarm(old, play, prompt):
    if not isinstance(prompt, old.acting.ActionPrompt):
        return
    yield "legal", lines(old.acting.ActionPrompt(play).options())
    yield "may start", [unit.name for unit in old.order.may_start(play, prompt.present)]
    for unit in (unit for unit in prompt.present if unit is not prompt.acting):
        yield "against acting", (refusal := old.order.against_acting(play, unit, prompt.present)) and refusal.rule
    for figure in prompt.figures():
        yield (
            "figure",
            (figure.name, lines(prompt.strikes(figure)), prompt.destinations(figure), prompt.may_move(figure)),
        )
        attacks = play.state.units[figure.unit].kit.attacks
        yield "in sight", [old.aiming.in_sight(prompt.ground, figure, each, prompt.occupants) for each in attacks]
        for to in prompt.destinations(figure)[:1] if figure.unit == play.state.acting else ():

            def move(copy, index=figure.index, to=to):
                return old.moving.move(copy, old.acting.ActionPrompt(copy).mover(copy.state.figures[index]), to)

            yield "move", first_question(play, move)


def zizerax(old, play, prompt):
    if not isinstance(prompt, old.acting.ActionPrompt):
        return
    standing = old.sums.Standing(play)
    yield "speed", [standing.speed(each) for each in prompt.army.fighters]
    aimed = [each for each in prompt.options() if isinstance(each, old.answers.Attack | old.answers.Ability)]
    for action in sorted(aimed, key=str)[:3]:
        target = old.resolution.target_of(play, action)
        yield "aim", (old.resolution.target_seat(play, action), str(old.odds.chance_to_defeat(play, action)))
        if target:
            yield "sums", repr(standing.sums(prompt.army.places[action.place], target, False, True))


def super_z_wars(old, play, prompt):
    yield "cards", [card.name for card in (*old.state.known_cards(play), *old.targets.table_rows(play))]
    if not isinstance(prompt, old.acting.ActionPrompt):
        return
    yield "legal", (lines(prompt.legal_attacks()), prompt.reach.allows_a_challenge, str(old.answers.Attack(seat=2)))
    yield "worth showing", lines(prompt.attacks())
    for attack in sorted(prompt.legal_attacks(), key=str)[:2]:
        yield "target", (prompt.target_name(attack), isinstance(attack, old.answers.Attack))
        yield "fight", first_question(play, lambda copy, it=attack: old.fights.carry_out(copy, it))


def follow(path):
    head, *steps = map(json.loads, path.read_text().splitlines())
    setup = msgspec.json.decode(json.dumps(head["setup"]), type=Setup)
    game, cards = find_game(setup.game), Catalog(msgspec.convert(head["cards"], list[Card]))
    session = Session(game, setup, cards, MemoryJournal(first_entry(game, setup, cards)))
    name = setup.game.replace("-", "_")
    for number, step in enumerate(steps):
        match = session.match
        if match.prompt and not number % EVERY:
            for what, answer in globals()[name](Modules(name), match.play, match.prompt):
                said[f"{name}: {what}"].append(answer)
        with suppress(Refused):
            session.submit(step["in"])


if __name__ == "__main__":
    for path in sorted((Path(__file__).parents[1] / "games" / "golden").glob("*-odd-cards.jsonl")):
        follow(path)
    digests = {what: hashlib.sha256(json.dumps(each).encode()).hexdigest()[:8] for what, each in said.items()}
    print(json.dumps(said if "--all" in sys.argv else digests, indent=1, sort_keys=True))
