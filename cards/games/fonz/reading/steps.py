"""Sentences as the steps of an effect. Each kind of phrase has a rule, and what no rule settles is `Unsure`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cards.games.fonz.reading.amounts import (
    GAINING,
    LOSING,
    MOVING,
    Amount,
    amounts_in,
    direction_of,
    has,
    is_paid_to_player,
    split,
    verb_of,
)
from cards.games.fonz.reading.tokens import Token
from cards.games.fonz.rules.effects import Effect
from cards.text import shortened

_PEOPLE = ("others", "everyone", "opponent")


class Unsure(Exception):
    """Holds the reason, as a sentence."""


def words_of(tokens: Sequence[Token], text: str) -> str:
    return f"“{shortened(text[tokens[0].start : tokens[-1].end])}”"


def is_reminder(sentence: Sequence[Token]) -> bool:
    """Of the rule for passing Home."""
    return has(sentence, "passing") and (has(sentence, "if", "not") or any(t.place == "home" for t in sentence))


class StepReader:
    """Reads one run of sentences, remembering whom they have named."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.steps: list[Effect] = []
        #: A journey that is only told of ("You drive to the beach") counts where nothing else happens.
        self.told: list[Effect] = []
        #: Amounts that no verb explains, each with its words and whether it may be scenery: "your $20 haircut".
        self.loose: list[tuple[Amount, str, bool]] = []
        self.named = ""

    def read(self, tokens: Sequence[Token]) -> list[Effect]:
        for sentence in split(tokens, ["stop"]):
            self._sentence(sentence)
        done = {(step.kind, abs(step.amount) or 1) for step in self.steps}
        for amount, words, is_scenery in self.loose:
            if not is_scenery and (amount.kind, amount.size) not in done:
                raise Unsure(f"It does not say whether {words} is won or lost.")
        return self.steps or self.told

    def _sentence(self, sentence: list[Token]) -> None:
        if beyond := [token for token in sentence if token.role == "beyond"]:
            raise Unsure(f"The game has no effect for {words_of(beyond[:1], self.text)}.")
        found: list[Effect] = []
        clauses, subject, direction = split(sentence, ["and"]), "self", 0
        reminder = next((at for at, clause in enumerate(clauses) if is_reminder(clause)), len(clauses))
        for clause in clauses[:reminder]:
            subject = self._subject(clause) or (subject if found else "self")
            steps = [] if _is_denied(clause) else list(self._clause(clause, subject, direction))
            counted = [step.amount for step in steps if step.kind in ("money", "points")]
            direction = (1 if counted[-1] > 0 else -1) if counted else direction if steps else 0
            found += steps
        said = [token for clause in clauses[:reminder] for token in clause]
        is_choice = any(token.role == "or" and _tells_to(said[at:]) for at, token in enumerate(said))
        if (found or _tells_to(said, amounts=False)) and (has(said, "if") or (found and is_choice)):
            raise Unsure(f"{words_of(sentence, self.text)} has a condition or a choice, which no effect can hold.")
        # "You find $2. Collect $2." says one thing twice.
        self.steps += [] if found and self.steps[-len(found) :] == found else found
        if reminder < len(clauses) and self.steps and self.steps[-1].kind == "go_to":
            self.steps[-1] = replace(self.steps[-1], travel=not has(sentence, "not"))

    def _subject(self, clause: list[Token]) -> str:
        """Empty where the clause names none."""
        for at, token in enumerate(clause):
            if token.role in _PEOPLE:
                self.named = token.role
                is_object = has(clause[:at], "to", "from", "pay", "take", "start") or (
                    has(clause[:at], "gain") and not has(clause[at:], *GAINING, *LOSING, *MOVING)
                )
                return "self" if is_object else token.role
        if has(clause[:1], "them") and self.named:
            return self.named
        return "self" if has(clause[:1], "you") else ""

    def _clause(self, clause: list[Token], subject: str, inherited: int) -> Iterator[Effect]:
        amounts = list(amounts_in(clause, self.text))
        steps = [step for amount in amounts for step in self._amount(clause, amount, subject, inherited)]
        if not steps and has(clause, "race") and (has(clause, "start") or len(clause) == 1):
            steps = [Effect("drag", target=subject)]
        elif not any(step.kind == "move" for step in steps):
            steps = [*self._journey(clause, subject), *steps]
        if all(token.role in ("skip", "filler") for token in clause) and has(clause, "skip"):
            steps = [Effect("miss_turn", target=subject)]
        is_order = has(clause[:1], *GAINING, *LOSING, *MOVING) or (subject != "self" and _tells_to(clause))
        is_explained = steps or any(amount.is_counted or verb_of(clause, amount) for amount in amounts)
        if is_order and not is_explained and (has(clause, "unit") or has(clause[-1:], "number")):
            raise Unsure(f"{words_of(clause, self.text)} does not say how many of what.")
        for step in steps:
            if step.target == "everyone":
                yield from (replace(step, target="self"), replace(step, target="others"))
            else:
                yield step

    def _amount(self, clause: list[Token], amount: Amount, subject: str, inherited: int) -> list[Effect]:
        verb, direction = verb_of(clause, amount), direction_of(clause, amount)
        kind, own, before = amount.kind, clause[amount.first : amount.end], clause[: amount.first]
        if not verb and kind in ("money", "points") and amount.is_counted:
            is_alone = all(token.role == "filler" for token in (*before, *clause[amount.end :]))
            is_handed = kind == "money" and has(before[-1:], "you") and has(before[-2:-1], "word")
            direction = inherited if is_alone else int(is_handed)
        if not direction or (kind == "miss_turn" and direction > 0):
            if amount.is_counted:
                is_scenery = has(before[-1:], "a", "filler") and has(clause[amount.end :][:1], "word")
                self.loose.append((amount, words_of(own, self.text), is_scenery))
            return []
        if not amount.size:
            raise Unsure(f"{words_of(own, self.text)} is not a whole number from 1 up.")
        other = next((token.role for token in clause if token.role in _PEOPLE), "")
        other = other or (self.named if has(clause[1:], "them") else "")
        other = "others" if other == "everyone" else other
        if kind == "cards":
            return [self._cards(clause, amount, direction, subject, other)]
        if kind == "miss_turn":
            return [Effect(kind, amount.size if amount.size > 1 else 0, subject)]
        if kind != "move" and other and verb:
            is_paid = verb.role == "pay" and is_paid_to_player(clause, verb)
            if is_paid or (subject == "self" and (verb.role in ("pay", "take") or has(clause, "to", "from"))):
                return self._handed_over(clause, Effect(kind, -direction * amount.size, other))
        return [Effect(kind, direction * amount.size, subject)]

    def _handed_over(self, clause: list[Token], theirs: Effect) -> list[Effect]:
        if theirs.kind == "money":
            return [replace(theirs, transfer=True)]
        if theirs.target == "others":
            raise Unsure(f"{words_of(clause, self.text)} depends on the number of players, which points cannot.")
        return [theirs, Effect("points", -theirs.amount)]

    def _cards(self, clause: list[Token], amount: Amount, direction: int, subject: str, other: str) -> Effect:
        pile = next((token.value for token in clause if token.role == "pile"), "sumthin")
        size, verb = amount.size if amount.size and amount.size > 1 else 0, verb_of(clause, amount)
        if other and direction > 0 and (subject == "self" or has(clause, "you") or has(clause[:1], "draw")):
            return Effect("take_card", size, other, pile=pile)
        if other and verb and verb.role == "pay":
            raise Unsure(f"The game has no effect for {words_of(clause, self.text)}.")
        return Effect("draw" if direction > 0 else "lose_card", size, subject, pile=pile)

    def _journey(self, clause: list[Token], subject: str) -> list[Effect]:
        start = next((at for at, token in enumerate(clause) if token.role in (*MOVING, "draw")), None)
        if start is None:
            return []
        rest = [t for t in clause[start + 1 :] if t.place or t.role not in (*MOVING, *_PEOPLE, "straight", "filler")]
        goal = next((token for token in rest if token.place or token.role not in ("to", "a", "unit", "from")), None)
        is_order = subject != "self" or start == 0 or has(clause[start - 1 : start], "colon")
        is_verb = clause[start].role in ("go", "send", "drive")
        if goal and goal.place and (is_verb or has(rest, "to")):
            onward = has(clause, "drive", "forward") and not has(clause, "straight", "back")
            step = Effect("go_to", 0, subject, goal.place, onward)
            if not is_order and has(clause[:1], "you") and start <= 2:
                self.told.append(step)
            return [step] * is_order
        if goal and is_order and is_verb and has(rest[:1], "to"):
            raise Unsure(f"{words_of(clause, self.text)} names no space of this board.")
        return []


def _is_denied(clause: Sequence[Token]) -> bool:
    """As in "Do not collect $3"."""
    verbs = (*GAINING, *LOSING, *MOVING)
    return any(token.role == "not" and has(clause[max(at - 1, 0) : at + 3], *verbs) for at, token in enumerate(clause))


def _tells_to(tokens: Sequence[Token], *, amounts: bool = True) -> bool:
    """Whether they hold a verb of the game and something for it to count, or with `amounts` either of the two."""
    found = has(tokens, *GAINING, *LOSING, *MOVING), has(tokens, "unit")
    return any(found) if amounts else all(found)
