"""Words and values as HTML, as TeX and as plain text, in one language."""

from functools import cache
from html import escape

from markupsafe import Markup

from probsite.base.errors import Refusal
from probsite.base.formatting import Shown, Style, shown, with_stderr
from probsite.base.marks import marks_of
from probsite.base.records import Value
from probsite.base.words import Language, literal, words
from probsite.expressions.scope import entries
from probsite.mathml.typesetter import Typesetter

BARE = "bare"  # the format that leaves out a simulated value's standard error


class Writer:
    def __init__(self, language: Language, maths: Typesetter) -> None:
        self.language, self.maths = language, maths
        self.marks = marks_of(language.code)
        # A page says the same phrases again at each position of its slider.
        self.html, self.say = cache(self._html), cache(self._say)
        self.plain, self.spoken = cache(self._plain), cache(self._spoken)

    def _html(self, text: str) -> Markup:
        pieces = self.language.pieces(text)
        return Markup(
            "".join(self.maths.html(x, False) if is_maths else escape(x) for x, is_maths in pieces)
        )

    def _plain(self, text: str) -> str:
        pieces = self.language.pieces(text)
        return "".join(self.maths.plain(x) if is_maths else x for x, is_maths in pieces)

    def _spoken(self, text: str) -> str:
        """Words for a table's heading that is all maths, which a screen reader would pass over."""
        pieces = self.language.pieces(text)
        return self.plain(text) if all(is_maths or not x.strip() for x, is_maths in pieces) else ""

    def _say(self, key: str, **blanks: str | int) -> str:
        """A phrase of the interface. Text in a blank is left as it is."""
        kept = {name: literal(str(blank).replace("$", r"\$")) for name, blank in blanks.items()}
        return self.plain(words(key, **kept))

    def shown(self, value: Value) -> tuple[Shown, Shown | None]:
        """A single number and its standard error, with this language's marks."""
        number, stderr = as_shown(value)
        return number.marked(self.marks), stderr and stderr.marked(self.marks)

    def value_html(self, value: Value, bare: bool = False) -> Markup:
        if isinstance(value.data, list):
            return Markup(self.marks.between(self.say(", "))).join(
                self.value_html(x, bare) for x in entries(value)
            )
        if isinstance(value.data, str | bool):
            return self.html(_wording(value.data))
        number, stderr = self.shown(value)
        if stderr is None:
            return Markup(f'<span class="number">{escape(number.text)}</span>')
        title = self.say("Simulated, with standard error {stderr}", stderr=stderr.text)
        text = number.text if bare else f"{number.text} ± {stderr.text}"
        return Markup('<span class="number simulated" title="{}">{}</span>').format(title, text)

    def value_plain(self, value: Value, bare: bool = False) -> str:
        if isinstance(value.data, list):
            joint = self.marks.between(self.say(", "))
            return joint.join(self.value_plain(x, bare) for x in entries(value))
        if isinstance(value.data, str | bool):
            return self.plain(_wording(value.data))
        number, stderr = self.shown(value)
        return number.text if bare or stderr is None else f"{number.text} ± {stderr.text}"

    def wording_tex(self, data: str | bool) -> str:
        return f" {self.language.tex(_wording(data))} "


def as_shown(value: Value) -> tuple[Shown, Shown | None]:
    """A single number, and its standard error if it was simulated."""
    if value.data is None:
        raise Refusal(
            r"this value is undefined for these parameters; guard it with \if{name != none}{…}"
        )
    assert not isinstance(value.data, str | list)
    if isinstance(value.stderr, int | float):
        return with_stderr(value.data, value.stderr, value.style)
    return shown(value.data, value.style), None


def restyled(value: Value, written: str, extra: int = 0) -> Value:
    style: Style = value.style.changed(written.replace(BARE, "").strip(", :"))
    extra = 0 if style.full and style.places is None else extra
    style = style if style.extra == extra else style._replace(extra=extra)
    return value if style is value.style else value._replace(style=style)


def _wording(data: str | bool) -> str:
    return data if isinstance(data, str) else "yes" if data else "no"
