"""Quiz night on paper: the teams' answer sheets and the host's script, both of one saved quiz."""

from cards.printing.printed import OwnChoice, OwnPart, Printed

_HERE, _SAVED = "cards.games.quiz.printed", "cards.games.quiz.services.printing"

PRINTED = Printed(
    content="questions in its categories",
    own_parts=(
        OwnPart("sheets", "Answer sheets", f"{_HERE}.sheets.answer_sheets", shows=f"{_HERE}.paper.questions_shown"),
        OwnPart("list", "Host's script", f"{_HERE}.script.host_script", shows=f"{_HERE}.paper.questions_shown"),
    ),
    own_choices=(
        OwnChoice(
            "quiz",
            "Quiz",
            "the name of a saved quiz (default: the deck's “Default quiz”, which its first print saves)",
            offered=f"{_SAVED}.quizzes_offered",
            look_up=f"{_SAVED}.plan_to_print",
            keep=f"{_SAVED}.keep_default",
        ),
        OwnChoice(
            "extras",
            "Also on the answer sheets",
            "boxes on a quiz's answer sheets: joker, years or both",
            offered=f"{_HERE}.extras.offered",
            look_up=f"{_HERE}.extras.boxes_for",
        ),
    ),
)
