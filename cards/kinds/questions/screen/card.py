"""A question that lies face up."""

from dataclasses import dataclass, field

from cards.engine.questions import Question
from cards.play.screen.sides import Side

#: For a screen that shows one.
STYLESHEET = "cards/kinds/questions/card.css"
CARD_TEMPLATE = "kinds/questions/play/card.html"
#: Lets the table flag the question or draw another.
FAULTY_TEMPLATE = "kinds/questions/play/faulty.html"


@dataclass(slots=True)
class IdleAnswer:
    """From a side that the question was not for."""

    side: Side
    said: str
    #: None while a person has yet to judge it.
    right: bool | None


@dataclass(slots=True)
class QuestionCard:
    #: The version of the step that asked it.
    key: int
    category: str
    mark: str
    style: str
    text: str
    picture: str
    #: Who it is for, if not for everyone, and a word on the occasion.
    side: Side | None = None
    occasion: str = ""
    choices: list[str] = field(default_factory=list)
    answer: str = ""
    accepted: list[str] = field(default_factory=list)
    #: The answer is on this screen for the reader's eyes alone.
    for_reader: bool = False
    said: str = ""
    along: list[IdleAnswer] = field(default_factory=list)
    year: str = ""
    #: Once it has been settled.
    right: bool | None = None
    verdict: str = ""
    #: Only once nothing is left to guess.
    story: str = ""
    contributor: str = ""
    answer_picture: str = ""

    def tell(self, question: Question) -> None:
        self.story, self.contributor, self.answer_picture = (
            question.story,
            question.contributor,
            question.answer_picture,
        )
