"""The form of a Fonz deck's words: its terms, and the names of its spaces."""

from hashlib import blake2b
from typing import Any

from django import forms
from django.contrib.auth.models import User

from cards.admin.desk.words import WordRow, WordsForm, word_field
from cards.games.fonz.services.change_words import change_words, place_names
from cards.models.fonz import FonzDeck
from cards.text import counted


class FonzWordsForm(WordsForm):
    deck: FonzDeck

    in_texts = forms.BooleanField(
        label="Put the new words on the cards too",
        required=False,
        initial=True,
        help_text="In their titles and texts, in the names of spaces and in the results of the die.",
    )

    def __init__(self, data: Any, deck: FonzDeck) -> None:
        super().__init__(data, deck)
        self._stored_as.remove("in_texts")
        # By name and not by position, as the board may change while the page is open.
        self._places = {
            f"place_{blake2b(name.encode(), digest_size=4).hexdigest()}": name for name in place_names(deck)
        }
        self.fields |= {field: word_field(name, name) for field, name in self._places.items()}

    def background(self) -> dict[str, str]:
        return {"Spaces with names": "\n".join(self._places.values())}

    @property
    def groups(self) -> dict[str, list[WordRow]]:
        named = [WordRow(name, "", self[field]) for field, name in self._places.items()]
        return super().groups | ({"Spaces with names": named} if named else {})

    @property
    def renamed(self) -> dict[str, str]:
        return {old: new for field, old in self._places.items() if (new := self.cleaned_data[field]) not in ("", old)}

    @property
    def changes_deck(self) -> bool:
        return super().changes_deck or bool(self.renamed)

    def save(self, user: User) -> str:
        cards = change_words(self.deck, self.terms, self.renamed, user, in_texts=self.cleaned_data["in_texts"])
        return f"That changed {counted(cards, 'card')}." if cards else ""
