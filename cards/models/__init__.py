"""What is stored. Import each model from its own module."""

from cards.models import (
    balance,
    builder,
    collecting,
    content,
    decks,
    deletions,
    fonz,
    importing,
    jobs,
    people,
    play,
    play_record,
    printing,
    quiz,
    review,
    simulation,
    snapshots,
    studio,
    trivia,
    undo,
)

__all__ = [
    "balance", "builder", "collecting", "content", "decks", "deletions", "fonz", "importing", "jobs", "people",
    "play", "play_record", "printing", "quiz", "review", "simulation", "snapshots", "studio", "trivia", "undo",
]  # fmt: skip
