"""The words that this game adds to the language of card text."""

from companion.engine.language import common
from companion.engine.language.lexicon import Lexicon, Moment, Noun, Role, Stat, Term
from companion.engine.language.meaning import PIECE, PLAYER, Who
from companion.engine.language.reader import Language

from . import mechanics, terms
from .phrases import HOLDING_PHRASES, SPELLINGS, add_phrases
from .playable import check
from .terms import EITHER, FIGHT, SIDES
from .timing import prepare

_STATS = (
    Stat(
        terms.TOTAL,
        ("[final] [attack|fight|dice] (roll~|total~)", "attack dice (roll|total|result)", "result"),
        label="to the total",
        in_fight=True,
        sorts=SIDES,
    ),
    Stat(terms.ATTACK, ("attack~",), label="in attack", in_fight=True, sorts=SIDES),
    Stat(terms.DEFENCE, ("defence [roll~|total~]",), label="in defence", in_fight=True, sorts=SIDES),
    Stat(terms.STRENGTH, ("strength",), in_fight=True, sorts=(PIECE, EITHER)),
    Stat(terms.TIER, ("[trait] tier~",), sorts=SIDES, can_change=False),
    *(
        Stat(name, (phrase,), label=f"{name}s".replace("ys", "y"), sorts=(PLAYER,), can_change=False)
        for name, phrase in HOLDING_PHRASES.items()
    ),
    Stat(terms.BY_HAND, (), label="to the total, by hand,", sorts=SIDES),
    Stat(terms.KEPT, (), label="Upgrade to keep", sorts=(PLAYER,)),
    *(
        Stat(name, (), sorts=SIDES, can_change=False)
        for name in (terms.DICE_SUM, *terms.FACES, terms.FIGHTS, terms.FIGHTS_WON)
    ),
)

_A_FIGHT = "[(a|this|that|any|your|its) fight / fight / this attack]"
_FIGHTERS = (PLAYER, PIECE)
_MOMENTS = (
    Moment(
        terms.ATTACKS,
        (
            "{actor:who} (attack~ / make~|declare~ a attack [on|against]) [{target:who}]",
            "{target:who} is attacked [by {actor:who}]",
            "{target:who} defend~ [against {actor:who}]",
        ),
        "an attack is made[ by {actor}][ on {target}]",
        headings=("on attack", "(when|while) attacking"),
        parties=_FIGHTERS,
        in_fight=True,
    ),
    Moment(
        terms.ATTACKS,
        (),
        "",
        headings=("when attacked [by {actor:who}]", "(when|while) defending"),
        about_target=True,
        in_fight=True,
    ),
    Moment(terms.ROLLS, (), "{actor} and the other side have rolled", parties=_FIGHTERS, in_fight=True),
    Moment(
        terms.WINS,
        (
            f"{{actor:who}} [still] win~ {_A_FIGHT} [against {{target:who}}]",
            f"{{target:who}} [still] lose~ [or tie~] {_A_FIGHT} [(to|against) {{actor:who}}]",
        ),
        "a fight ends[, won by {actor}][, lost by {target}]",
        headings=("on a win|victory",),
        parties=_FIGHTERS,
    ),
    Moment(terms.WINS, (), "", headings=("on a loss", "after losing [a fight]"), about_target=True),
    Moment(
        terms.BEATS,
        ("{actor:who} (defeat~|beat~) {target:who}", "{target:who} is defeated|beaten [by {actor:who}]"),
        "a win is scored[ by {actor}][ over {target}]",
        headings=("(when|if) defeated|beaten", "(on|upon) defeat|death"),
        about_target=True,
        parties=_FIGHTERS,
    ),
    Moment(
        terms.COLLECTS,
        ("{actor:who} collect~ ({target:who} / {target:owner} token)", "{target:who} is collected"),
        "the token of {target} is collected[ by {actor}]",
        headings=("reward|bounty|loot", "when collected"),
        about_target=True,
        parties=(PLAYER, PIECE),
    ),
    Moment(
        terms.OWES,
        ("{target:who} would (discard|lose / has to discard) a upgrade",),
        "{target} would discard an Upgrade",
        parties=("", PLAYER),
    ),
    Moment(
        "wild",
        ("{actor:who} (use~|spend~ / (buy~|purchase~) [anything|something] with) a wild [component] [card]",),
        "a Wild is used by {actor}",
        parties=(PLAYER, ""),
    ),
    common.ENTERS,
    Moment("enter", ("{target:who} (enter~ / is placed|put (in|into)) play area",), "", parties=("", PIECE)),
    common.TURN_STARTS,
    common.TURN_ENDS,
)

