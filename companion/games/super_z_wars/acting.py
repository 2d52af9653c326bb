"""The questions between fights: what a player does next, which Zombie is drawn, and which Upgrade goes."""

from collections.abc import Iterator
from fractions import Fraction

from companion.engine.chance import Chance, weighted
from companion.engine.errors import Refusal
from companion.engine.prompts import CardPrompt, Prompt
from companion.engine.words import count

from .answers import Action, Attack, Challenge, Discard, Draw, End, Finish, Gain, Wild
from .box import box_of
from .cards import HOLDABLE, LOOKS, MOVE, SINGULARITY, TRAIT, UPGRADES, ZOMBIE, kind_of, most_copies
from .ledger import is_banned
from .odds import Prospects
from .state import Play, bag_size, card_of, cards_in, count_of, in_bag, zombies, zombies_ran_out
from .targets import Reach, fight_against
from .totals import group_name


class ActionPrompt(Prompt[Action]):
    key, rule = "action", "S4"
    takes = (Gain, Wild, Attack, End, Finish)
    opens_step = True

    def __init__(self, play: Play) -> None:
        self.play, self.seat = play, play.state.active
        self.reach, self._banned = Reach(play), is_banned(play)

    @property
    def text(self) -> str:
        return "No more attacks this turn" if self._banned else "Attack, buy or end the turn"

    def attacks(self) -> list[Attack]:
        """Those that are worth showing, legal or not."""
        return [*self.reach.attacks(), *self._challenges()]

    def legal_attacks(self) -> list[Attack]:
        return [] if self._banned else [*self.reach.legal(), *self._challenges() * self.reach.allows_a_challenge]

    def _challenges(self) -> list[Attack]:
        rivals = self.play.state.playing() if self.play.is_on("player_fights") else ()
        return [Challenge(seat=each.seat) for each in rivals if each.seat != self.seat]

    def options(self) -> list[Action]:
        held = self.play.state.own.cards
        gains = [gain for gain, key, most in box_of(self.play.cards).gains if held.get(key, 0) < most]
        return [*[Finish()] * zombies_ran_out(self.play), *self.legal_attacks(), Wild(), *gains, End()]

    def ranked(self) -> list[Action]:
        """What brings the next token nearer comes first, so that the head of the list is never a dead end."""
        return sorted(self.options(), key=lambda each: (not self._leads_on(each), self._strength(each)))

    def _strength(self, answer: Action) -> int:
        zombies = answer.zombies if isinstance(answer, Attack) else ()
        return sum(card_of(self.play, zombie).number("strength") for zombie in zombies)

    def _leads_on(self, answer: Action) -> bool:
        ledger = self.play.state.own
        match answer:
            case Gain():
                card = card_of(self.play, answer.card)
                if kind_of(card) == MOVE:
                    return not count_of(self.play, ledger, MOVE)
                return kind_of(card) == TRAIT and card.number("tier") > ledger.tier
            case Wild():
                return bool(bag_size(self.play))
            case End():
                return self._banned
        return not isinstance(answer, Challenge)

    def objections(self, answer: Action) -> Iterator[Refusal]:
        if isinstance(answer, Gain):
            yield from self._against_gain(answer)
        elif isinstance(answer, Attack):
            yield from self._against_attack(answer)
        elif isinstance(answer, Finish) and not zombies_ran_out(self.play):
            left = count(bag_size(self.play) + sum(self.play.state.horde.values()), "Zombie")
            yield Refusal("S17", f"The horde is not beaten, with {left} left. To stop now, name the winner.")

    def _against_gain(self, gain: Gain) -> Iterator[Refusal]:
        card, player = card_of(self.play, gain.card), self.play.player(self.seat)
        kind = kind_of(card)
        if kind not in HOLDABLE:
            yield Refusal("S1", f"{card.name} is of the kind {LOOKS[kind][0]}, which no ledger holds.")
        elif self.play.state.own.cards.get(card.key, 0) >= most_copies(card):
            rule = "S2" if kind == SINGULARITY else "S1"
            yield Refusal(rule, f"{player} has {card.name} already, and a ledger holds {most_copies(card)} at most.")

    def _against_attack(self, attack: Attack) -> Iterator[Refusal]:
        play = self.play
        if self._banned:
            yield Refusal("S16", f"{play.player(self.seat)} has lost a fight this turn, and cannot attack again.", True)
        if attack.seat == self.seat:
            yield Refusal("S12", "Players cannot attack themselves.")
        elif attack.seat and play.state.ledger(attack.seat).conceded:
            yield Refusal("S12", f"{play.player(attack.seat)} has left the game.")
        elif attack.seat and not play.is_on("player_fights"):
            yield Refusal("S12", "By a house rule, players do not fight each other.", True)
        yield from self.reach.objections(attack.zombies)

    def odds(self) -> dict[str, Fraction]:
        play, chance = self.play, Prospects(self.play).chance
        return {str(each): chance(fight_against(play, each.zombies, each.seat)) for each in self.legal_attacks()}

    def target_name(self, attack: Attack) -> str:
        return self.play.player(attack.seat) if attack.seat else group_name(box_of(self.play.cards), attack.zombies)

    def describe(self, answer: Action) -> str:
        player = self.play.player(self.seat)
        match answer:
            case Gain():
                return f"{player} gains {answer.card}"
            case Attack():
                return f"{player} attacks {self.target_name(answer)}"
            case Wild():
                return "Wild used"
        return f"{player} ends the {'turn' if isinstance(answer, End) else 'game'}"


