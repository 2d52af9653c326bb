"""What a sheet would do to the library, worked out in full before anything is stored."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from companion.engine.cards import COPIES, Card, Schema
from companion.engine.errors import Problem
from companion.engine.explaining import Explanation
from companion.engine.words import count, one_line, shorten

from .columns import all_fields
from .leftovers import unused_notes
from .library import Library
from .rows import Reading, read_cards
from .sheets import Sheet, choose, find_table, read_grids
from .understanding import Verdict, mended, remarks, text_fields, verdict

MAX_REMARKS = 40
MAX_ROW_NOTES = 200


@dataclass
class ImportPlan:
    reading: Reading
    source: str
    added: list[Card] = field(default_factory=list)
    changed: list[tuple[Card, Card]] = field(default_factory=list)
    """Before and after. A card whose name differs was renamed in the sheet."""
    unchanged: list[Card] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    """For each card, in the sheet's order, as it would be stored."""
    mendings: dict[str, Card] = field(default_factory=dict)
    """By their keys, the cards that would apply by themselves with a slip put right."""

    @property
    def problems(self) -> list[str]:
        return self.reading.problems

    @property
    def summary(self) -> str:
        return f"{len(self.added)} new, {len(self.changed)} changed, {len(self.unchanged)} unchanged"


def open_sheet(path: Path, schema: Schema, name: str | None = None) -> Sheet:
    grids = read_grids(path, schema)
    return find_table(choose(grids, schema, path.name, name), schema, grids)


def refuse_problems(file: str, problems: list[str]) -> None:
    if problems:
        heading = f"{file} was not read, and nothing was stored. It has {count(len(problems), 'problem')}:"
        more = [f"… and {len(problems) - MAX_REMARKS} more."] if len(problems) > MAX_REMARKS else []
        raise Problem("\n  ".join([heading, *problems[:MAX_REMARKS], *more]))


def load_cards(path: Path, schema: Schema) -> tuple[list[Card], list[str]]:
    """A file's cards and the notes on them, for one game and without the library."""
    reading = read_cards(open_sheet(path, schema), schema)
    refuse_problems(path.name, reading.problems or ([] if reading.cards else ["It has a header but no cards."]))
    cards = list(reading.cards.values())
    unused = ["Not used: the pictures, which only an import keeps."] if reading.pictures else []
    return cards, [*_notes(reading, schema, cards, {}), *unused]


def plan_import(
    library: Library,
    sheet: Sheet,
    file: str,
    chosen: Mapping[int, str | None] | None = None,
    accepted: Mapping[str, Card] | None = None,
) -> ImportPlan:
    """`accepted` are those of an earlier plan's `mendings` that are to be made."""
    schema = library.game.schema
    reading = read_cards(sheet, schema, chosen)
    reading.cards |= {key: card for key, card in (accepted or {}).items() if key in reading.cards}
    plan = ImportPlan(reading, f"{one_line(Path(file).stem)}/{sheet.name}")
    own = {card.key: card for card in library.own()}
    given = set(reading.columns.values())
    for key, card in reading.cards.items():
        if (old := own.get(key)) is None:
            plan.added.append(card)
            continue
        # What the sheet has no column for stays as it is.
        values = card.values | {name: value for name, value in old.values.items() if name not in given}
        new = Card(card.name, values, card.copies if COPIES.key in given or card.copies > 1 else old.copies)
        if new == old:
            plan.unchanged.append(new)
        else:
            plan.changed.append((old, new))
    if plan.added and (plan.changed or plan.unchanged):
        earlier = library.store.cards.keys_from(library.game.id, plan.source)
        _find_renames(plan, [own[key] for key in sorted(earlier) if key not in reading.cards], given)
    explained = {key: schema.explain(card) for key, card in reading.cards.items()}
    plan.notes = list(_notes(reading, schema, [*library.starter(), *own.values(), *reading.cards.values()], explained))
    stored = {card.key: card for card in (*plan.added, *plan.unchanged, *(new for _, new in plan.changed))}
    for key, card in reading.cards.items():
        plan.verdicts.append(verdict(card, explained[key] if stored[key] is card else schema.explain(stored[key])))
        if not plan.verdicts[-1].understood and (better := mended(schema, card)):
            plan.mendings[key] = better
    return plan


def _find_renames(plan: ImportPlan, gone: list[Card], given: set[str]) -> None:
    """A card that has left this same sheet was renamed if exactly one new row has all of its values."""

    def values(card: Card) -> tuple[object, ...]:
        return tuple(value for name, value in card.values.items() if name in given)

    before, after = Counter(map(values, gone)), Counter(map(values, plan.added))
    twins = {values(card): card for card in gone if before[values(card)] == after[values(card)] == 1}
    for card in plan.added:
        if old := twins.get(values(card)):
            plan.changed.append((old, Card(card.name, old.values, card.copies if COPIES.key in given else old.copies)))
    plan.added = [card for card in plan.added if values(card) not in twins]


def apply_import(library: Library, plan: ImportPlan) -> None:
    refuse_problems("The sheet", plan.problems)
    with library.store.database.transaction():
        for old, new in plan.changed:
            if old.name != new.name:
                library.save(new, was=old.name)
        cards = [*plan.unchanged, *(new for _, new in plan.changed), *plan.added]
        library.store.cards.save(library.game.id, cards, plan.source)


def describe_change(schema: Schema, old: Card, new: Card) -> str:
    changes = [f"renamed from {old.name}"] if old.name != new.name else []
    for each in schema.fields:
        before, after = (shorten(each.write(card.values[each.key])) or "nothing" for card in (old, new))
        if old.values[each.key] != new.values[each.key]:
            changes.append(f"{each.label.lower()} {before} → {after}")
    if old.copies != new.copies:
        changes.append(f"copies {old.copies} → {new.copies}")
    return f"{new.name}: {', '.join(changes)}"


def _notes(
    reading: Reading, schema: Schema, known: Iterable[Card], explained: Mapping[str, Explanation]
) -> Iterator[str]:
    headers, labels = reading.sheet.headers, {each.key: each.label for each in all_fields(schema)}
    for column in sorted(reading.guessed):
        yield f"Column “{shorten(headers[column])}” is read as {labels[reading.columns[column]]}."
    yield from unused_notes(reading.sheet, reading.columns)
    kinds = {card.text(schema.kind_field) for card in known} if schema.kind_field else set()
    yield from reading.notes[:MAX_ROW_NOTES]
    if more := reading.notes[MAX_ROW_NOTES:]:
        yield f"… and {len(more):,} more of the same kind."
    about_texts = _text_notes(reading, schema, kinds, explained)
    yield from islice(about_texts, MAX_REMARKS)
    if next(about_texts, None):
        yield "… and more of the same kind."


def _text_notes(
    reading: Reading, schema: Schema, kinds: set[str], explained: Mapping[str, Explanation]
) -> Iterator[str]:
    for key, card in reading.cards.items():
        for remark in remarks(schema, card, kinds, explained.get(key)):
            yield f"Row {reading.rows[key]}, {card.name}: {remark}"


def text_remarks(schema: Schema, text: str, kinds: set[str]) -> Iterator[str]:
    """`remarks`, for a card that has nothing but this text."""
    values = {each.key: each.blank for each in schema.fields} | {text_fields(schema)[0]: text}
    return remarks(schema, Card("", values), kinds)
