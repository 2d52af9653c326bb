"""What the screen lights and offers at each question."""

from typing import Any

from companion.engine.pointing import CANCEL, END_TURN, Guide, Held, Shortcut
from companion.engine.prompts import Prompt

from .acting import ActionPrompt, DiscardPrompt
from .answers import Finish, Join, Use, Wild
from .details import untiled
from .gestures import GAIN, REMOVE, TILES, open_ledger
from .modifying import FightPrompt
from .state import Play, zombies_ran_out

OPEN = "open"
"""The mark of the player whose ledger the tiles change."""


def guide(play: Play, prompt: Prompt[Any], held: Held) -> Guide:
    if isinstance(prompt, FightPrompt):
        options: list[Any] = prompt.options()
        return Guide(shortcuts=tuple(map(_before_the_dice, options)), focus=f"p{prompt.seat}")
    if isinstance(prompt, DiscardPrompt):
        return Guide("Scan it or touch it", dict.fromkeys(prompt.lines(), ""), focus=f"p{prompt.seat}")
    if not isinstance(prompt, ActionPrompt):
        return Guide("Scan the token, pick it, or let Tableside deal one")
    focus, removing = open_ledger(play, held), REMOVE in held
    if GAIN in held:
        cards, question = (
            tuple(card.name for card in untiled(play) if play.cards.get(card.name)),
            (int(focus[1:]), "Which card do you gain?"),
        )
        return Guide("Scan it, or pick it", shortcuts=(CANCEL,), cards=cards, question=question)
    marks = {f"p{ledger.seat}": "" for ledger in play.state.playing()} | {focus: OPEN}
    marks |= {f"{focus} {tile}": REMOVE * removing for tile in TILES}
    marks |= {str(attack): "" for attack in prompt.legal_attacks()}
    if removing:
        return Guide("Touch what to take away", marks, (CANCEL,), focus)
    shortcuts = (
        Shortcut("Take away", spot=REMOVE, quiet=True),
        Shortcut("Trait or Power", spot=GAIN, quiet=True),
        Shortcut("Count tokens", str(Finish())) if zombies_ran_out(play) else Shortcut("Wild used", str(Wild())),
        END_TURN,
    )
    return Guide("Tableside referees fights; moving and buying are up to you", marks, shortcuts, focus)


def _before_the_dice(answer: Join | Use) -> Shortcut:
    if isinstance(answer, Join):
        return Shortcut(f"Add {answer.zombie}", str(answer))
    return Shortcut("Defender: " * bool(answer.seat) + answer.card, str(answer))
