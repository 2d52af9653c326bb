"""The numbers, keywords, bans and permissions that a printed text can give."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Stat, Trait
from companion.engine.language.meaning import PIECE, PLAYER

from ..names import FLASH, KEYWORDS, MAY_ATTACK, MAY_SHIFT, POWER, TELEPORT
from .sorts import A_HERO, A_PORTAL, A_SKILL, A_SPELL, ON_THE_BOARD, UNITS

CANNOT_ATTACK, CANNOT_BLOCK, CANNOT_SHIFT = "cannot attack", "cannot block", "cannot move"
UNBLOCKABLE, UNATTACKABLE, UNTARGETABLE = "cannot be blocked", "cannot be attacked", "cannot be targeted"
UNHEALABLE, UNMOVABLE, STAYS_SYNCED, SKIPS_UNSYNC = "cannot be healed", "cannot be moved", "stays synced", "frozen"
HASTE, REACH, MORE_ATTACKS, MORE_SHIFTS, PRICE = "haste", "reach", "more attacks", "more shifts", "price"
SPIL_REACH, DISCOUNT = "reach for Spils", "discount"

FIRST_STRIKE, LIFESTEAL, DEATHTOUCH, STRIKES_BACK = "first strike", "lifesteal", "deathtouch", "strikes back"
INDESTRUCTIBLE, SILENCED, SPELL_DAMAGE, MUST_ATTACK = "cannot be destroyed", "silenced", "spell damage", "must attack"
HARMLESS = "harmless"
IGNORES_TAUNT, IGNORES_STEALTH, SIEGE = "ignores taunt", "ignores stealth", "siege"
BLOCK_REACH, BLOCKS_SYNCED, GUARDS_LAND = "block reach", "blocks while synced", "guards its land"
MORE_STEPS, HIT_AND_RUN = "more steps", "shifts after attacking"
STAYS_HOME, STAYS_ON_LAND, KEPT_OUT = "stays home", "stays on its land", "kept out"
CANNOT_BE_CAST, UNCANCELLABLE, WILD = "cannot play", "cannot be cancelled", "any colour"
OWN_PRICE, OWN_SURENESS = "own price", "own sureness"
ARRIVES_ANYWHERE, ARRIVES_BY_FRIEND, ARRIVES_BY_FOE = "arrives anywhere", "arrives by a friend", "arrives by a foe"
OF_PLAYING = (OWN_PRICE, OWN_SURENESS, ARRIVES_ANYWHERE, ARRIVES_BY_FRIEND, ARRIVES_BY_FOE)
"""What a card says of its own playing. They are its owner's, since the card is not in play yet."""
PROOF_AGAINST = {
    "abyss": INDESTRUCTIBLE,
    "banish": "cannot be banished",
    "hand": "cannot be returned to the hand",
    "sync": "cannot be Synced by another card",
}
GOES_INSTEAD = {"hand": "drops to the hand", "banish": "drops to Banish", "deck": "drops to the deck"}
FATES = {"abyss": "ends in the Abyss", "hand": "ends in the hand", "banish": "ends in Banish"}
"""By where a Spil goes when the turn ends."""

_CAN = "can|may"
_A_TURN = "(each|per|a|in) [a] turn"
_UNSYNC = "(does|do|will) not unsync / cannot unsync"
_WHOSE = "[your|its [owner|controller 's]]"

STATS = (
    Stat(POWER, ("power",), label="Power", in_fight=True, sorts=UNITS),
    Stat("life", (), label="Life", sorts=(A_HERO, PLAYER), can_change=False),
    Stat("shield life", ("shield life",), label="Shield Life", sorts=(A_PORTAL,), can_change=False),
    Stat("level", ("level|lv",), label="level", sorts=(A_HERO, PLAYER), can_change=False),
    Stat("damage", (), label="damage", sorts=ON_THE_BOARD, can_change=False),
    Stat("cost", ("[vaz] cost",), label="cost", can_change=False),
)

