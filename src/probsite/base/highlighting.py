"""Code as HTML. Pygments is slow to load, so a page without code never imports it."""

from collections.abc import Callable
from functools import cache, lru_cache
from html import escape


@lru_cache(maxsize=256)
def highlighted(code: str, language: str) -> str:
    return _highlighter(language.lower())(code).rstrip("\n")


@cache
def _highlighter(language: str) -> Callable[[str], str]:
    from pygments import highlight
    from pygments.formatters.html import HtmlFormatter
    from pygments.lexers import get_all_lexers, get_lexer_by_name

    if not any(language in aliases for _, aliases, _, _ in get_all_lexers(plugins=False)):
        return escape
    lexer, formatter = get_lexer_by_name(language), HtmlFormatter(nowrap=True)
    return lambda code: highlight(code, lexer, formatter)
