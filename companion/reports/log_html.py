"""The log as one HTML page."""

from .drawings import charts
from .log import GameLog
from .page import figure, page, scene_figure, table, tag


def as_html(log: GameLog) -> bytes:
    return page(
        f"{log.title}: {log.result}",
        *(tag("p", line) for line in (" · ".join(log.seating), f"Game {log.id}, {log.date}", log.rules_note)),
        table(["", *log.players], ([each.name, *each.cells] for each in log.figures)),
        *([scene_figure(log.picture_title, log.picture)] if log.picture else []),
        *map(figure, charts(log, 80)),
        *(
            tag("h3", each.text) if each.tone == "heading" else tag("p", each.text, class_=each.tone)
            for each in log.story
        ),
    )
