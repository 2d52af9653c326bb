"""The rolls, each worded to say which dice to throw and why."""

from companion.engine.dice import UNMARKED, CountedDie, Faces, Pool
from companion.engine.prompts import RollPrompt

from .. import events
from ..state import Figure, Play, Total
from .odds import check


def span(faces: range) -> str:
    return f"{faces[0]}–{faces[-1]}"


async def _thrown(play: Play, prompt: RollPrompt) -> Faces:
    prompt.parties = play.state.parties()
    return (await prompt).faces


async def passes(
    play: Play, key: str, rule: str, figure: Figure, faces: range, purpose: str, results: tuple[str, str]
) -> bool:
    """A d20. `results` are the words for failing and for passing."""
    text, label = f"d20 {purpose}, on {span(faces)}", f"{figure.name}'s roll {purpose}"
    face = (await _thrown(play, RollPrompt(key, rule, figure.seat, check(faces), text, label)))[0]
    play.tell(events.Checked(figure.name, purpose, face, results[face in faces]))
    return face in faces


class _PoolPrompt(RollPrompt):
    def __init__(self, purpose: str, figure: Figure, dice: Total, pool: Pool) -> None:
        super().__init__(purpose, "M26", figure.seat, pool, "", f"{figure.name}'s roll to {purpose}")
        self._dice = dice

    def outline(self) -> list[str]:
        faces, success = " ".join(["6"] * self.pool.size), "hit" if self.key == "attack" else "block"
        return [f"Throw, or type the faces (roll {faces}) or the count (roll 1 {success}), or roll for the roller."]

    @property
    def text(self) -> str:
        return f"{self.pool.size} d6 to {self.key}{events.reasons(self._dice)}"


async def successes(play: Play, purpose: str, figure: Figure, dice: Total, pool: Pool) -> int:
    assert isinstance(pool.die, CountedDie)
    faces = await _thrown(play, _PoolPrompt(purpose, figure, dice, pool)) if pool.size else ()
    score, numbers = pool.score(faces), faces if faces and faces[0] > UNMARKED else ()
    play.tell(events.Threw(figure.seat, figure.name, dice, numbers, score, pool.die.success, pool.luck(faces)))
    return score
