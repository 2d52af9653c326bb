"""Sheets and pictures. A sheet stays in the form, and is sent again with each choice, so nothing is kept between."""

from starlette.responses import Response

from companion.cards.columns import all_fields
from companion.cards.importing import MAX_REMARKS, apply_import, describe_change, plan_import
from companion.cards.sheets import SUFFIXES, WhichSheet, choose, find_table, read_grids
from companion.cards.understanding import changed_text, tally

from .visits import Visit, route


@route("GET", "/games/{game}/import")
def choices(visit: Visit) -> Response:
    return visit.show("import.html", suffixes=",".join(SUFFIXES))


@route("POST", "/games/{game}/import")
def sheet(visit: Visit) -> Response:
    """Shows what would change. With `store`, and no problem, it does that."""
    library, schema, path = visit.library, visit.library.game.schema, visit.chosen_files()[0]
    grids = read_grids(path, schema)
    try:
        grid = choose(grids, schema, path.name, visit.text("sheet") or None)
    except WhichSheet as question:
        return visit.show("import_sheets.html", names=question.names)
    table, keys = find_table(grid, schema, grids), {field.key for field in all_fields(schema)}
    answers = {column: visit.text(f"column-{column}") for column in range(len(table.headers))}
    chosen = {column: key if key in keys else None for column, key in answers.items() if key}
    plan = plan_import(library, table, path.name, chosen)
    mendings = [(card.name, changed_text(plan.reading.cards[key], card)) for key, card in plan.mendings.items()]
    if visit.text("mend"):
        plan = plan_import(library, table, path.name, chosen, plan.mendings)
    if visit.text("store") and not plan.problems:
        apply_import(library, plan)
        return visit.go_to(f"{visit.shelf}/cards", said=f"{plan.summary}. {tally(plan.verdicts)}")
    return visit.show(
        "import_plan.html",
        plan=plan,
        sheet=table,
        fields=all_fields(schema),
        changes=[describe_change(schema, old, new) for old, new in plan.changed[:MAX_REMARKS]],
        readings={each.name: each.reading for each in plan.verdicts},
        tally=tally(plan.verdicts),
        mendings=mendings,
        is_mended=bool(visit.text("mend")),
        most=MAX_REMARKS,
    )
