"""Types for a computation's parameters. A spec gives text, and the type decides what it means."""

from collections.abc import Callable, Sized
from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from probsite.base import limits
from probsite.base.errors import Refusal
from probsite.base.numbers import Ratio, exact, parse_number, parse_whole
from probsite.base.words import Labelled, Translated, literal, packed


class Parameters(BaseModel):
    """The base of every `Params`. Give each field a default, and a docstring below it."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        validate_default=True,
    )


def rule(method: Callable[[Any], object]) -> Any:
    """Marks a method of `Params` that raises a Refusal if the parameters do not go together."""

    def obeyed(params: Parameters) -> Parameters:
        method(params)
        return params

    return model_validator(mode="after")(obeyed)


def same_length(**lists: Sized) -> None:
    """Refuse lists of different lengths. An empty one, such as labels left out, is let through."""
    lengths = {name: len(entries) for name, entries in lists.items() if len(entries)}
    if len(set(lengths.values())) > 1:
        counts = ", ".join(f"{name} has {length}" for name, length in lengths.items())
        raise Refusal(f"these lists need the same number of entries: {counts}")


def _number(typed: object, as_float: ValidatorFunctionWrapHandler) -> object:
    number = parse_number(typed) if isinstance(typed, str) else typed
    checked = as_float(number)
    return number if isinstance(number, Ratio) else checked


def _whole(typed: object) -> object:
    return parse_whole(typed) if isinstance(typed, str) else typed


def _probability(p: float) -> float:
    if not 0 <= p <= 1:
        raise Refusal(f"{p:g} is not a probability; it must lie between 0 and 1")
    return p


def _sums_to_one(p: list[float]) -> list[float]:
    total = sum(map(exact, p), Fraction(0))
    if abs(total - 1) <= 1e-15 * len(p):  # digits that a program printed cannot do better
        return p
    meant = [Fraction(x).limit_denominator(24) for x in p]
    rounded = sum(meant) == 1 and all(abs(x - m) < 0.005 for x, m in zip(p, meant, strict=True))
    advice = f"write fractions: [{', '.join(map(str, meant))}]" if rounded else "change an entry"
    raise Refusal(f"the probabilities sum to {float(total):.15g}, not 1; {advice}")


def _label(typed: object) -> str:
    if isinstance(typed, str):
        is_packed = packed(typed).startswith("\ue000")  # words(...) as a default
        return Labelled(packed(typed) if is_packed else literal(typed))
    if isinstance(typed, dict) and typed and all(isinstance(x, str) for x in typed.values()):
        return Labelled(literal({language.lower(): text for language, text in typed.items()}))
    raise Refusal("a label is text, or text for each language: {en: rain, zh: 雨}")


def _listed(typed: object) -> object:
    if (
        isinstance(typed, list)
        and any(isinstance(x, str) and "，" in x for x in typed)
        and len(typed) == 1
    ):
        raise Refusal("the full-width comma '，' does not separate entries; type ','")
    return typed


Number = Annotated[float, WrapValidator(_number)]
Positive = Annotated[Number, Field(gt=0)]
Probability = Annotated[Number, AfterValidator(_probability)]
Integer = Annotated[int, BeforeValidator(_whole)]
Count = Annotated[Integer, Field(ge=0)]
Draws = Annotated[Integer, Field(ge=100, le=limits.DRAWS)]
Distribution = Annotated[
    list[Probability], Field(min_length=1, max_length=limits.OUTCOMES), AfterValidator(_sums_to_one)
]
Label = Annotated[str, PlainValidator(_label, json_schema_input_type=Translated)]
Labels = Annotated[list[Label], Field(max_length=limits.OUTCOMES), BeforeValidator(_listed)]
Unit = Literal["bits", "nats"]
