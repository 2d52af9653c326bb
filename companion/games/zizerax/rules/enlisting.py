"""Makes a fighter of a card."""

from msgspec.structs import replace

from companion.engine.cards import Card

from ..state import Copy, Fighter, Play
from ..text.firsts import looks_back
from ..text.lexicon import LANGUAGE
from ..text.reading import printed_text
from ..text.terms import FIGHTER


def enlisted(play: Play, card: Card, copy: int | None, seat: int, place: str, known: Copy | None = None) -> Fighter:
    """A card that is `known` to have been in play keeps its serial, so that what it can do once a game stays done."""
    fighter, state = Fighter.of(card, copy, seat, place), play.state
    if play.setup.edition >= 2:
        state.serials += 1
        serial = known.serial if known and known.has_name(card.name) else state.serials
        fighter.card, fighter.printed = replace(fighter.card, serial=serial), printed_text(card)
        state.has_printed_text = state.has_printed_text or bool(fighter.printed)
        if play.setup.edition >= 5 and looks_back(play.cards):
            state.has_printed_text = True
        fighter.race = " ".join([fighter.race, *_other_races(fighter, play.setup.edition)]).strip()
    return fighter


def _other_races(fighter: Fighter, edition: int) -> list[str]:
    abilities = LANGUAGE.in_edition(edition).read(fighter.printed or "", fighter.name, FIGHTER).abilities
    traits = [step.what for ability in abilities for step in ability.steps]
    return [trait.removeprefix("counts as ") for trait in traits if trait.startswith("counts as ")]
