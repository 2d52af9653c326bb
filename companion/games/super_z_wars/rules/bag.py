"""The bag of Super Zombies, and the Wild purchases that bring them out (S3)."""

from typing import Annotated

from companion.engine.actions import Action, CardActionPrompt, Pick, check, derives
from companion.engine.cards import Card
from companion.engine.chance import Chance, weighted
from companion.engine.events import Reminded

from .. import events
from ..cards import WILD, ZOMBIE, kind_of
from ..state import Play, active_player, add, box_for, card_of
from ..text.table import City
from .slots import CARD, any_card


def zombies(play: Play) -> list[Card]:
    return list(box_for(play).zombies.values())


def in_bag(play: Play, zombie: Card) -> int:
    key = zombie.key
    return max(0, zombie.copies - play.state.horde.get(key, 0) - play.state.collected.get(key, 0))


def bag_size(play: Play) -> int:
    return sum(in_bag(play, zombie) for zombie in zombies(play))


def bag_is_empty(play: Play) -> bool:
    return not any(in_bag(play, zombie) for zombie in zombies(play))


class Wild(Action, frozen=True):
    """wild: you bought with a Wild; a Zombie is drawn next"""

    weight = 3

    @staticmethod
    def label() -> str:
        return "Wild used"

    @staticmethod
    def do(play: Play) -> None:
        play.state.drawing = True
        play.tell(events.WildUsed(active_player(play)))
        if box_for(play).has_words:
            _tell_of_the_wild(City(play))


def _tell_of_the_wild(city: City) -> None:
    """Which Wild was used is not asked, so the text of each is shown."""
    city.happened("wild", city.attacker)
    for key, kind in city.box.kinds.items():
        if kind == WILD and city.box.plays[key].role:
            city.play.tell(Reminded(city.box.known[key].name, city.box.known[key].text("effect")))


class Draw(Action, frozen=True):
    """zombie Neon Howler: the token that was drawn; or type deal, and Tableside draws it"""

    reveals = True
    zombie: Annotated[str, Pick(CARD, lambda play: [card.name for card in zombies(play)], fits=any_card)]

    @derives
    def token(play: Play, zombie: str) -> Card:
        return card_of(play, zombie)

    @check("S3")
    def is_a_zombie(token: Card) -> str | None:
        return None if kind_of(token) == ZOMBIE else f"{token.name} is not a Super Zombie."

    @check("S3", waivable=True)
    def is_in_the_bag(play: Play, token: Card) -> str | None:
        return None if in_bag(play, token) else f"The bag began with {token.copies} of {token.name}, and has none left."

    @staticmethod
    def label(zombie: str) -> str:
        return f"{zombie} enters play"

    @staticmethod
    def do(play: Play, token: Card) -> None:
        add(play.state.horde, token.key, 1)
        play.tell(events.ZombieEntered(token.name, token.number("strength"), token.number("tier")))
        for reminder in box_for(play).plays[token.key].reminders:
            play.tell(Reminded(token.name, reminder))
        if box_for(play).has_words:
            city = City(play)
            city.happened("enter", target=city.zombie(token.key))


class DrawPrompt(CardActionPrompt):
    key, rule, text = "draw", "S3", "Draw a Super Zombie from the bag"
    takes = (Draw,)
    opens_step = True

    def cards(self) -> list[str]:
        return [answer.zombie for answer in self.options()]

    def sample(self, chance: Chance) -> Draw:
        """Every token in the bag is as likely as any other."""
        cards = zombies(self.play)
        return Draw(weighted(chance, cards, [in_bag(self.play, card) for card in cards]).name)


class _MidStepDrawPrompt(DrawPrompt):
    opens_step = False


async def draw_in_mid_step(play: Play, seat: int) -> None:
    """For a card's text."""
    if bag_is_empty(play):
        play.tell(events.BagEmpty())
    else:
        await _MidStepDrawPrompt(play, seat).ask()


async def draw_a_zombie(play: Play) -> None:
    if bag_is_empty(play):
        play.tell(events.BagEmpty())
    else:
        await DrawPrompt(play, play.state.active).ask()
    play.state.drawing = False
