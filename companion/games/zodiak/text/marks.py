"""What a phrase leaves in a meaning for `unsaid` to settle, once the whole passage is known. None outlasts that."""

from companion.engine.language.building import in_state
from companion.engine.language.meaning import PLAYER, Test, Who

OWNER = Who("that", PLAYER, count=0)
"""As in "its owner"."""
THEIR_HERO = Who(tests=(Test("kind", ("hero",)), in_state("theirs")))
STATUSES = {
    "stunned": ("cannot move", "cannot attack"),
    "rooted": ("cannot move",),
    "disarmed": ("cannot attack",),
    "hushed": ("silenced",),
}
"""The bans that each comes to, where the card does not say."""
BARE_NUMBER, OTHER_AMOUNT = "bare number", "base damage"
PICK_IN_HAND, DISCARD_IT, FLIPS, HEADS = "pick in hand", "discard it", "flips", "heads"
KEEP_ONE = "keep one"
WHEN_HURT = "when hurt"
"""As a duration: always on a card that stays, and once on a card that is played in answer."""
RETURN_IT = "return it"
