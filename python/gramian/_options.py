"""The command line's options as parameters, and Java's trainer for them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeAlias

from gramian import _jvm
from gramian._graphs import Labelling
from gramian._jvm import Java, java
from gramian._labels import text_of
from gramian._sources import Rows

Candidates: TypeAlias = float | str | Sequence[float] | None

_SWITCHES = ("probability", "average")
_SPLITS = ("stratified", "forward", "scaffold", "interleaved")
_TYPES = ("number", "category", "text", "sequence", "tree", "molecule", "vector")


def reads_matrix(kernel: object) -> bool:
    return isinstance(kernel, str) and bool(re.search(r"\bprecomputed\s*(\(|$)", kernel))


def reads_edge_labels(kernel: str | None) -> bool:
    return bool(re.search(r"\bedge_(histogram|labels\s*=\s*true)", kernel or ""))


@dataclass(kw_only=True, eq=False, repr=False)
class Options:
    """Each has the name, the meaning and the default of the command line's flag."""

    kernel: str | None = None
    learner: str | None = None
    C: Candidates = None
    nu: Candidates = None
    scale: str | None = None
    tolerance: float | None = None
    approximate: int | None = None
    coverage: float | None = None
    warm_start: bool = False
    tune: bool = False
    metric: str | None = None
    folds: int = 5
    split: str | None = None
    seed: int = 0
    types: Mapping[Any, str] | None = None
    ignore: Iterable[str | int] | None = None
    id: str | int | None = None
    group: str | int | None = None
    skip_bad_rows: bool = False
    node_attribute: str | None = None
    edge_attribute: str | None = None
    node_numbers: Sequence[str] | None = None
    threads: int | None = None
    memory: str | None = None
    time_limit: float | str | None = None
    verbose: bool = False

    _flags: ClassVar[tuple[str, ...]] = (
        "kernel",
        "learner",
        "C",
        "nu",
        "scale",
        "tolerance",
        "approximate",
        "coverage",
    )
    """The parameters that `Trainer.set` takes."""

    def _texts(self) -> dict[str, str]:
        given = {name: getattr(self, name) for name in self._flags}
        return {
            name.replace("_", "-"): _text(value)
            for name, value in given.items()
            if (value if name in _SWITCHES else value is not None)
            and not isinstance(value, Mapping)
        }

    def _trainer(self, listener: Java) -> tuple[Java, Java]:
        """Returns the trainer, and the search if there is to be one."""
        trainer = java("pipeline.Trainer").defaults().seed(int(self.seed or 0))
        trainer = trainer.resources(self._resources(listener, self.time_limit))
        search = java("pipeline.Search").over(self._split()) if self.tune else None
        for flag, text in self._texts().items():
            if not java("data.internal.frontend.FrontEnd").listsCandidates(text):
                trainer = trainer.set(flag, text)
            elif search is None:
                raise ValueError(f"{flag} lists candidates. Pass tune=True, or give one value.")
            else:
                search = search.set(flag, text)
        if self.metric is not None:
            if search is None:
                raise ValueError("metric is what a search judges by. Pass tune=True too.")
            search = search.metric(self.metric)
        return trainer, search

    def _split(self) -> Java:
        splits, folds = java("pipeline.Split"), int(self.folds)
        name = "usual" if self.split is None else _chosen("split", self.split, _SPLITS)
        seed = [] if name in ("forward", "interleaved") else [int(self.seed or 0)]
        return getattr(splits, name)(folds, *seed)

    def _resources(self, listener: Java, time_limit: float | str | None = None) -> Java:
        units = java("internal.setting.Units")
        resources = java("Resources").defaults().listener(listener)
        if self.threads is not None:
            resources = resources.threads(int(self.threads))
        if self.memory is not None:
            resources = resources.memory(units.bytes("memory", str(self.memory)))
        elif _jvm.share_of_cores() < 1:
            # Workers that run side by side cannot each take half of the heap's limit.
            heap = java("java.lang.Runtime").getRuntime().maxMemory()
            resources = resources.memory(int(_jvm.share_of_cores() * heap / 2))
        if time_limit is not None:
            resources = resources.timeLimit(units.duration("time_limit", str(time_limit)))
        return resources

    def _labelling(self) -> Labelling:
        node, edge = (
            None if name is None else str(name)
            for name in (self.node_attribute, self.edge_attribute)
        )
        numbers = None if self.node_numbers is None else list(map(str, _listed(self.node_numbers)))
        return Labelling(node, edge, numbers)

    def _with_roles(self, source: Java, rows: Rows) -> Java:
        categories = dict.fromkeys(rows.table.categories if rows.table else [], "category")
        for column, kind in [*categories.items(), *(self.types or {}).items()]:
            constant = java("data.ColumnType").valueOf(_chosen("a type", kind, _TYPES).upper())
            source = source.type(rows.name_of(column), constant)
        for column in [] if self.ignore is None else _listed(self.ignore):
            source = source.ignore(rows.name_of(column))
        source = source if self.id is None else source.id(rows.name_of(self.id))
        source = source if self.group is None else source.group(rows.name_of(self.group))
        return source.skipBadRows() if self.skip_bad_rows else source


def _text(value: Any) -> str:
    if isinstance(value, Iterable) and not isinstance(value, str):
        return "{" + ", ".join(map(text_of, value)) + "}"
    return text_of(value)


def _listed(names: Any) -> list[Any]:
    return list(names) if isinstance(names, Iterable) and not isinstance(names, str) else [names]


def _chosen(subject: str, word: str, words: Sequence[str]) -> str:
    if word not in words:
        raise ValueError(f"{subject} must be one of {', '.join(words)}, not {word!r}.")
    return word
