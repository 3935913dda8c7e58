"""What a model tells of itself. `pandas.DataFrame` takes a list of any of these records."""

import html
import os
from dataclasses import dataclass, field

from gramian._calls import call
from gramian._jvm import Java, java, path_of


@dataclass(frozen=True)
class Contribution:
    """One term of a score.

    Attributes:
        feature: A column, a letter, a node's label or a feature; empty for a part as a whole.
        cell: What the row has in that column.
        place: The letter's or the node's, from 1.
        part: The kernel that the term belongs to.
        error: The standard error of a value that is sampled, and otherwise zero.
    """

    feature: str
    value: float
    cell: str
    place: int | None
    part: str
    error: float


@dataclass(frozen=True)
class Influence:
    """One training example's term of a score. The example is its id, or its row from 1."""

    example: str
    target: str
    similarity: float
    value: float


@dataclass(frozen=True)
class Reasons:
    """Why one row got its prediction. The bias and the contributions add up to the score.

    Attributes:
        row: Its position, from 0.
        label: The class that the score speaks for; empty in a regression.
    """

    row: int
    label: str
    score: float
    bias: float
    contributions: list[Contribution]
    influences: list[Influence]


@dataclass(frozen=True)
class Weight:
    """A feature's weight in the score of a class. One that is not exact is an estimate."""

    feature: str
    weight: float
    label: str
    part: str
    exact: bool


@dataclass(frozen=True)
class Importance:
    """What shuffling a column does: the mean change in the scores, and the loss in accuracy."""

    column: str
    change: float
    loss: float | None


@dataclass(frozen=True)
class Trial:
    """One setting that a search tried, and its score on held-out rows."""

    setting: str
    C: float | None
    score: float


@dataclass(frozen=True)
class Report:
    """One HTML page on a model, which needs no network. A notebook shows it."""

    html: str = field(repr=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the page all at once. It refuses to replace a model."""
        page = self.html.encode()
        output = "data.internal.output.Output"
        call(lambda _: java(output).RESULT.write(path_of(path), lambda out: out.write(page)))

    def _repr_html_(self) -> str:
        # In a frame of its own, the page's styles and the notebook's stay apart.
        return (
            f'<iframe title="Gramian report" sandbox srcdoc="{html.escape(self.html)}" '
            'style="width: 100%; height: 800px; border: 0"></iframe>'
        )


def reasons_of(given: Java) -> Reasons:
    return Reasons(
        int(given.row()) - 1,
        str(given.label()),
        float(given.score()),
        float(given.bias()),
        [_contribution(one) for one in given.contributions()],
        [
            Influence(
                str(one.example()), str(one.target()), float(one.similarity()), float(one.value())
            )
            for one in given.influences()
        ],
    )


def _contribution(given: Java) -> Contribution:
    return Contribution(
        str(given.feature()),
        float(given.value()),
        str(given.cell()),
        int(given.place().getAsInt()) if given.place().isPresent() else None,
        str(given.part()),
        float(given.error()),
    )


def weight_of(given: Java) -> Weight:
    return Weight(
        str(given.feature()),
        float(given.weight()),
        str(given.label()),
        str(given.part()),
        bool(given.exact()),
    )


def importance_of(given: Java) -> Importance:
    loss = float(given.loss().getAsDouble()) if given.loss().isPresent() else None
    return Importance(str(given.column()), float(given.change()), loss)


def trial_of(given: Java) -> Trial:
    cost = str(given.c())
    return Trial(str(given.setting()), float(cost) if cost else None, float(given.score()))
