"""The builder and the library, as the commands use them."""

import re
from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from django.db import transaction

from cards import games
from cards.engine.questions import MIXED_ROWS
from cards.kinds.questions import QUESTIONS
from cards.kinds.questions.checks.library_subjects import MIXED
from cards.kinds.questions.services import library
from cards.kinds.questions.services.another_like import another_like
from cards.kinds.questions.services.arrange_rows import Row, suggested_rows
from cards.kinds.questions.services.bank_filter import Bank, BankFilter
from cards.kinds.questions.services.build_deck import MAX_CARDS, BuildParams, BuildResult, require_free, run_build
from cards.kinds.questions.services.fill_from_library import Wish, fill_from_library
from cards.models.decks import MAX_SLUG
from cards.models.trivia import TriviaDeck
from cards.progress import Progress
from cards.refusal import Refusal
from cards.services.card_effects import card_effects
from cards.services.decks.deck_builder import DeckBuilder, Order, Outcome
from cards.services.decks.deck_document import apply_settings
from cards.services.decks.find_deck import deck_named, find_deck
from cards.text import MAX_NAME, counted, fold, listed

_FLAGS = {"used": "without --unused or --like", "any_kind": "without --like", "private": "--private SLUG"}


class QuestionBuilder(DeckBuilder):
    def build(self, order: Order, progress: Progress) -> Outcome:
        result = run_build(_params(order), None, progress)
        remarks = _explained(result)
        if not result["cards"]:
            raise Refusal("too_few_questions", "\n".join(["The bank cannot fill even one card.", *remarks]))
        report = {
            "deck": result["deck"],
            "cards": result["cards"],
            "cards_asked": order.cards,
            "questions": result["questions"],
            "passed_over": result["costs"],
            "lacks": result["lacks"],
            "offers": [{"use": offer["names"], "cards": offer["cards"]} for offer in result["offers"]],
        }
        size = counted(order.cards, "card")
        size = f"{result['cards']:,} of the {size}" if result["cards"] < order.cards else size
        summary = f"Built “{result['deck']}”, with {size}." if result["deck"] else f"The bank can fill {size}."
        return Outcome(report, summary, remarks)

    @transaction.atomic
    def add_library(self, years: range, slug: str, subjects: Mapping[str, str]) -> Outcome:
        library.require_years(years := library.years_between(years[0], years[-1]) if years else library.YEARS)
        library.lock_library()
        if not slug:
            entries = library.entries(years)
            created = library.store(entries, None)
            report = {"created": created, "unchanged": len(entries) - created, "deck": None, "added": 0}
            return Outcome(report, f"{created:,} added to the bank, {len(entries) - created:,} already there.", [])
        is_new = not deck_named(slug)
        deck = _new_deck(slug, years) if is_new else _deck_of_questions(slug)
        wish = Wish(years, len(years) * 5 if is_new else None, _subjects(deck, subjects))
        with card_effects() as effects:
            fill, created, _ = fill_from_library(deck, wish, None)
        if not fill.years:
            raise Refusal("no_such_years", f"No ring of “{deck}” has a year from {years[0]} to {years[-1]}.")
        remarks = [
            f"“{row.category}” takes nothing. Give it a subject with --category '{row.category}=SUBJECT': {_choices()}."
            for row in fill.rows
            if not row.subject and row.category.pk not in wish.subjects
        ]
        if len(remarks) == len(fill.rows):
            raise Refusal(
                "no_subjects", "\n".join([f"No category of “{deck}” is like one of the library's.", *remarks])
            )
        added = len(fill.adding)
        rows = [{"name": row.category.name, "subject": row.subject, "added": len(row.adding)} for row in fill.rows]
        return Outcome(
            {"created": created, "unchanged": added - created, "deck": deck.slug, "added": added, "categories": rows},
            f"{added:,} added to “{deck}”, of which {created:,} new to the bank.",
            remarks + effects.sentences(),
        )


