"""What a guest is told when something is wrong, by its code. All their other words are in `templates/collect/`."""

from django.core.exceptions import ValidationError

from cards.kinds.questions.services.collecting import limits
from cards.language import later, say, say_count
from cards.printing.pictures import MAX_PIXELS

_MISSING = {
    "contributor": later("Please tell us your name."),
    "text": later("Please write a question."),
    "answer": later("Please give the answer."),
    "row": later("Please choose a category."),
}
_FAILED = later("That could not be sent. Please try again in a moment.")
_REFUSALS = {
    "expired": later("That form has expired. Please send it again. This page needs cookies to be on."),
    "closed": later("Sorry, no more questions are being taken."),
    "no_such_link": later("This link no longer works. Ask whoever sent it for a new one."),
    "too_late": later("This question has been dealt with meanwhile, so it can no longer be changed."),
    "link_full": later("This link has taken all that it can. Ask whoever sent it for a new one."),
    "picture_too_large": later("That photo is too big. It can be up to {megabytes} MB and {megapixels} megapixels."),
    "bad_picture": later("That file is not a photo that we can read. Please choose another."),
}


def refused(code: str) -> str:
    if code == "too_often":
        return say_count(
            limits.SENDS.minutes,
            "A great many questions have come from your network. Please try again in {n} minute.",
            "A great many questions have come from your network. Please try again in {n} minutes.",
        )
    if code == "too_many":
        return say_count(
            limits.MOST_FROM_A_GUEST,
            "You have sent {n} question, which is the most that one person can. Thank you!",
            "You have sent {n} questions, which is the most that one person can. Thank you!",
        )
    megabytes, megapixels = limits.MOST_PHOTO_BYTES // limits.MB, MAX_PIXELS // 10**6
    return say(_REFUSALS.get(code, _FAILED), megabytes=megabytes, megapixels=megapixels)


def field_fault(name: str, error: ValidationError) -> str:
    """In place of Django's own message, which is always English."""
    if name == "year":
        return say("Please write the year in full, such as 1987, or leave it empty.")
    if error.code == "max_length" and error.params:
        return say_count(
            error.params["show_value"],
            "That is {n} character, and there is room for {most}.",
            "That is {n} characters, and there is room for {most}.",
            most=error.params["limit_value"],
        )
    return say(_MISSING.get(name, _FAILED))
