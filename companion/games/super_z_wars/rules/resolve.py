"""The Resolve phase: who wins, what is collected, and what a defeat costs (S13 to S16)."""

from typing import Annotated

from companion.engine.actions import Action, ActionPrompt, Pick, check, explains
from companion.engine.cards import Card
from companion.engine.errors import Refusal

from .. import events
from ..cards import UPGRADES, kind_of
from ..state import Fight, Ledger, Play, Side, active_player, add, box_for, card_of, cards_in, count_of
from ..text.mechanics import MORE_ATTACKS, PERSISTS
from ..text.outcomes import EXTRA_ATTACK
from ..text.table import City
from .slots import CARD, any_card


def resolve(play: Play, fight: Fight, attack: Side, defence: Side) -> bool:
    """S13: True if the attack is the higher. A defender who loses gives up an Upgrade too (S12)."""
    won = attack.total > defence.total
    play.tell(events.FightResolved(attack.seat, attack.name, defence.name, attack.total, defence.total, won))
    if not won:
        _suffer_defeat(play)
    elif fight.defender:
        _owe_upgrade(play, fight.defender)
    else:
        _collect(play, fight)
    return won


def _collect(play: Play, fight: Fight) -> None:
    """S14."""
    state = play.state
    for key in fight.zombies:
        add(state.horde, key, -1)
        add(state.collected, key, 1)
    before, state.own.tokens = state.own.tokens, state.own.tokens + len(fight.zombies)
    play.tell(events.TokensCollected(state.active, active_player(play), before, len(fight.zombies)))


def _owe_upgrade(play: Play, seat: int) -> None:
    """S15."""
    if count_of(play, play.state.ledger(seat), *UPGRADES):
        play.state.discarding = seat
    else:
        play.tell(events.NothingToDiscard(play.player(seat)))


def _fixed(play: Play, seat: int) -> set[str]:
    if not box_for(play).has_words:
        return set()
    city = City(play)
    return city.fixed_cards(city.player(seat))


def upgrades_to_lose(play: Play, seat: int) -> int:
    fixed = _fixed(play, seat)
    return sum(
        copies for card, copies in cards_in(play, play.state.ledger(seat).cards, *UPGRADES) if card.name not in fixed
    )


def _held(play: Play, turn: ActionPrompt) -> list[str]:
    return [card.name for card, _ in cards_in(play, play.state.ledger(turn.seat).cards)]


class Discard(Action, frozen=True):
    """discard armor: give up an Upgrade after a defeat"""

    card: Annotated[str, Pick(CARD, _held, fits=any_card)]

    @explains("card", "S15")
    def is_held(play: Play, turn: ActionPrompt, card: str) -> str:
        return f"{play.player(turn.seat)} has no {card.removeprefix('The ')}."

    @check("S15", waivable=True)
    def is_an_upgrade(play: Play, card: str) -> str | None:
        is_upgrade = kind_of(card_of(play, card)) in UPGRADES
        return None if is_upgrade else f"{card} is not an Armor, Momentum or Weapon Upgrade."

    @check("S15", waivable=True)
    def is_not_fixed(play: Play, turn: ActionPrompt, card: str) -> str | None:
        return f"{card} says that it cannot be discarded." if card in _fixed(play, turn.seat) else None

    @staticmethod
    def label(play: Play, turn: ActionPrompt, card: str) -> str:
        return f"{play.player(turn.seat)} discards {card}"

    @staticmethod
    def do(play: Play, turn: ActionPrompt, card: str) -> None:
        if box_for(play).has_words:
            City(play).announce_loss(turn.seat, card_of(play, card).key)
        add(play.state.ledger(turn.seat).cards, card_of(play, card).key, -1)
        play.tell(events.Discarded(turn.seat, play.player(turn.seat), card))


class DiscardPrompt(ActionPrompt):
    key, rule, text = "discard", "S15", "Which Upgrade goes?"
    takes = (Discard,)
    opens_step = True

    def __init__(self, play: Play) -> None:
        super().__init__(play, play.state.discarding)

    def not_now(self) -> Refusal:
        return Refusal(self.rule, f"Not now. {self.play.player(self.seat)} must first discard an Upgrade.")


async def discard_an_upgrade(play: Play) -> None:
    ledger = play.state.ledger(play.state.discarding)
    # An edit may have taken the last Upgrade since the defeat.
    if upgrades_to_lose(play, ledger.seat) and not ledger.conceded:
        await DiscardPrompt(play).ask()
    play.state.discarding = 0


def _suffer_defeat(play: Play) -> None:
    state = play.state
    state.beaten, card = True, second_chance(play, state.own)
    play.tell(events.Beaten(active_player(play), card.name if card else ""))
    _owe_upgrade(play, state.active)


def second_chance(play: Play, ledger: Ledger) -> Card | None:
    """S16: the card that lets this player attack after a defeat."""
    box = box_for(play)
    keys = [key for key in ledger.cards if box.plays[key].persists]
    if keys and box.has_words:
        city = City(play)
        keys = [key for key in keys if not city.silencer(city.player(ledger.seat), key)]
    return box.known[keys[0]] if keys else None


def leave_to_attack(play: Play) -> str:
    """The name of whatever lets the active player attack after a defeat."""
    if card := second_chance(play, play.state.own):
        return card.name
    if not box_for(play).has_words:
        return ""
    city = City(play)
    reasons = (city.reason_for(city.attacker, trait.name) for trait in (PERSISTS, EXTRA_ATTACK, MORE_ATTACKS))
    return next(filter(None, reasons), "")


def spend_leave_to_attack(city: City) -> None:
    """A beaten player's attack uses up one of those that a card has given, unless they need none."""
    is_free = second_chance(city.play, city.state.own) or city.reason_for(city.attacker, PERSISTS.name)
    if city.state.beaten and not (is_free or city.reason_for(city.attacker, EXTRA_ATTACK.name)):
        city.uses_up(city.attacker, MORE_ATTACKS.name)


def is_banned(play: Play) -> bool:
    return play.state.beaten and not leave_to_attack(play)