class DrawPrompt(CardPrompt[Draw]):
    key, rule = "draw", "S3"
    takes = (Draw,)
    opens_step = True

    def __init__(self, play: Play) -> None:
        self.play, self.seat = play, play.state.active

    @property
    def text(self) -> str:
        return "Draw a Super Zombie from the bag"

    def cards(self) -> list[str]:
        return [answer.zombie for answer in self.options()]

    def candidates(self) -> Iterator[Draw]:
        return (Draw(card.name) for card in zombies(self.play))

    def objections(self, answer: Draw) -> Iterator[Refusal]:
        card = card_of(self.play, answer.zombie)
        if kind_of(card) != ZOMBIE:
            yield Refusal("S3", f"{card.name} is not a Super Zombie.")
        elif not in_bag(self.play, card):
            yield Refusal("S3", f"The bag began with {card.copies} of {card.name}, and has none left.", True)

    def sample(self, chance: Chance) -> Draw:
        """Every token in the bag is as likely as any other."""
        cards = zombies(self.play)
        return Draw(weighted(chance, cards, [in_bag(self.play, card) for card in cards]).name)

    def describe(self, answer: Draw) -> str:
        return f"{answer.zombie} enters play"


class DiscardPrompt(Prompt[Discard]):
    key, rule = "discard", "S15"
    takes = (Discard,)
    opens_step = True

    def __init__(self, play: Play) -> None:
        self.play, self.seat = play, play.state.discarding
        self.ledger = play.state.ledger(self.seat)

    @property
    def text(self) -> str:
        return "Which Upgrade goes?"

    def not_now(self) -> Refusal:
        return Refusal(self.rule, f"Not now. {self.play.player(self.seat)} must first discard an Upgrade.")

    def candidates(self) -> Iterator[Discard]:
        return (Discard(card.name) for card, _ in cards_in(self.play, self.ledger.cards))

    def objections(self, answer: Discard) -> Iterator[Refusal]:
        card = card_of(self.play, answer.card)
        if card.key not in self.ledger.cards:
            yield Refusal("S15", f"{self.play.player(self.seat)} has no {card.name}.")
        elif kind_of(card) not in UPGRADES:
            yield Refusal("S15", f"{card.name} is not an Armor, Momentum or Weapon Upgrade.", True)

    def describe(self, answer: Discard) -> str:
        return f"{self.play.player(self.seat)} discards {answer.card}"
