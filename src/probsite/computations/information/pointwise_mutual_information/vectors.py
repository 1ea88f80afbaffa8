"""Word vectors from a matrix of positive PMI."""

import math

import numpy as np

import probsite as ps
from probsite.maths.information import log

from .remarks import Counts, Pair, saved, surprise_removed

measured = ps.Routes("the dot product", "the distance between unit vectors")


def add_vectors(result: ps.Result, usual: list[Pair], shown: dict[str, str], unit: ps.Unit) -> None:
    """Describe each second word by its positive PMI with each first word, without the rare pair."""
    counts = Counts(usual)
    pairs = [[(x, y) for x in counts.first] for y in counts.second]
    vectors = np.array([[max(0.0, log(counts.ratio(*p), unit)) for p in row] for row in pairs])
    second = np.clip([[surprise_removed(p, usual, unit) for p in row] for row in pairs], 0, None)
    lengths = np.sqrt((vectors**2).sum(axis=1))
    # A word that is above chance with no other has no direction, and so no cosine.
    cosines = np.ma.divide(vectors @ vectors.T, np.outer(lengths, lengths))
    ends = [
        v / (math.hypot(*v) if size else np.nan) for v, size in zip(second, lengths, strict=True)
    ]
    apart = [[1 - math.dist(u, v) ** 2 / 2 for v in ends] for u in ends]
    words, contexts = [shown[y] for y in counts.second], [shown[x] for x in counts.first]
    result.add(words=words, contexts=contexts)
    result.value("vectors", saved(vectors, second), unit=unit, what="the word vectors")
    result.add(lengths=saved(lengths, [math.hypot(*v) for v in second]))
    result.value("cosines", measured(cosines, apart, tolerance=1e-7), what="their cosines")
    result.plot("vectors", words=words, contexts=contexts, vectors=vectors)
