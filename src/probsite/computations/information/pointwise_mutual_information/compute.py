"""The pointwise mutual information of the word pairs in a log, its mean, and word vectors."""

import math
from fractions import Fraction

import numpy as np

import probsite as ps
from probsite.maths.information import LOG, entropy, log, surprise
from probsite.maths.long_runs import cost

from .remarks import Counts, phrase, remarks, saved, surprise_removed, two_words
from .vectors import add_vectors

MOST_WORDS = 6  # in each place of a pair: what the grid has room for
MOST_REMARKS = 5000

halved = ps.Routes("the definition", "halvings in the chance of a long logbook")
shuffled = ps.Routes("the definition", "pairing every first word with every second")


class Params(ps.Parameters):
    entries: list[ps.Label] = ps.Field(
        [
            "light rain, heavy rain, light rain, strong wind, light wind",
            "heavy rain, light rain, light rain, heavy rain, strong wind",
            "light wind, light rain, heavy wind, heavy rain, light rain",
            "strong wind, light snow, heavy snow, heavy snow, light wind",
            "light rain, strong wind, heavy snow, light snow, light rain",
            "heavy rain, light wind, light rain, strong wind, heavy rain",
            "light rain",
        ],
        min_length=1,
        max_length=200,
    )
    """Lines of the log. Each holds remarks of two words, with commas between them."""
    rare: ps.Label = "ball lightning"
    """One more remark, whose words appear nowhere else."""
    sightings: ps.Count = ps.Field(1, le=10_000)
    """How often that remark is added to the log."""
    glossary: dict[str, ps.Label] = {}
    """How to show a word, such as `rain: {en: rain, zh: 雨}`."""
    unit: ps.Unit = "bits"

    @ps.rule
    def fits_the_grid(self) -> None:
        usual, rare = remarks(self.entries), two_words(self.rare)
        if len(usual) > MOST_REMARKS:
            raise ps.Refusal(f"the entries hold {len(usual)} remarks; the limit is {MOST_REMARKS}")
        if any(word in pair for pair in usual for word in rare):
            raise ps.Refusal("a word of the rare remark is in the entries too; choose another")
        if any(len(set(place)) > MOST_WORDS for place in zip(*usual, rare, strict=True)):
            raise ps.Refusal(f"use at most {MOST_WORDS} first words and {MOST_WORDS} second words")


def compute(params: Params, rng: ps.Generator) -> ps.Result:
    unit, usual, rare = params.unit, remarks(params.entries), two_words(params.rare)
    corpus = usual + [rare] * params.sightings
    counts, n = Counts(corpus), len(corpus)
    seen = sorted(counts.both, key=lambda pair: counts.ratio(*pair), reverse=True)
    pmi = {pair: log(counts.ratio(*pair), unit) for pair in seen}
    weights = [Fraction(counts.both[pair], n) for pair in seen]
    terms = [weight * pmi[pair] for weight, pair in zip(weights, seen, strict=True)]
    information = max(0.0, math.fsum(terms))

    removed = {pair: surprise_removed(pair, corpus, unit) for pair in seen}
    scores = saved(list(pmi.values()), list(removed.values()))
    weighted = saved(terms, [sum(removed[p] for p in corpus if p == pair) / n for pair in seen])
    mean = saved(information, np.mean([removed[pair] for pair in corpus]), tolerance=1e-11)
    shown = {w: params.glossary.get(w, ps.literal(w)) for pair in seen for w in pair}
    name = {pair: phrase(pair, params.glossary) for pair in (*seen, rare)}
    names, together = [name[pair] for pair in seen], [counts.both[pair] for pair in seen]

    result = ps.Result()
    result.add(log=LOG[unit], total=n, remarks=[name[pair] for pair in usual])
    result.add(rare_name=name[rare], together=together)
    result.value("scores", scores, unit=unit, what="the PMI of each pair")
    result.value("terms", weighted, unit=unit)
    result.value("information", mean, unit=unit, what="$I(X; Y)$")
    plain = log(math.prod(counts.ratio(*pair) for pair in seen), unit)
    result.value("unweighted", saved(plain, sum(removed.values())), unit=unit)
    p_y = [Fraction(count, n) for count in counts.second.values()]
    second = cost(weights, [counts.second[y] / n for _, y in seen], unit)
    result.value("h_y", halved(entropy(p_y, unit), second), unit=unit)
    ordinary = [pair for pair in seen if pair != rare]
    commonest = max(ordinary, key=counts.both.__getitem__)
    for role, (x, y) in (("common", commonest), ("bound", ordinary[0]), ("shy", ordinary[-1])):
        met = sum(counts.second[y] for first, _ in corpus if first == x)
        for part, value in {
            "name": name[x, y],
            "x": shown[x],
            "y": shown[y],
            "count": counts.both[x, y],
            "first": counts.first[x],
            "second": counts.second[y],
            "expected": shuffled(counts.expected(x, y), met / n),
        }.items():
            result.value(f"{role}_{part}", value)
        result.value(f"{role}_pmi", saved(pmi[x, y], removed[x, y]), unit=unit)
    if params.sightings:
        alone = saved(surprise(Fraction(params.sightings, n), unit), removed[rare])
        result.value("rare_pmi", alone, unit=unit, what="the PMI of the rare pair")
        result.add(rare_index=seen.index(rare))
    add_vectors(result, usual, shown, unit)

    columns = {"Pair": names, "Count": together, "PMI": scores}
    result.table("scores", columns)
    result.table("terms", columns | {"Weighted": weighted}, total=["Total", n, None, mean])
    result.plot("chance", names=names, counts=together, chance=[counts.expected(*p) for p in seen])
    result.plot(
        "grid",
        firsts=[shown[x] for x in counts.first],
        seconds=[shown[y] for y in counts.second],
        counts=[[counts.both[x, y] for y in counts.second] for x in counts.first],
        scores=[[log(counts.ratio(x, y), unit) for y in counts.second] for x in counts.first],
        darkest=log(10, unit),
    )
    result.plot(
        "mean", names=names, weights=weights, scores=[*pmi.values()], mean=information, unit=unit
    )
    return result
