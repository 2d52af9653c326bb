import logging
from typing import Any

from . import OldNames

OLD = OldNames("companion")

OLD.add("cli.outputs", UNKNOWN_TAG="Which card has this new tag?")
OLD.add("cli.voices", UNKNOWN_TAG="Which card has this new tag?")
OLD.add("table.table", log=logging.getLogger("companion.table.table"))


@OLD("reports.drawings.drawings")
def drawings(log: Any, width: float) -> list[Any]:
    from .table_drawing import table_and_charts

    return table_and_charts(log, width)
