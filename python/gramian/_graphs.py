"""Turns NetworkX's graphs into Gramian's, by the rules for GraphML."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from gramian._jvm import Java, java
from gramian._vectors import doubles, ints, strings

Attributes = Mapping[Any, Any]


def is_graph(cell: object) -> bool:
    # This spares the import of NetworkX, which need not be installed.
    return hasattr(cell, "__networkx_backend__")


@dataclass(frozen=True)
class Labelling:
    """The attributes of graphs that a model reads. None leaves one open."""

    node: str | None
    edge: str | None
    numbers: Sequence[str] | None

    def settled(self, graphs: list[Any]) -> "Labelling":
        """Takes `label`, or else the only attribute that is no fraction, and all the fractions."""
        nodes, edges = _attributes(graphs)
        for name in self.numbers or []:
            _require(name, nodes, "node", "node_numbers")
        discrete = [name for name in nodes if not nodes[name] and name not in (self.numbers or [])]
        node = _label(self.node, nodes, discrete, "node")
        if node is None and discrete:
            raise ValueError(
                f"the nodes have the attributes {', '.join(nodes)}. "
                "Name the one that labels them with node_attribute."
            )
        fractions = [name for name in nodes if nodes[name] and name != node]
        return Labelling(
            node,
            _label(self.edge, edges, [name for name in edges if not edges[name]], "edge"),
            sorted(fractions if self.numbers is None else self.numbers),
        )

    def for_new(self, graphs: list[Any]) -> "Labelling":
        """Checks a model's attributes. Where it names none, only one called `label` counts."""
        nodes, edges = _attributes(graphs)
        for name in self.numbers or []:
            _require(name, nodes, "node", "node_numbers")
        return Labelling(
            _label(self.node, nodes, [], "node"), _label(self.edge, edges, [], "edge"), self.numbers
        )

    def require_edge_labels(self, graphs: list[Any]) -> None:
        """Refuses edges that have attributes, of which none is their label."""
        if self.edge is None and any(data for one in graphs for *_, data in one.edges(data=True)):
            raise ValueError(
                "the kernel reads the labels of edges. Name their attribute with edge_attribute."
            )

    def named_in(self, source: Java) -> Java:
        """Returns the data source with these names, so that a model remembers them."""
        source = source if self.node is None else source.nodeAttribute(self.node)
        source = source if self.edge is None else source.edgeAttribute(self.edge)
        return source.nodeNumbers(strings(list(self.numbers or [])))

    def convert(self, graph: Any) -> Java:
        """Edges have no direction: those between two nodes are one, with all their labels."""
        positions = {node: position for position, node in enumerate(graph.nodes)}
        edges: dict[tuple[int, int], set[str]] = {}
        for start, end, data in graph.edges(data=True):
            low, high = sorted((positions[start], positions[end]))
            if low != high:
                edges.setdefault((low, high), set()).add(_text(_by_name(data), self.edge))
        nodes = [_by_name(data) for data in graph.nodes.values()]
        numbers = [_numbers(nodes, name) for name in self.numbers or []]
        return java("python.Graphs").of(
            strings([_text(data, self.node) for data in nodes]),
            doubles(np.hstack(numbers) if numbers else []),
            ints([node for ends in edges for node in ends]),
            strings(["|".join(sorted(labels)) for labels in edges.values()]),
        )


def _attributes(graphs: list[Any]) -> tuple[dict[str, bool], dict[str, bool]]:
    """Returns those of the nodes and those of the edges."""
    return (
        _are_fractions(data for graph in graphs for data in graph.nodes.values()),
        _are_fractions(data for graph in graphs for *_, data in graph.edges(data=True)),
    )


def _are_fractions(elements: Iterable[Attributes]) -> dict[str, bool]:
    """Says of each attribute whether it holds real numbers, and so cannot be a label."""
    kinds = {(str(name), type(value)) for data in elements for name, value in data.items()}
    real = {
        name
        for name, kind in kinds
        if issubclass(kind, float | np.floating | list | tuple | np.ndarray)
    }
    text = {name for name, kind in kinds if issubclass(kind, str)}
    return {name: name in real - text for name in sorted({name for name, _ in kinds})}


def _label(
    named: str | None, known: dict[str, bool], discrete: list[str], element: str
) -> str | None:
    if named is not None:
        _require(named, known, element, f"{element}_attribute")
        return named
    called_label = [name for name in known if name.lower() == "label"]
    return called_label[0] if called_label else discrete[0] if len(discrete) == 1 else None


def _require(name: str, known: dict[str, bool], element: str, parameter: str) -> None:
    # Graphs without edges have no attributes on them either.
    if name not in known and (known or element == "node"):
        raise ValueError(
            f"no {element} has the attribute {name!r} ({parameter}). "
            f"Theirs are: {', '.join(known) or 'none'}."
        )


def _by_name(data: Attributes) -> Attributes:
    return {str(name): value for name, value in data.items()}


def _text(data: Attributes, name: str | None) -> str:
    return "" if data.get(name) is None else str(data[name])


def _numbers(nodes: list[Attributes], name: str) -> Any:
    """Returns a row for each node, with NaN where it lacks the attribute."""
    given = [np.ravel(data[name]) for data in nodes if data.get(name) is not None]
    rows = np.full((len(nodes), len(given[0]) if given else 1), np.nan)
    if given:
        rows[[data.get(name) is not None for data in nodes]] = np.stack(given)
    return rows
