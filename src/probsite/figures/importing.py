"""Import matplotlib without the tables of properties that it writes into each artist's docstring.

Making them is a third of the import, which an author waits for at every edit of a parameter.
"""

from typing import Any

import matplotlib.artist

__all__ = ["Axes"]


class _Incurious(matplotlib.artist.ArtistInspector):
    def get_aliases(self) -> dict[str, set[str]]:
        return {}

    def get_setters(self) -> list[str]:
        return []


_module: Any = matplotlib.artist
_inspector, _module.ArtistInspector = _module.ArtistInspector, _Incurious
try:
    import matplotlib.figure
    from matplotlib.axes import Axes
finally:
    _module.ArtistInspector = _inspector