_DURATIONS = (
    Term(
        FIGHT,
        (
            "[for|on|during|in|to] (this|that) (attack|fight|roll)",
            "for (1|a) (fight|attack)",
            "until end of [this] fight",
        ),
        "in that fight",
    ),
    Term(terms.RESULT, (), "in that fight"),
    common.THIS_TURN,
    common.UNTIL_YOUR_NEXT_TURN,
    common.THROUGH_ITS_NEXT_TURN,
    Term("next attack", ("(on|for|during|to|in) your|its next attack [roll]",), "for its next attack"),
)

LEXICON = Lexicon(
    nouns=(
        Noun("Zombie", "Zombies"),
        Noun("zombie token", "zombie tokens"),
        Noun("player", "players", Who(sort=PLAYER)),
        Noun("side", "sides", Who(sort=EITHER)),
    ),
    roles={
        terms.ON_ZOMBIE: Role(PIECE, doing="none"),
        terms.HELD: Role(PLAYER, until=FIGHT),
        terms.ON_MOVE: Role(PLAYER, until=FIGHT),
        terms.ON_POWER: Role(PLAYER, stays=False, until=FIGHT),
        terms.REACTION: Role(PLAYER, stays=False, until=FIGHT),
    },
    stats=_STATS,
    life=(),
    traits=mechanics.TRAITS,
    verbs=mechanics.VERBS,
    moments=_MOMENTS,
    reserved=("component", "components", "trait", "traits", "city"),
    states=(common.ATTACKING, common.DEFENDING, Term(terms.IS_PLAYER, (), "player's")),
    places=(
        Term(terms.DOUBLES, (), "showing doubles"),
        Term(terms.GROUPED, (), "in a group"),
        Term(terms.IN_FIGHT, (), "in the fight"),
        Term(terms.IN_ATTACK, (), "attacking"),
        Term(terms.IN_DEFENCE, (), "being attacked"),
        Term(terms.MOST_TOKENS, (), "ahead or level on tokens"),
        Term(terms.FEWEST_TOKENS, (), "last, alone or not, on tokens"),
    ),
    relations=(
        Term("opposed", (), "facing {anchor}"),
        Term("leading", (), "facing {anchor} (of a group, the strongest)"),
        Term("fighting", (), "in a fight with {anchor}"),
    ),
    has_distance=False,
    facts=(Term(terms.MARGIN, (), "the totals differ by {bound}"),),
    durations=_DURATIONS,
    limits=("turn", "game", "fight"),
    marks=(Term("", ("passive|ongoing|ability",)),),
    synonyms={"super": "", "die": "dice", "armour": "armor", "combat": "fight", "battle": "fight", "str": "strength"},
    spellings=SPELLINGS,
    more_phrases=add_phrases,
    prepare=prepare,
    check=check,
)
LANGUAGE = Language(LEXICON)

PHRASES = (
    (
        "When",
        (
            "Once per turn,",
            "Once per game,",
            "If you roll doubles,",
            "When you win a fight,",
            "When you lose a fight,",
            "When this enters play,",
            "Reward:",
        ),
    ),
    (
        "What",
        (
            "you get +# to your roll",
            "roll # Attack dice",
            "you may reroll one of your dice",
            "you win ties",
            "the Super Zombie gets -# strength",
            "gain an Upgrade",
            "draw # Power Cards",
            "steal an Upgrade from another player",
            "put a random Super Zombie into play",
        ),
    ),
    ("Limits", ("against Super Zombies with strength # or more", "for each Weapon Upgrade you have", "this turn")),
)
