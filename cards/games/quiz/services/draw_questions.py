"""Fill a quiz's rounds from its deck: a new round, one more question, or another in a question's place."""

import secrets
from collections import Counter
from dataclasses import replace

from cards.engine.questions import Question, QuestionDeck
from cards.games.quiz.rules import arrange
from cards.games.quiz.rules.plan import Plan, Round, Subject, easy_to_hard, pick
from cards.games.quiz.services.saved_quizzes import seen_in
from cards.kinds.questions.rules.told_years import hides_its_year
from cards.language import say, say_year
from cards.models import content
from cards.models.decks import Deck
from cards.refusal import Refusal
from cards.text import fold, fold_accents


class Stock:
    """A deck's questions. Those that have been seen are drawn last."""

    def __init__(self, deck: Deck, spec: QuestionDeck) -> None:
        self.deck, self.spec = deck, spec

    def tags(self, most: int) -> list[tuple[str, int]]:
        """The commonest, in the alphabet's order, each with its number of questions."""
        counts, spellings = Counter[str](), dict[str, str]()
        for tags in self._tags_by_id().values():
            own = {fold(tag): tag for tag in tags}
            spellings |= own
            counts.update(own.keys())
        return [(spellings[key], count) for key, count in sorted(counts.most_common(most))]

    def search(self, plan: Plan, words: str) -> list[Question]:
        """Those that are not in the quiz, and hold every word."""
        asked, wanted = set(plan.questions), fold_accents(words).split()
        texts = ((q, fold_accents(f"{q.text} {q.answer} {q.year or ''}")) for q in self.spec.questions)
        return [q for q, text in texts if q.id not in asked and all(word in text for word in wanted)]

    def add_round(self, plan: Plan, subject: Subject, size: int) -> Plan:
        questions = easy_to_hard(self._draw(plan, self._about(subject), size))
        return arrange.add_round(plan, Round(self._title(subject), questions, subject))

    def add_question(self, plan: Plan, title: str, id: str = "") -> Plan:
        """Without an id, one is drawn."""
        if id and not self.spec.question(id):
            raise Refusal("stale", "That question is no longer in this deck. Nothing was changed.")
        id = id or self._draw(plan, self._for(arrange.round_titled(plan, title)), 1)[0].id
        return arrange.add_question(plan, title, id)

    def swap(self, plan: Plan, id: str) -> Plan:
        """For another on the round's subject, and of the same difficulty if one is left."""
        if id and id == plan.tie_break:
            dated = [q for q in self.spec.questions if hides_its_year(q, self.spec.look.language) and q.id != id]
            return replace(plan, tie_break=self._draw(plan, dated, 1)[0].id)
        pool, old = self._for(arrange.round_asking(plan, id)), self.spec.question(id)
        taken = {*plan.questions, plan.tie_break}
        alike = [q for q in pool if old and q.difficulty == old.difficulty and q.id not in taken]
        # With few alike, swapping again would only go to and fro between them.
        return arrange.replace_questions(plan, {id: self._draw(plan, alike if len(alike) > 2 else pool, 1)[0].id})

    def _draw(self, plan: Plan, pool: list[Question], count: int) -> list[Question]:
        taken = filter(None, map(self.spec.question, plan.questions))
        if drawn := pick(pool, count, secrets.token_hex(8), seen_in(self.deck), taken):
            return drawn
        raise Refusal("none_left", "The deck has no such question that is not in this quiz already.")

    def _for(self, round_: Round) -> list[Question]:
        """If its category has been renamed, or its tag has gone, its own questions' categories stand in."""
        if pool := self._about(round_.subject):
            return pool
        own = {question.category for question in filter(None, map(self.spec.question, round_.questions))}
        return [question for question in self.spec.questions if question.category in own or not own]

    def _about(self, subject: Subject) -> list[Question]:
        by_id = self._tags_by_id() if subject.kind == "tag" else {}
        return subject.questions(self.spec, {id for id, tags in by_id.items() if fold(subject.name) in map(fold, tags)})

    def _tags_by_id(self) -> dict[str, list[str]]:
        rows = content.Question.objects.filter(memberships__deck=self.deck.pk).values_list("uuid", "tags")
        return {str(uuid): tags for uuid, tags in rows if tags and self.spec.question(str(uuid))}

    def _title(self, subject: Subject) -> str:
        with self.spec.speaking():
            if subject.kind == "years":
                return "–".join(map(say_year, dict.fromkeys((subject.first_year, subject.last_year))))
            return subject.name or (say("Picture round") if subject.kind == "pictures" else say("Lucky dip"))
