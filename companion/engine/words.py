"""Small pieces of English and arithmetic that sentences share."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

MINUS = "−"
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")


def fold(text: str) -> str:
    """The form in which two names are the same name."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())


key_of = lru_cache(maxsize=4096)(fold)
"""`fold`, for the names of cards, which the rules look up again and again."""


def one_line(text: str) -> str:
    """Without line breaks or control characters, which could steer a terminal or a printer."""
    if not text.isprintable():
        text = _COLOUR_CODE.sub("", text).replace("\ufeff", "")
        text = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return " ".join(unicodedata.normalize("NFC", text).split())


def shorten(text: str, width: int = 40) -> str:
    text = one_line(text[: width * 4])
    return text if len(text) <= width else text[: width - 1] + "…"


def as_a_start(text: str) -> str:
    """With a capital. Unlike `str.capitalize`, it leaves those of names."""
    return text[:1].upper() + text[1:]


def with_its_stop(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."


def number(value: int) -> str:
    return f"{MINUS}{-value}" if value < 0 else str(value)


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def term(value: int, reason: str = "") -> str:
    """One step of a sum, such as " + 4 (against Beast)"."""
    return f" {MINUS if value < 0 else '+'} {abs(value)}" + (f" ({reason})" if reason else "")


def count(amount: int, singular: str, plural: str = "") -> str:
    return f"{number(amount)} {singular if amount == 1 else plural or singular + 's'}"


def listing(items: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def first_few(items: Sequence[str], most: int) -> str:
    return ", ".join(items[:most]) + (" …" if len(items) > most else "")


def percent(chance: Fraction) -> str:
    """0% and 100% are kept for the impossible and the certain."""
    rounded = round(100 * chance)
    if 0 < chance < 1 and rounded in (0, 100):
        return "<1%" if rounded == 0 else ">99%"
    return f"{rounded}%"


def closest(word: str, known: Iterable[str], cutoff: int = 70) -> str | None:
    from rapidfuzz import fuzz, process

    best = process.extractOne(word, list(known), scorer=fuzz.ratio, processor=str.lower, score_cutoff=cutoff)
    return best[0] if best else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    near = closest(word, known)
    return f" Did you mean {near}?" if near else ""
