"""Why a set of numbers would make a bad exercise."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from probsite.base.errors import Problem, Refusal, located
from probsite.base.formatting import show
from probsite.base.marking import Mark
from probsite.content.document import Document
from probsite.content.exercise import Exercise, Question
from probsite.engine.claims import why_false
from probsite.expressions.scope import Scope


def false_claims(
    exercise: Exercise, scope: Scope, written: Document, where: str, early: bool = False
) -> Iterator[Problem]:
    """`early` is before the set is computed, when only some claims can be decided."""
    for index, claim in enumerate(exercise.claims):
        place = written.place("claims", index)
        with suppress(Refusal) if early else located(place):
            if not scope.holds(claim):
                yield Problem(place, why_false(claim, scope, where))


def unfair_answers(
    exercise: Exercise, scope: Scope, written: Document, where: str
) -> Iterator[Problem]:
    for question in exercise.questions().values():
        place = written.place(*question.route, "answer")
        with located(place):
            answer = mark_of(question.answer, question, scope, where)
        if answer.value and not answer.rounded:
            said = f"the answer {show(answer.value)} rounds to 0{where}"
            yield Problem(place, f"{said}; raise the exercise's digits")
        for expression in question.mistakes:
            place = written.place(*question.route, "mistakes", expression)
            with located(place):
                mistake = mark_of(expression, question, scope, where)
            if mistake.is_like(answer):
                yield Problem(
                    place,
                    f"the mistake '{expression}' cannot be told from the answer{where}: "
                    f"it gives {show(mistake.value)}, and the answer is {show(answer.value)}; "
                    "change the numbers, or raise the exercise's digits",
                )


def mark_of(expression: str, question: Question, scope: Scope, where: str = "") -> Mark:
    try:
        value = scope.value(expression)
    except Refusal as refusal:
        raise Refusal(f"{refusal} ({where.strip()})") from None
    number = value.data
    if isinstance(number, bool):
        raise Refusal(f"'{expression}' is a condition; write it in the prose, after '::: choice'")
    if not isinstance(number, int | float | Fraction) or value.method == "simulated":
        raise Refusal(f"'{expression}' must be one number that a reader can work out{where}")
    return Mark(number, question.digits)
