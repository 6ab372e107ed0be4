"""The rules in our own words, with a deck's numbers, terms and house rules."""

from cards.games.trivia.rules import terms
from cards.games.trivia.rules.spec import ROLL_AGAIN, TriviaSpec
from cards.language import say, say_any, say_count
from cards.printing.how_to_play import Rule, Section, section

#: With Free Jump, these fill a die's six faces. Any other number of categories gets a spinner.
DIE_CATEGORIES = 5


def how_to_play(spec: TriviaSpec) -> list[Section]:
    undated = sum(question.year is None for question in spec.questions)
    has_call = (not undated or undated < len(spec.questions)) and (spec.has_years or not spec.rings)
    has_die = len(spec.categories) == DIE_CATEGORIES
    return [
        _aim(spec),
        _getting_ready(spec, has_call),
        _your_turn(spec, has_die),
        _jumping(spec, has_call, has_die),
        _winning(spec, has_die),
    ]


def _aim(spec: TriviaSpec) -> Section:
    rings = spec.rings
    if len(rings) > 1 and spec.has_years:
        aim = say_count(
            len(rings),
            "Work your way in through {n} ring, from {first} to {last}, and be first to the centre.",
            "Work your way in through {n} rings, from {first} to {last}, and be first to the centre.",
            first=rings[0].name,
            last=rings[-1].name,
        )
    else:
        aim = say_count(
            len(rings),
            "Work your way in through {n} ring and be first to the centre.",
            "Work your way in through {n} rings and be first to the centre.",
        )
    return section(say("The aim"), _run_on(aim, say("Two to six sides can play, and a side is one person or a team.")))


def _getting_ready(spec: TriviaSpec, has_call: bool) -> Section:
    stand_ins = say(
        "A row with a second, small icon stands in for that category, which has run short. If the small icon "
        "is yours, that is your row: the reader names its real subject first. Never take a row by its large "
        "icon if it has a small one."
    )
    picture_cards = _run_on(
        say("A card with one large picture has one question."),
        say(
            "If it has your category's icon, the reader asks it; if not, it goes to the bottom and the reader "
            "takes the next."
        )
        if len(spec.categories) > 1
        else "",
        say("Lay it flat for all to see, so that its back stays hidden."),
    )
    stories = (
        say("Once a question is over, year call and all, read out its story and show any picture on the back.")
        if has_call
        else say("Once a question is over, read out its story and show any picture on the back.")
    )
    checking = say(
        "The reader checks the back, keeps it hidden, and has the last word on near misses. "
        "Used cards go to the bottom."
    )
    return section(
        say("Getting ready"),
        say("Use the kit's number die, or an ordinary one. Shuffle the cards and stack them with the questions up."),
        say(
            "Stand one pawn for each side on Start. Everyone throws the die, and the highest goes first; "
            "sides that tie for highest throw again. Turns then go clockwise."
        ),
        Rule(_run_on(_reading(spec), checking), say("Reading.")),
        Rule(stand_ins, say("Stand-ins.")) if any(map(spec.stands_in, spec.questions)) else None,
        Rule(picture_cards, say("Picture cards."))
        if spec.layout != "single" and any(map(spec.has_picture_card, spec.questions))
        else None,
        Rule(stories, say("Stories.")) if any(q.story or q.answer_picture for q in spec.questions) else None,
        say("If a card has no row for you, the reader takes the next.")
        if spec.fill_cards and spec.layout == "rows"
        else None,
        Rule(say("Read them all out. The letter is as good an answer as the words."), say("Options."))
        if any(question.options for question in spec.questions)
        else None,
        paper_only=True,
    )


def _reading(spec: TriviaSpec) -> str:
    if len(spec.categories) == 1 and spec.layout == "single":
        return say("Whenever you are due a question, an opponent takes the top card and reads it out.")
    if len(spec.categories) == 1:
        return say(
            "Whenever you are due a question, an opponent takes the top card and reads out a question that has not "
            "been asked."
        )
    if spec.layout == "rows":
        return say(
            "Whenever you are due a question, an opponent takes the top card and reads out the row that has your "
            "category's icon."
        )
    if spec.layout == "mixed":
        return say(
            "Whenever you are due a question, an opponent takes the top card and reads out the first question that "
            "has your category's icon and has not been asked."
        )
    return say(
        "Whenever you are due a question, an opponent takes the top card and reads it out, showing any picture, or "
        "draws on until a card has your category's icon."
    )


