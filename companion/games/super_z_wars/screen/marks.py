"""What is shown of card text: the mark of a card that is played by hand, and what has been left on a thing."""

from companion.engine.explaining import BY_HAND_MARK

from ..state import Play, box_for
from ..text.table import City


def marked(name: str, by_hand: object) -> str:
    return f"{BY_HAND_MARK} {name}" if by_hand else name


def is_by_hand(play: Play, key: str) -> bool:
    if not box_for(play).plays[key].role:
        return False
    city = City(play)
    return bool(city.reading(city.text(key, city.attacker)).by_hand)


def lasting_on_player(play: Play, seat: int) -> list[str]:
    if not play.records.marks:
        return []
    city = City(play)
    return city.notes_on(city.player(seat))


def lasting_on_zombie(play: Play, key: str) -> list[str]:
    """Of the copy that is fought next."""
    if not play.records.marks:
        return []
    city = City(play)
    return city.notes_on(city.zombie(key))
