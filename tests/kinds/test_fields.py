"""A kind declares its fields once. Its model, its frozen item and its files must agree with that."""

import dataclasses
import io

import pytest
from django.core.validators import MaxLengthValidator
from django.db import models
from PIL import Image

from cards import games
from cards.models.importing import ImportRun
from cards.services.assets import store_asset
from cards.services.importing.export import export_deck
from cards.services.importing.import_file import import_file
from cards.services.importing.importer import known_headers

each_kind = pytest.mark.parametrize("kind", games.kinds(), ids=lambda kind: kind.name)
COLUMN_TYPES = {
    "text": (models.CharField, models.TextField),
    "asset": models.CharField,
    "choice": models.CharField,
    "list": models.JSONField,
    "data": models.JSONField,
    "number": models.IntegerField,
    "year": models.IntegerField,
    "category": models.ForeignKey,
}
# What a frozen item has from its deck, and not from a field of its own.
FROM_THE_DECK = {"id", "category", "topic", "card", "row", "number", "options", "lead"}


@each_kind
def test_the_declared_fields_are_those_that_the_model_lets_people_edit(kind):
    edited = {field.name for field in kind.store.model._meta.concrete_fields if field.editable}
    assert {field.name for field in kind.fields} == edited - {"id", "deck"}


@each_kind
def test_each_column_of_the_model_holds_what_is_declared(kind):
    for field in kind.fields:
        column = kind.store.model._meta.get_field(field.name)
        assert isinstance(column, COLUMN_TYPES[field.holds]), field.name
        assert bool(column.choices) == (field.holds == "choice"), field.name
        if field.holds == "text":
            limits = [each.limit_value for each in column.validators if isinstance(each, MaxLengthValidator)]
            assert limits == [field.limit], field.name
        if field.default is not None or field.holds == "number":
            assert column.get_default() == field.default, field.name


@each_kind
def test_the_frozen_item_has_the_frozen_fields_and_no_others(kind):
    frozen = {field.name for field in dataclasses.fields(kind.store.freeze(kind.store.model()))}
    assert frozen - FROM_THE_DECK == {field.name for field in kind.fields if field.frozen}


@each_kind
def test_every_spelling_of_a_column_names_that_column_and_no_other(kind):
    headers = known_headers()
    for name, field in kind.files.columns.items():
        spellings = [name, field.label.upper(), *filter(None, field.spellings.split(", "))]
        assert {spelling: headers.field_named(spelling) for spelling in spellings} == dict.fromkeys(spellings, name)


@each_kind
@pytest.mark.parametrize("format", ["csv", "json", "zip"])
def test_every_text_and_picture_goes_out_to_a_file_and_comes_back(kind, format, nineties, fonz):
    deck = games.playing(kind)[0].decks.model.objects.first()
    Image.new("RGB", (8, 8), "teal").save(picture := io.BytesIO(), "PNG")
    values = {field.name: f"Some {field.name}" for field in kind.fields if field.holds == "text"}
    values |= {field.name: store_asset(picture.getvalue(), "png") for field in kind.fields if field.holds == "asset"}
    values |= {"icon": "bell"} if "icon" in values else {}
    item = kind.store.model.objects.filter(pk=kind.store.items_in(deck).first().pk)
    before = item.values(*values).get()
    item.update(**values)
    export_deck(deck, format, out := io.BytesIO())
    item.update(**before)

    report = import_file(out.getvalue(), ImportRun(name="back", deck_slug=deck.slug)).report()
    assert (report["updated"], report["rejected"], item.values(*values).get()) == (1, [], values)
