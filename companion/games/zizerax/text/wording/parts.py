"""Pieces that many phrases share."""

REAR = "(rear|back) [line~|row~|rank~]"
FRONT = "front [line~|row~|rank~]"
FOES = "[[your] foe|opponent ['s]]"
PILE = "[your|its [owner 's]] reserve~ [pile]"
RETURN = "(return~|put~|place~|send~|move~|recall~ / bring~ [back])"
EACH = "(each|per|a|in) [a]"
TIRES = "(exhaust~ [it|this [{noun}]] / become~|get~ exhausted)"
COSTS_NOTHING = "(does not (cost|use|take|require / count as) a action / is [a] free [action] / costs no action~)"
FREELY = (
    "(without (using|spending|costing|taking) [up] a action / for free / as a free action / at no [action] cost "
    "/ for 0 actions)"
)
UNTIRED = "without (exhausting [it|itself] / becoming|being|getting exhausted)"
GUARD = "(block|blk|armor|armour)"
THEIR = "[{whose} / foe / (target|defender) 's]"
ITSELF = "(this [{noun}] / it)"