_KEYWORDS = (
    *(Trait(word, (word,), word.title(), sorts=UNITS, is_keyword=True) for word in KEYWORDS if word != TELEPORT),
    Trait(TELEPORT, ("teleport {n}",), "Teleport {n}", sorts=UNITS, is_keyword=True),
)
LENT = (*(word for word in KEYWORDS if word != FLASH), MAY_ATTACK, MAY_SHIFT)
"""What `Position.keywords` counts."""

_BANS = (
    replace(common.CANNOT_ATTACK, phrases=("cannot attack [{by:source}]",), sorts=UNITS),
    replace(common.CANNOT_MOVE, says="cannot shift", sorts=UNITS),
    Trait(CANNOT_BLOCK, ("cannot block [{by:source}]",), "cannot block", in_fight=True, is_harmful=True),
    Trait(UNBLOCKABLE, ("cannot be blocked",), "cannot be blocked", in_fight=True, sorts=UNITS),
    replace(common.CANNOT_BE_ATTACKED, sorts=ON_THE_BOARD),
    replace(common.CANNOT_BE_TARGETED, sorts=ON_THE_BOARD),
    replace(
        common.CANNOT_BE_HEALED,
        phrases=(*common.CANNOT_BE_HEALED.phrases, "cannot (get|regain|recover) life"),
        sorts=ON_THE_BOARD,
    ),
    common.CANNOT_BE_MOVED,
    Trait(
        SKIPS_UNSYNC,
        (
            f"({_UNSYNC} / stay~|remain~ synced) ((during|in|on|through) {_WHOSE} next (unsync [phase] / turn) "
            "/ next turn)",
            f"(skip~|miss~) {_WHOSE} next unsync [phase|step]",
            f"({_UNSYNC} / stay~|remain~ synced) (for a [more] turn / (during|in) {_WHOSE} next unsync step)",
        ),
        "stays Synced in its next Unsync phase",
        sorts=(*UNITS, A_SKILL),
        is_harmful=True,
        until="used up",
    ),
    Trait(
        STAYS_SYNCED,
        (f"({_UNSYNC}) (during|in) {_WHOSE} unsync phase|step", f"({_UNSYNC}) (normally / as normal|usual)"),
        "stays Synced in the Unsync phase",
        sorts=UNITS,
        is_harmful=True,
    ),
)

_PERMISSIONS = (
    Trait(MAY_ATTACK, (f"{_CAN} attack",), "can attack", sorts=(A_HERO,)),
    Trait(MAY_SHIFT, (f"{_CAN} move",), "can shift", sorts=(A_HERO,)),
    Trait(
        HASTE,
        (
            f"{_CAN} attack [on|during|in] [same] turn [that] it (is summoned|played / arrive~ / enter~ [play])",
            f"{_CAN} attack (immediately / right|straight away / at once / as soon as it (arrives / is summoned))",
            f"{_CAN} attack as soon as you summon|play it",
            f"{_CAN} attack [on|during|in] [same] turn [that] (you summon|play it / it comes (in / into play))",
            "(ignore~ / has no / does not has / is not affected by) summoning sickness",
            "does not (has|need) to wait [a turn] (to attack / before attacking)",
        ),
        "can attack in the turn in which it is summoned",
    ),
    Trait(
        REACH,
        (
            f"{_CAN} attack [from / targets|foes] ([up to] {{n}} {{spaces}} away / within {{n}} {{spaces}})",
            f"{_CAN} attack (at / from / with) [a] (range|distance [of] {{n}} [{{spaces}}] / {{n}} range)",
        ),
        "can attack a Spil or Hero up to {n} hexes away",
        sorts=UNITS,
    ),
    Trait(
        SPIL_REACH,
        (f"{_CAN} attack [foe] spils ([up to] {{n}} {{spaces}} away / within {{n}} {{spaces}})",),
        "can attack a Spil up to {n} hexes away",
        sorts=UNITS,
    ),
    Trait(
        MORE_ATTACKS,
        (
            f"{_CAN} attack (twice / 2 times / again / a second|more time / 1 more time / once more) [{_A_TURN}] =1",
            f"({_CAN} make / get~) (a|1 more / a second / another) attack [{_A_TURN}] =1",
            f"(attacks twice / {_CAN} make 2 attacks) {_A_TURN} =1",
        ),
        "may attack {n} more time{s} in a turn, even if attacking has Synced it",
        sorts=UNITS,
    ),
    Trait(
        MORE_SHIFTS,
        (f"{_CAN} move (twice / 2 times / again / a second|more time / 1 more time) [{_A_TURN}] =1",),
        "may shift {n} more time{s} in a turn",
        sorts=UNITS,
    ),
    Trait(DISCOUNT, (), "pays {n} VAZ less for the next {what}", sorts=(PLAYER,), is_spent=True),
    Trait(
        PRICE,
        (
            "cost~ ({n} [vaz] less =- / {n} less vaz =- / {n} [vaz] more / {n} more vaz) [to cast|play|summon]",
            "is {n} [vaz] cheaper [to cast|play|summon] =-",
        ),
        "costs {change} VAZ",
        sorts=(PIECE, A_SPELL),
    ),
)