def _your_turn(spec: TriviaSpec, has_die: bool) -> Section:
    moving = _run_on(
        say("Throw the die and move exactly that many spaces round your ring, in whichever direction you like."),
        say("Pawns may share a space, and the year plates do not count as spaces.")
        if spec.has_years
        else say("Pawns may share a space, and the number plates do not count as spaces."),
        say("Then see where you are."),
    )
    answering = say(
        "Answer a question on that subject ({categories}). "
        "If you are right, throw and move again. If not, your turn is over.",
        categories=say_any(category.name for category in spec.categories),
    )
    jumping = _run_on(
        say("This is the only way to the next ring."),
        say("At once, throw the category die.") if has_die else say("At once, spin the spinner."),
    )
    return section(
        say("Your turn"),
        moving,
        Rule(say("Throw and move once more."), f"{terms.ROLL_AGAIN.label}.", terms.ROLL_AGAIN.icon),
        Rule(answering, say("A category."), "question"),
        Rule(jumping, f"{terms.JUMP.label}.", terms.JUMP.icon),
    )


def _jumping(spec: TriviaSpec, has_call: bool, has_die: bool) -> Section:
    missing = _run_on(
        say("If you miss either part, your turn is over and you wait on the {jump}.", jump=terms.JUMP)
        if has_call
        else say("If you miss, your turn is over and you wait on the {jump}.", jump=terms.JUMP),
        say("Next turn, do not move: throw the category die and try again.")
        if has_die
        else say("Next turn, do not move: spin the spinner and try again."),
        say("Nobody ever falls back a ring."),
    )
    fair_call = say(
        "Yes and No are equally likely to be right. With paper cards, the reader tosses a coin in secret, "
        "then finds a question dated in your ring for heads, or outside it for tails."
    )
    return section(
        say("Jumping"),
        Rule(say("Go in one ring with no question asked."), f"{terms.FREE_JUMP.label}."),
        Rule(
            _run_on(say("Answer a question on it."), _year_call(spec), say("You need both to go in one ring."))
            if has_call
            else _run_on(say("Answer a question on it."), say("If you are right, go in one ring.")),
            say("A category."),
        ),
        say(
            "The year that counts is the one given with the answer. For a film, show, song or book, unless the "
            "question says otherwise, think of the year in which it first came out."
        )
        if has_call
        else None,
        say("A question without a year has no year call: the right answer is enough.")
        if has_call and any(question.year is None for question in spec.questions)
        else None,
        say(
            "After a jump, stand on the new ring's {roll_again} (the one with its year, if it has several) and throw.",
            roll_again=terms.ROLL_AGAIN,
        )
        if any(ring.spaces.count(ROLL_AGAIN) > 1 for ring in spec.rings)
        else say("After a jump, stand on the new ring's {roll_again} and throw.", roll_again=terms.ROLL_AGAIN),
        missing,
        Rule(fair_call, say("House rule: fair year call.")) if spec.rules.fair_year_call and spec.has_years else None,
    )


def _year_call(spec: TriviaSpec) -> str:
    if not spec.rings:
        return say(
            "If you are right, make the year call: say Yes or No to whether the answer's year matches the ring's year."
        )
    first = spec.rings[0]
    return say(
        "If you are right, make the year call: say Yes or No to whether the answer's year matches your ring's date "
        "(on the first ring: “{question}”).",
        question=say("Was it in {year}?", year=first.years)
        if first.first_year == first.last_year
        else say("Was it within {years}?", years=first.years),
    )


def _winning(spec: TriviaSpec, has_die: bool) -> Section:
    picks, free_jump = spec.rules.pick_on_last_free_jump, terms.FREE_JUMP
    if picks:
        instead = say("If you get a {free_jump} there, choose any category, and answer as usual.", free_jump=free_jump)
    elif has_die:
        instead = say(
            "If you get a {free_jump} there, throw the category die until you get a category, and answer as usual.",
            free_jump=free_jump,
        )
    else:
        instead = say(
            "If you get a {free_jump} there, spin the spinner until you get a category, and answer as usual.",
            free_jump=free_jump,
        )
    return section(
        say("Winning"),
        Rule(say("Make the jump from the last ring into the centre, and you have won."), icon="trophy"),
        Rule(_run_on(say("The last jump must be earned."), instead), say("House rule.") if picks else ""),
    )


def _run_on(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
