"""The conditions that a story needs."""

from probsite.base.errors import Problems, Refusal, located
from probsite.content.document import Document
from probsite.expressions.scope import Scope


def require(
    claims: list[str], scope: Scope, spec: Document, route: tuple[str, ...], where: str
) -> None:
    problems = Problems()
    for index, claim in enumerate(claims):
        with problems.gathering(), located(spec.place(*route, index)):
            if not scope.holds(claim):
                raise Refusal(why_false(claim, scope, where))
    problems.stop_if_any()


def why_false(claim: str, scope: Scope, where: str) -> str:
    return (
        f"the claim '{claim}' is false{where}: {scope.evidence(claim)}; "
        "change the parameters, or the story and its claim"
    )
