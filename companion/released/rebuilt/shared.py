import logging

from . import OldNames

OLD = OldNames("companion")

OLD.add("cli.outputs", UNKNOWN_TAG="Which card has this new tag?")
OLD.add("cli.voices", UNKNOWN_TAG="Which card has this new tag?")
OLD.add("table.table", log=logging.getLogger("companion.table.table"))
