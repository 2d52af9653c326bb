"""A card on the board, a player's side or the whole table, laid open for reading and for editing by touch."""

from collections.abc import Iterator

from companion.engine.events import Modifier, terms
from companion.engine.pointing import SIDES, Details, Dial, Shortcut

from . import edits
from .casting import title_of
from .faces import card_lines, kind_line
from .names import FLASH, KEYWORDS, POWER, TELEPORT
from .state import Play, Side, Stack, Unit
from .survey import Survey

_FLAGS = {"shifted": "Has shifted", "attacked": "Has attacked", "new": "Summoned this turn", "used": "Ability used"}


def details(play: Play, spot: str) -> Details:
    survey = Survey(play)
    if thing := survey.shown_at(spot):
        return _unit(survey, thing) if isinstance(thing, Unit) else _stack(survey, thing)
    if spot in SIDES:
        return _side(survey, play.state.side(SIDES[spot]))
    dials = [dial for side in play.state.sides for dial in _counts(side, f"{play.player(side.seat)}: ")]
    return Details("The table", ("To edit anything else, touch it on the board, and then Read, edit.",), tuple(dials))


def _number(label: str, value: int, line: str, allowed: range) -> Dial:
    return Dial(label, max(allowed[0], value), line, allowed[0], allowed[-1])


def _printed(survey: Survey, thing: Unit | Stack) -> Iterator[str]:
    card = survey.cards[thing.name]
    yield from (kind_line(card), *card_lines(card))
    if reminder := survey.front(thing).text.reminder:
        yield f"By hand: {reminder}"


def _unit(survey: Survey, unit: Unit) -> Details:
    line, keywords, turn = f"set {unit.cell}", survey.keywords(unit), survey.state.turn
    steps = [Modifier(each.amount, each.reason) for each in survey.boosts(unit) if each.what == POWER and each.amount]
    steps += [Modifier(-unit.damage, "damage")] * bool(unit.damage and not unit.is_hero)
    total = [f"Power {survey.front(unit).power}{terms(tuple(steps))} = {survey.power(unit)}"] * bool(steps)
    dials = [
        *[_number("Life", survey.left(unit), f"{line} life", edits.LIVES)] * unit.is_hero,
        _number("Power", survey.power(unit), f"{line} power", edits.POWERS),
        _number("Added this turn", edits.bonus(unit), f"{line} bonus", edits.BONUSES),
        Dial("Synced", unit.synced, f"{line} synced"),
        *[Dial("V-Synced", unit.evolved, f"{line} vsync")] * unit.is_hero,
        *(
            Dial(label, getattr(unit, edits.TURN_FLAGS[it]) == turn != 0, f"{line} {it}")
            for it, label in _FLAGS.items()
        ),
        *(Dial(word.title(), word in keywords, f"{line} {word}") for word in KEYWORDS if word not in (FLASH, TELEPORT)),
        _number("Teleport", keywords.get(TELEPORT, 0), f"{line} {TELEPORT}", edits.COUNTS),
    ]
    exits = (("Drop it", "abyss"), ("Banish it", "banish"), ("Return it to the hand", "hand"))
    buttons = [Shortcut(label, f"{line} {pile}") for label, pile in exits if not unit.is_hero]
    buttons.append(Shortcut("It is another card", f"{line} card", takes_card=True))
    return Details(f"{unit.name} on {unit.cell}", (*total, *_printed(survey, unit)), tuple(dials), tuple(buttons))


def _stack(survey: Survey, stack: Stack) -> Details:
    line, dials = f"set {stack.cell}", list[Dial]()
    if stack.name:
        dials.append(_number("Shield Life", survey.left(stack), f"{line} shield", edits.COUNTS))
    dials.append(_number("Portals left", stack.left, f"{line} portals", edits.PORTALS))
    notes = (stack.name, *_printed(survey, stack)) if stack.name else ()
    other_card = Shortcut("It is another card", f"{line} card", takes_card=True)
    return Details(f"The Portals of land {survey.ground.land[stack.cell]}", notes, tuple(dials), (other_card,))


def _counts(side: Side, prefix: str) -> Iterator[Dial]:
    for pile in ("hand", "deck"):
        yield _number(f"{prefix}{pile.title()}", getattr(side, pile), f"set p{side.seat} {pile}", edits.COUNTS)


def _side(survey: Survey, side: Side) -> Details:
    line = f"set p{side.seat}"
    skills = [survey.cards[name].card for name in dict.fromkeys(each.name for each in side.holder) if name]
    notes = [f"Abyss: {', '.join(side.abyss) or 'empty'}", f"Banish: {', '.join(side.banish) or 'empty'}"]
    notes += [f"{card.name}: {card.text('effect')}" for card in skills if card.text("effect")]
    dials = [
        Dial(f"{place}. {each.name or 'Face down'}, Synced", each.synced, f"{line} synced {place}")
        for place, each in enumerate(side.holder, 1)
    ]
    piles = (("the hand", "hand"), ("the Abyss", "abyss"), ("Banish", "banish"))
    buttons = [Shortcut(f"Put a card in {label}", f"{line} to {pile}", takes_card=True) for label, pile in piles]
    if link := edits.last_link(survey, side):
        buttons.insert(0, Shortcut(f"Cancel {title_of(link)}", f"{line} cancel"))
    for cell in survey.free(survey.ground.own[side.seat]):
        buttons.append(Shortcut(f"Put a Spil on {cell}", f"{line} spil {cell}", takes_card=True))
    for place in range(1, side.level + 1):
        buttons.append(Shortcut(f"Skill {place} is another card", f"{line} skill {place}", takes_card=True))
    return Details(survey.play.player(side.seat), tuple(notes), (*_counts(side, ""), *dials), tuple(buttons))
