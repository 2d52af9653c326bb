"""The words that this game adds to the language of card text."""

from companion.engine.language import common
from companion.engine.language.lexicon import Lexicon, Moment, Noun, Role, Stat, Term
from companion.engine.language.meaning import PIECE, PLAYER, Who
from companion.engine.language.reader import Language

from . import mechanics, outcomes, terms, verbs
from .phrases import add_phrases
from .phrases.ledger import HOLDING_PHRASES
from .phrases.spellings import SPELLINGS
from .playable import check
from .revised import revised
from .terms import EITHER, FIGHT, SIDES
from .timing import prepare

_STATS = (
    Stat(
        terms.TOTAL,
        (
            "[final] [attack|fight|dice] (roll~|total~)",
            "attack dice (roll|total|result)",
            "[attack] result",
            "attack (score|value|bonus)",
        ),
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
        for name in (*terms.DICE_STATS, *terms.TALLIES, *terms.EITHER_HOLDINGS, *terms.SPARES, *terms.SETS, terms.TYPES)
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
    Moment(
        terms.ROLLS,
        ("{actor:who} roll~ [[its|your] [attack] dice]",),
        "{actor} and the other side have rolled",
        parties=_FIGHTERS,
        in_fight=True,
    ),
    Moment(
        terms.WINS,
        (
            f"{{actor:who}} [still] win~ {_A_FIGHT} [against {{target:who}}]",
            "{actor:who} (survive~|repel~) a (attack|fight)",
            f"{{target:who}} [still] lose~ [or tie~] {_A_FIGHT} [(to|against) {{actor:who}}]",
        ),
        "a fight ends[, won by {actor}][, lost by {target}]",
        headings=("on [a] win|victory", "after (winning [a fight] / a|each win|victory)"),
        parties=_FIGHTERS,
    ),
    Moment(
        terms.WINS,
        (),
        "",
        headings=("on a loss", "after (losing [a fight] / a loss|defeat / a lost fight)"),
        about_target=True,
    ),
    Moment(
        terms.BEATS,
        ("{actor:who} (defeat~|beat~) {target:who}", "{target:who} is defeated|beaten [by {actor:who}]"),
        "a win is scored[ by {actor}][ over {target}]",
        headings=(
            "(when|if) defeated|beaten",
            "(on|upon) defeat|death",
            "deathrattle / last gasp|breath / death throes|rattle",
        ),
        about_target=True,
        parties=_FIGHTERS,
    ),
    Moment(
        terms.COLLECTS,
        ("{actor:who} collect~ ({target:who} / {target:owner} token / a token)", "{target:who} is collected"),
        "the token of {target} is collected[ by {actor}]",
        headings=("reward|bounty|loot", "when collected"),
        about_target=True,
        parties=(PLAYER, PIECE),
    ),
    Moment(
        terms.OWES,
        (
            "{target:who} (would (discard|lose / must discard / be forced to discard) / must discard "
            "/ has to discard) a upgrade",
        ),
        "{target} would discard an Upgrade",
        parties=("", PLAYER),
    ),
    Moment(
        "wild",
        ("{actor:who} (use~|spend~ / (buy~|purchase~) [anything|something] with) a wild [component] [card]",),
        "a Wild is used by {actor}",
        parties=(PLAYER, ""),
    ),
    Moment(
        terms.ENDS,
        (),
        "a fight of {actor} is over",
        headings=(
            "(after / at end of) [each|a|any|this|that|your] (fight|attack) [, win or lose]",
            "(afterward~ / win or lose / whether you (win or lose / won or lost))",
            "after {actor:who} (fight~|attack~) [, win or lose]",
        ),
        parties=_FIGHTERS,
    ),
    Moment(
        terms.PLAYS,
        ("{actor:who} (play~|use~|activate~|declare~) a power card", "a power card is played|used by {actor:who}"),
        "a Power Card is played by {actor}",
        parties=(PLAYER, ""),
        in_fight=True,
    ),
    Moment(
        terms.NUKES, ("{actor:who} (play~|use~|declare~) nuke",), "The Nuke is used by {actor}", parties=(PLAYER, "")
    ),
    Moment(
        terms.ARRIVES,
        ("{actor:who} (get~|take~|buy~|acquire~|equip~) this [card|upgrade|trait]",),
        "this card is gained",
        headings=("when (gained|bought|acquired|equipped|purchased)",),
        parties=(PLAYER, ""),
    ),
    Moment(
        terms.GOES,
        ("{actor:who} (discard~|lose~) this [card|upgrade]", "this [card|upgrade] is discarded|lost"),
        "this card is discarded",
        headings=("when discarded",),
        parties=(PLAYER, ""),
    ),
    *(
        Moment(
            f"{event} {name}",
            (f"{{actor:who}} {verb} a [new] {phrase}",),
            f"any {name} is {done} by {{actor}}",
            parties=(PLAYER, ""),
        )
        for event, verb, done in (
            (terms.GAINS, "get~|draw~|acquire~|receive~", "gained"),
            (terms.BUYS, "buy~|purchase~", "bought"),
            (terms.LOSES, "discard~|lose~", "discarded"),
        )
        for name, phrase in HOLDING_PHRASES.items()
        if name != terms.TOKENS
    ),
    Moment(terms.ROUND_STARTS, (), "a round starts", parties=("", "")),
    Moment(terms.ROUND_ENDS, (), "a round ends", parties=("", "")),
    common.ENTERS,
    Moment(
        "enter",
        (
            "{target:who} ((enter~ / is placed|put (in|into)) play area / appears|spawns / shows up "
            "/ is drawn|revealed|spawned)",
        ),
        "",
        parties=("", PIECE),
    ),
    common.TURN_STARTS,
    common.TURN_ENDS,
)

_NEXT = "(on|for|during|to|in) your|its|your-own next"
_DURATIONS = (
    Term(
        FIGHT,
        (
            "[for|on|during|in|to] (this|that|current) (attack|fight|roll)",
            "for (rest of [this] / this whole) fight",
            "for (1|a) (fight|attack)",
            "until end of [this] fight",
        ),
        "in that fight",
    ),
    Term(terms.RESULT, (), "in that fight"),
    common.THIS_TURN,
    common.UNTIL_YOUR_NEXT_TURN,
    common.THROUGH_ITS_NEXT_TURN,
    Term(terms.NEXT_ATTACK, (f"{_NEXT} attack [roll|total]",), "for its next attack"),
    Term(terms.NEXT_ATTACK_TODAY, (), "for its next attack in this turn"),
    Term(terms.NEXT_FIGHT, (f"{_NEXT} (fight|roll)",), "for its next fight"),
    Term(terms.COMING_TURN, ("[(on|during|in|for) your] next turn",), "in its next turn"),
    common.THIS_ROUND,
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
    traits=(*mechanics.TRAITS, *outcomes.TRAITS),
    verbs=verbs.VERBS,
    moments=_MOMENTS,
    reserved=("city"),
    states=(common.ATTACKING, common.DEFENDING, Term(terms.IS_PLAYER, (), "player's")),
    places=(
        Term(terms.DOUBLES, (), "showing doubles"),
        Term(terms.GROUPED, (), "in a group"),
        Term(terms.IN_FIGHT, (), "in the fight"),
        Term(terms.IN_ATTACK, (), "attacking"),
        Term(terms.IN_DEFENCE, (), "being attacked"),
        Term(terms.OWN_TURN, (), "the one whose turn it is"),
        Term(terms.EVEN_SUM, (), "showing an even sum"),
        Term(terms.ODD_SUM, (), "showing an odd sum"),
        Term(terms.ALL_EVEN, (), "showing only even dice"),
        Term(terms.ALL_ODD, (), "showing only odd dice"),
        Term(terms.RUN, (), "showing numbers in a row"),
        *(
            Term(name, (), f"{'ahead or level' if end == 'most' else 'last, alone or not,'} on {holding}s")
            for name, (end, holding) in terms.LEADS.items()
        ),
    ),
    relations=(
        Term("opposed", (), "facing {anchor}"),
        Term("leading", (), "facing {anchor} (of a group, the strongest)"),
        Term("left", (), "next in turn after {anchor}"),
        Term("right", (), "last in turn before {anchor}"),
        Term("fighting", (), "in a fight with {anchor}"),
    ),
    has_distance=False,
    facts=(
        Term(terms.MARGIN, (), "the totals differ by {bound}"),
        Term(terms.BEHIND, (), "that side is about to lose"),
        Term(terms.LEVEL, (), "the totals are level"),
        Term(terms.TOTAL_NOW, (), "that side's total is {bound}"),
    ),
    durations=_DURATIONS,
    limits=("turn", "game", "fight", terms.ROUND),
    never_for_good=[(event, terms.TOTAL) for event in (terms.WINS, terms.ENDS, "turn start")],
    marks=(Term("", ("passive|ongoing|ability|action|instant|reaction|interrupt|effect",)),),
    synonyms={
        "super": "",
        "die": "dice",
        "armour": "armor",
        "combat": "fight",
        "battle": "fight",
        "str": "strength",
        "battles": "fights",
        "combats": "fights",
        "throw": "roll",
        "throws": "rolls",
    },
    spellings=SPELLINGS,
    more_phrases=add_phrases,
    prepare=prepare,
    check=check,
)
LANGUAGE = Language(revised(LEXICON), earlier=LEXICON)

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