_BY = "[(by|through) {by:source} / in {by:fight}]"
_IT_FIGHTS = "(other spil / [foe] spil|spils it fights|battles / its opponent|foe|target / foe / blockers)"
_FIGHTING = (
    Trait(
        FIRST_STRIKE,
        (
            "(strike~|hit~ / deal~ [its] [combat] damage) first [in [a] combat|battle|fight|fights]",
            f"(strike~|hit~ / deal~ [its] [combat] damage) before {_IT_FIGHTS} [does / can strike|hit back]",
        ),
        "strikes first, and its opponent with the Power that it has left",
    ),
    Trait(
        HARMLESS,
        ("(deal~ no / cannot deal / does not deal) damage",),
        "deals no damage",
        about=("prevent all damage [that] {who} would deal",),
        in_fight=True,
        is_harmful=True,
    ),
    Trait(LIFESTEAL, (), "heals its Hero by the damage that it deals", sorts=UNITS),
    Trait(DEATHTOUCH, (), "drops any Spil that it damages", sorts=UNITS),
    Trait(
        STRIKES_BACK,
        ("(strike~|hit~|fight~ back / deal~ [its] damage back / counterattack~) [when [it is] attacked]",),
        "strikes back when it is attacked",
        sorts=(A_HERO,),
    ),
    Trait(
        INDESTRUCTIBLE,
        (f"cannot (be defeated / drop|die) {_BY}",),
        "cannot be destroyed (damage leaves it 1 Power)",
        in_fight=True,
        is_spent=True,
    ),
    Trait(PROOF_AGAINST["banish"], (f"cannot be banished {_BY}",), "cannot be banished", in_fight=True),
    Trait(
        PROOF_AGAINST["hand"],
        (f"cannot be (bounced / returned to [your / its owner 's] hand) {_BY}",),
        "cannot be returned to the hand",
        in_fight=True,
    ),
    Trait(PROOF_AGAINST["sync"], ("cannot be synced by {by:source}",), "cannot be Synced", in_fight=True, sorts=UNITS),
    Trait(
        MUST_ATTACK,
        (
            f"(must / has to) attack [{_A_TURN}] (if able|possible / if it can)",
            f"must attack {_A_TURN}",
            f"attacks {_A_TURN} if able",
        ),
        "must attack before its turn ends, if it can",
        sorts=UNITS,
        is_harmful=True,
    ),
    Trait(IGNORES_TAUNT, (f"([{_CAN}] ignore~ / is not affected by) taunt",), "ignores Taunt", sorts=UNITS),
    Trait(
        IGNORES_STEALTH,
        (f"[{_CAN}] ignore~ stealth", f"{_CAN} attack [foe] (spils [even] with stealth / stealth spils)"),
        "ignores Stealth",
        sorts=UNITS,
    ),
    Trait(
        SIEGE,
        (f"{_CAN} attack [foe] portals (from a adjacent {{spaces}} / (of|on) [a] land~ adjacent to it)",),
        "can attack the Portals of a land that it is next to",
        sorts=UNITS,
    ),
    Trait(BLOCKS_SYNCED, (f"{_CAN} [still] block [even] (while|when|if) [it is] synced",), "can block while Synced"),
    Trait(
        BLOCK_REACH,
        (f"{_CAN} block [attacks / any attack] [from] ([up to] {{n}} {{spaces}} away / within {{n}} {{spaces}})",),
        "can block from up to {n} hexes away",
    ),
    Trait(
        GUARDS_LAND,
        (f"{_CAN} block (any attack / attacks [anywhere] / anywhere / for any spil) (on|in) (its|this) land",),
        "can block any fight on its land",
    ),
    Trait(
        SILENCED,
        ("lose~ (all [of] [its] / its) (abilities|effects|text) [and keywords]", "is silenced"),
        "loses its text and keywords",
        is_harmful=True,
    ),
)

