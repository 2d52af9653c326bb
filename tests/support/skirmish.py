"""The smallest game that plays card text: fighters in a row, which hit for 3 or use an ability."""

from typing import Annotated

from msgspec import Struct

from companion.engine.abilities.records import Happening, Text, Thing
from companion.engine.abilities.world import World
from companion.engine.actions import Action, ActionPrompt, Cell, DeclaredGame, Pick, check
from companion.engine.cards import Field, Schema
from companion.engine.events import Said
from companion.engine.language import common
from companion.engine.language.lexicon import Lexicon, Noun, Role, Stat, Term
from companion.engine.language.reader import Language
from companion.engine.values import Editable, Value
from tests.support.scene import Scene

LANGUAGE = Language(
    Lexicon(
        nouns=[Noun("fighter", "fighters")],
        roles={"fighter": Role(until="next turn")},
        stats=[Stat("attack", ["attack"], in_fight=True)],
        traits=[*common.DAMAGE_TRAITS, common.CANNOT_ATTACK, common.CANNOT_BE_TARGETED],
        verbs=[common.DAMAGE, common.HEAL, common.LOSE_LIFE, common.REDIRECT],
        moments=[common.ATTACK, common.DEFEND, common.DAMAGED, common.TURN_STARTS],
        kinds=common.RACES.split(),
        states=[common.WOUNDED, common.ATTACKING, common.DEFENDING],
        tags=[common.BY_ATTACK, common.BY_ABILITY],
        durations=[common.FOR_THE_ATTACK, common.THIS_TURN, common.UNTIL_YOUR_NEXT_TURN, common.NEXT_ATTACK],
        marks=[Term("", ["ability"])],
    )
)
SEATS, LIFE = {"a": 1, "b": 1, "c": 2, "d": 2}, 20
PLACE = Cell(lambda play: SEATS)


class Fighter(Struct):
    life: int = LIFE


class State(Struct):
    fighters: dict[str, Fighter]
    active: int = 1


class Row(World):
    language, rule = LANGUAGE, "S1"

    def thing(self, place):
        return Thing(place, place.upper(), SEATS[place], place, kinds=self.play.cards.find(place).text("race"))

    def text(self, place):
        return Text(
            self.play.cards.find(place).text("effect"), place.upper(), "fighter", SEATS[place], self.thing(place)
        )

    def things(self, sort):
        return [self.thing(place) for place in SEATS]

    def texts(self):
        return [self.text(place) for place in SEATS]

    def stat(self, thing, name):
        return self.play.state.fighters[thing.id].life if name == "life" else 3 + self.total(thing, name)

    def is_in_state(self, thing, state):
        return self.stat(thing, "life") < LIFE

    def distance(self, one, other):
        return abs(ord(one.spot) - ord(other.spot))

    def hurt(self, blow, amount):
        if amount > 0:
            self.play.state.fighters[blow.target.id].life -= amount
            self.happened("damage", blow.actor, blow.target, blow.tags, amount)

    def do_damage(self, deed):
        blow = Happening("damage", deed.text.this, deed.thing, ("ability",), deed.amount)
        self.hurt(blow, self.damage_to(blow)[0])

    def do_lose_life(self, deed):
        self.play.state.fighters[deed.thing.id].life -= deed.amount

    def do_heal(self, deed):
        fighter = self.play.state.fighters[deed.thing.id]
        fighter.life = min(LIFE, fighter.life + deed.amount)


class Hit(Action, frozen=True):
    """hit a c: attack"""

    place: Annotated[str, Pick(PLACE, lambda turn: [each for each in SEATS if SEATS[each] == turn.seat])]
    target: Annotated[str, Pick(PLACE, lambda turn: [each for each in SEATS if SEATS[each] != turn.seat])]

    @check("S1")
    def is_own(turn, place):
        return None if SEATS[place] == turn.seat else "Not yours."

    @check("S1")
    def may_attack(play, place):
        return Row(play).reason_for(Row(play).thing(place), "cannot attack")

    @staticmethod
    async def do(play, place, target):
        row = Row(play)
        fight = Happening("attack", row.thing(place), row.thing(target), ("attack",))
        row.happened("attack", fight.actor, fight.target, fight.tags)
        await row.settle()
        amount = 3 + row.total(fight.actor, "attack", fight)
        blow = Happening("damage", fight.actor, row.stand_in(fight.target), fight.tags, amount)
        row.hurt(blow, await row.held_result(row.damage_to(blow)[0]))
        row.end_attack()


class Use(Action, frozen=True):
    """use a: use an ability"""

    place: Annotated[str, Pick(PLACE, lambda: list(SEATS))]

    @check("S1")
    def can_be_used(play, place):
        row = Row(play)
        reading = row.reading(row.text(place))
        return row.hindrance(row.text(place), reading.used[0]) if reading.used else not reading.by_hand and "None."

    @staticmethod
    def do(play, place):
        row = Row(play)
        text = row.text(place)
        row.use(text, used[0]) if (used := row.reading(text).used) else row.show_by_hand(text)


class Turn(ActionPrompt):
    key, rule, text, opens_step, takes = "action", "S1", "Act", True, (Hit, Use)


class Skirmish(DeclaredGame):
    id, title, tagline, emblem, colour = "skirmish", "Skirmish", "", "S", "#888888"
    seats, state_type, end_rule, actions = range(2, 3), State, "S1", Turn.takes
    schema = Schema((Field("race", "Race", "text"), Field("effect", "Effect", "effects")))

    def start(self, setup):
        return State({place: Fighter() for place in SEATS})

    async def step(self, play):
        await Turn(play, play.state.active).ask()
        await Row(play).settle()
        play.state.active = 3 - play.state.active
        play.tell(Said(f"Turn of p{play.state.active}"))
        Row(play).begin_turn(play.state.active)
        await Row(play).settle()

    def outcome(self, play):
        return None

    def editable(self, play):
        life = (Value("life", "Life", range(99)),)
        return {place: Editable(fighter, life, place, place) for place, fighter in play.state.fighters.items()}

    def view(self, play, viewer):
        return {place: LIFE - each.life for place, each in play.state.fighters.items() if each.life < LIFE}


def skirmish(**texts):
    """Its view is the damage that each fighter has taken. B is an Elf, and C a Beast."""
    game, races = Skirmish(), {"b": "Elf", "c": "Beast"}
    cards = [
        game.schema.card(each.upper(), {"race": races.get(each, ""), "effect": texts.get(each, "")}) for each in SEATS
    ]
    return Scene(game, cards)
