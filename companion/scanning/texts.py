"""A card's type line and text box, as its game's fields."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from companion.cards.columns import bare
from companion.cards.understanding import mended, text_fields
from companion.engine.cards import Value

from .form import Form
from .paragraphs import Paragraph, without_flavour
from .printed import Line
from .terms import MAIN_TEXT, Terms


def take_type_line(form: Form, line: Line) -> None:
    terms, text = form.terms, line.text
    for wording in terms.wordings:
        if (found := wording.pattern.search(text)) and found.end() == len(text):
            _put_match(form, found, Paragraph(line.words, is_italic=False))
            text = text[: found.start()]
    words = re.findall(r"[^\W_][\w'’]*|[—–-]", text)
    for at, pair in enumerate(pairwise(list(words))):
        if all(map(bare, pair)) and form.put_choice("".join(pair)):
            words[at : at + 2] = "", ""
    # A lone letter or digit is an icon.
    others = [word for word in words if word and not form.put_choice(word) and (word[1:] or not word.isalnum())]
    known = [terms.races[bare(word)] for word in others if bare(word) and bare(word) in terms.races]
    # "Creature — Elf Scout" has the race after its dash.
    race = re.split("(?:^| )[—–-] ", " ".join(others))[-1].strip("—–- ")
    if terms.race and known:
        form.put(terms.race, known[0], 1)
    elif terms.race and race:
        form.put(terms.race, race.title() if race.isupper() else race, line.score)


def is_worded(terms: Terms, row: str) -> bool:
    label, colon, _ = row.partition(":")
    is_labelled = bool(colon) and row[0].isupper() and bare(label) in terms.labels
    return (
        is_labelled
        or bool(_labelled_choices(terms, row))
        or any(wording.pattern.match(row) for wording in terms.wordings)
    )


def take_worded(form: Form, paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """Those such as "Cost: Discard 1 card", which are fields of their own. Returns the others."""
    rest, others, heading = list(paragraphs), [], ""
    under: dict[str, list[Paragraph]] = {}
    while rest:
        first = rest.pop(0)
        runs_on = next((at for at, each in enumerate(rest) if not each.may_run_on), len(rest))
        whole = first._replace(words=tuple(word for each in (first, *rest[:runs_on]) for word in each.words))
        if runs_on and (taken := _take_one(form, whole)) is not None:
            rest, heading = rest[runs_on:], taken
        elif (taken := _take_one(form, first)) is not None:
            heading = taken
        elif heading and not first.is_italic:
            under.setdefault(heading, []).append(first)
        else:
            others.append(first)
    for key, more in under.items():
        text = "\n".join([str(form.values.pop(key, "")), _best_joined(form, key, more, "")])
        form.put(key, _unlabelled(form, key, text), min(each.score() for each in more))
    return others


def _take_one(form: Form, paragraph: Paragraph) -> str | None:
    """If it is taken, returns the field to which the paragraphs under it belong, or "" for none."""
    terms = form.terms
    for wording in terms.wordings:
        found = wording.pattern.fullmatch(paragraph.text)
        if found and not any(key in form.values for key in found.groupdict()):
            _put_match(form, found, paragraph)
            return wording.heads or (MAIN_TEXT if MAIN_TEXT in found.groupdict() else "")
    label, colon, rest = paragraph.text.partition(":")
    key = terms.labels.get(bare(label), "") if colon else ""
    # "Passive:" is a name for the effect's column, but on a card it is part of the rule.
    if key and key != MAIN_TEXT and key not in form.values and terms.fields[key].kind in ("text", "effects"):
        form.put(key, rest.strip(), paragraph.score(len(label)))
        return ""
    keys = {terms.keywords.get(bare(word), "") for word in paragraph.text.split(",")}
    if len(keys) == 1 and (key := keys.pop()) and key not in form.values:
        form.put(key, paragraph.text, 1)
        return ""
    choices = _labelled_choices(terms, paragraph.text)
    form.values |= choices
    return "" if choices else None


def _put_match(form: Form, found: re.Match[str], paragraph: Paragraph) -> None:
    for key, text in found.groupdict().items():
        form.put(key, text, paragraph.score(*found.span(key)))


def _labelled_choices(terms: Terms, text: str) -> dict[str, Value]:
    """Such as "Resists Wind · Weak to Water". None, unless that is all that it says."""
    found, label = {}, ""
    for word in re.findall(r"\w+", text):
        field = terms.fields.get(terms.labels.get(bare(label), ""))
        label += word
        with suppress(ValueError):
            if field and field.kind == "choice" and (value := field.read(word)):
                found[field.key], label = value, ""
    return {} if label else found


def take_rules(form: Form, paragraphs: Sequence[Paragraph], name: str, *, is_our_own: bool) -> None:
    terms, rules = form.terms, without_flavour(paragraphs)
    if not paragraphs or not (key := _rules_field(form, is_our_own=is_our_own)):
        return
    # What looks like flavour is a rule if the game can read it as one.
    if len(rules) < len(paragraphs) and _is_understood(form, key, _best_joined(form, key, paragraphs, name), name):
        rules = list(paragraphs)
    text, score = _best_joined(form, key, rules, name), min((each.score() for each in rules), default=1)
    text = _unlabelled(form, key, text)
    if score < 1 and ": " in text and not _is_understood(form, key, text, name):
        # Blur makes a colon of a semicolon.
        tries = (f"{text[: colon.start()]};{text[colon.end() :]}" for colon in re.finditer(":", text))
        text = next((each for each in tries if _is_understood(form, key, each, name)), text)
    if text and score < 1 and (better := mended(terms.schema, terms.card(form.values | {key: text}, name))):
        text, score = better.text(key), 0
    if text:
        form.put(key, text, score)


def _unlabelled(form: Form, key: str, text: str) -> str:
    return re.sub(rf"(?m)^{re.escape(form.terms.fields[key].label)}: *", "", text)


def _best_joined(form: Form, key: str, paragraphs: Sequence[Paragraph], name: str) -> str:
    """After a full row, only its sense tells whether a new rule begins."""
    run_on = "".join((" " if each.may_run_on else "\n") + each.text for each in paragraphs).strip()
    apart = "\n".join(each.text for each in paragraphs)
    if apart == run_on or _is_understood(form, key, run_on, name):
        return run_on
    return apart if _is_understood(form, key, apart, name) else run_on


def _is_understood(form: Form, key: str, text: str, name: str) -> bool:
    return form.terms.schema.explain(form.terms.card(form.values | {key: text}, name)).is_understood


def _rules_field(form: Form, *, is_our_own: bool) -> str:
    terms, texts = form.terms, text_fields(form.terms.schema)
    shown = [field.key for field in terms.game.fields_for(terms.card(form.values)) if field.key in texts]
    usual = [MAIN_TEXT, "ability", *terms.unlabelled_texts]
    wanted = [*(terms.unlabelled_texts if is_our_own else ()), *usual]
    keys = [key for key in wanted if key in shown] + [key for key in usual if key in texts]
    return next((key for key in (*keys, *texts) if key not in form.values), "")
