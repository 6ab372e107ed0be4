"""What must still be true once a sample is opened. These are stored, so add to them but never change one."""

import hashlib

from django.contrib.auth.models import User

from cards.models.content import Question
from cards.models.decks import Deck
from cards.models.fonz import FonzCard
from cards.models.play import Match
from cards.models.printing import PrintRun
from cards.models.quiz import SavedQuiz
from cards.models.snapshots import Snapshot
from cards.services import stored_files
from cards.services.decks.find_deck import find_deck
from cards.services.decks.freeze_deck import freeze_deck
from cards.services.decks.take_snapshot import read_deck, spec_of
from cards.services.roles import role_of


def _digest(things):
    return hashlib.sha256(repr(list(things)).encode()).hexdigest()[:16]


def _of_spec(spec):
    if spec.game == "fonz":
        cards = [(card.title, card.text, card.price, card.copies, card.picture) for card in spec.cards]
        return f"{spec.title}: {len(cards)} cards {_digest(cards)}, {len(spec.spaces)} spaces, goal {spec.rules.goal}"
    questions = [(q.id, q.text, q.answer, q.year, q.row) for q in spec.questions]
    return f"{spec.title}: {len(questions)} questions {_digest(questions)}, {len(spec.rings)} rings"


def deck_facts(deck):
    return _of_spec(freeze_deck(deck))


def deck_hash(slug):
    """It covers all that is printed or played: the language, terms, icons, pictures and rules too."""
    return read_deck(find_deck(slug)).hash


def studio_facts():
    return {
        "people": {user.username: role_of(user).label for user in User.objects.all()},
        "questions": _digest(Question.objects.order_by("pk").values_list("pk", "text", "answer", "year", "status")),
        "history": _digest(Question.history.order_by("pk").values_list("id", "text", "history_user__username")),
        "files": stored_files.worth_keeping(),
        "snapshots": {name: _of_spec(spec_of(name)) for name in Snapshot.objects.values_list("pk", flat=True)},
        "matches": {match.room.code: [match.winner, match.steps.count()] for match in Match.objects.all()},
        "hashes": {slug: deck_hash(slug) for slug in Deck.objects.values_list("slug", flat=True)},
        "cards": _digest(FonzCard.objects.order_by("pk").values_list("number", "title", "icon", "copies", "owned")),
        "quizzes": {quiz.name: [quiz.deck.slug, quiz.key, quiz.plan] for quiz in SavedQuiz.objects.all()},
        "prints": sorted(str(run) for run in PrintRun.objects.all()),
    }