_WHERE = {
    "abyss": "drops",
    "hand": "returns to its owner's hand",
    "banish": "is banished",
    "deck": "goes into the deck",
}
_COMING_AND_GOING = (
    Trait(
        MORE_STEPS,
        (
            f"({_CAN} move / moves) ([a] {{n}} more {{spaces}} / a more {{n}} {{spaces}} "
            f"/ {{n}} {{spaces}} further|farther|more) [{_A_TURN} / when it moves]",
            "[get~|has] {n:plus} (move|movement [range|distance] / {spaces} (of movement / when moving))",
        ),
        "shifts {n} more step{s}",
        sorts=UNITS,
    ),
    Trait(
        HIT_AND_RUN,
        (f"{_CAN} [still] move [even] after (attacking / it attacks / it has attacked)",),
        "can shift after its attack has Synced it",
        sorts=UNITS,
    ),
    Trait(
        STAYS_HOME,
        ("cannot (leave your [own] lands / (enter / move into|to) [a] foe land~)",),
        "cannot shift onto an enemy land",
        is_harmful=True,
    ),
    Trait(
        STAYS_ON_LAND,
        ("cannot (leave / move off|from) (its [current] / this) land",),
        "cannot shift off its land",
        is_harmful=True,
    ),
    Trait(KEPT_OUT, ("cannot (enter / move into|to) this land",), "cannot shift onto this card's land"),
    *(Trait(trait, (), f"{_WHERE[to]} if it would drop", is_spent=True) for to, trait in GOES_INSTEAD.items()),
    *(Trait(trait, (), f"{_WHERE[to]} at the end of") for to, trait in FATES.items()),
)

_PLAYING = (
    Trait(SPELL_DAMAGE, (), "deals {change} damage", sorts=(PLAYER,), in_fight=True),
    Trait(CANNOT_BE_CAST, ("cannot (cast|play|use) [any] {what:played}",), "cannot play a {what}", sorts=(PLAYER,)),
    Trait(
        UNCANCELLABLE, ("cannot be (countered|cancelled|canceled|negated)",), "cannot be cancelled", sorts=(A_SPELL,)
    ),
    Trait(WILD, (), "gives VAZ of any colour", sorts=(A_SKILL,)),
    Trait(OWN_PRICE, (), "pays {change} VAZ for this", sorts=(PLAYER,)),
    Trait(OWN_SURENESS, (), "plays this so that it cannot be cancelled", sorts=(PLAYER,)),
    Trait(ARRIVES_ANYWHERE, (), "may summon this onto any land", sorts=(PLAYER,)),
    Trait(ARRIVES_BY_FRIEND, (), "may summon this next to any friendly Spil", sorts=(PLAYER,)),
    Trait(ARRIVES_BY_FOE, (), "may summon this next to any enemy Spil", sorts=(PLAYER,)),
)

TRAITS = (
    *_FIGHTING,
    *_COMING_AND_GOING,
    *_PLAYING,
    *_KEYWORDS,
    *_BANS,
    *_PERMISSIONS,
    *(replace(trait, sorts=ON_THE_BOARD) for trait in common.DAMAGE_TRAITS if trait != common.IMMUNE),
    # To be "immune to Commands" may be more than to take no damage from them.
    replace(common.IMMUNE, phrases=("[is] immune to [all] damage", *common.IMMUNE.phrases[1:]), sorts=ON_THE_BOARD),
)