def _params(order: Order) -> BuildParams:
    _require_slug(order.slug)
    require_free(order.slug)
    if not 1 <= order.cards <= MAX_CARDS:
        raise Refusal("usage", f"--cards must be from 1 to {MAX_CARDS:,}.")
    if len(order.title) > MAX_NAME:
        raise Refusal("usage", f"--title can have at most {MAX_NAME} characters.")
    for slug in filter(None, [order.source, *order.private]):
        _deck_of_questions(slug)
    like = another_like(_deck_of_questions(order.like)) if order.like else None
    wanted = BankFilter(**like["filter"]) if like else BankFilter()
    given: dict[str, Any] = dict.fromkeys(order.switches, True)
    given |= {"year_from": order.years[0], "year_to": order.years[-1]} if order.years else {}
    wanted = replace(wanted, source=order.source or wanted.source, private=[*wanted.private, *order.private], **given)
    rows = [Row(**row) for row in like["rows"]] if like else []
    return {
        "filter": asdict(wanted),
        "rows": [asdict(row) for row in rows or suggested_rows(Bank(wanted).survey(wanted).sizes, MIXED_ROWS)],
        "regroup": 0 if rows else MIXED_ROWS,
        "title": order.title or _title_for(order.slug),
        "slug": order.slug,
        "cards": order.cards,
        "like": order.like,
        "dry_run": order.dry_run,
        "may_be_short": True,
    }


def _explained(result: BuildResult) -> list[str]:
    lines = [f"Passed over: {number:,}. {reason}." for number, reason in result["left_out"]]
    lines += [f"The bank lacks, for {lack}." for lack in result["lacks"]]
    for offer in result["offers"]:
        flags = " ".join(_FLAGS.get(name, f"--{name}") for name in offer["names"])
        lines.append(f"{offer['title']} ({flags}): {counted(offer['cards'], 'card')}.")
    return lines


def _require_slug(slug: str) -> None:
    if not re.fullmatch(rf"[A-Za-z0-9_-]{{1,{MAX_SLUG}}}", slug):
        message = f"“{slug[:80]}” cannot be a deck's short name. Use up to {MAX_SLUG} letters, digits and dashes."
        raise Refusal("bad_slug", message)


def _title_for(slug: str) -> str:
    return re.sub("[-_]+", " ", slug).strip().capitalize() or slug


def _deck_of_questions(slug: str) -> TriviaDeck:
    if not isinstance(deck := find_deck(slug), TriviaDeck):
        raise Refusal("other_game", f"“{slug}” is a deck for {deck.definition.title}, which has no questions.")
    return deck


def _new_deck(slug: str, years: range) -> TriviaDeck:
    _require_slug(slug)
    game, deck = games.playing(QUESTIONS)[0], TriviaDeck(slug=slug)
    names = library.subject_names()
    rows = [(names[row["category"]], year) for year in years for row in library.rows_of(year)]
    settings = game.decks.shape(None, [name for name, _ in rows], [year for _, year in rows], years)
    apply_settings(settings | {"game": game.name, "title": _title_for(slug)}, deck, None, "Made from the library")
    return deck


def _subjects(deck: TriviaDeck, typed: Mapping[str, str]) -> dict[int, str]:
    rows = {fold(row.name): row for row in deck.categories.all()}
    known = {fold(subject): subject for subject in (*library.SUBJECTS, MIXED, "")}
    for name, subject in typed.items():
        if fold(name) not in rows:
            names = ", ".join(row.name for row in rows.values())
            raise Refusal("usage", f"“{deck}” has no category “{name}”. It has: {names}.")
        if fold(subject) not in known:
            raise Refusal("usage", f"The library has no subject “{subject}”. It has: {_choices()}.")
    return {rows[fold(name)].pk: known[fold(subject)] for name, subject in typed.items()}


def _choices() -> str:
    return listed([*library.SUBJECTS, MIXED], "or")


BUILDER = QuestionBuilder()
