package org.gramian.data.internal.language;

import java.util.List;
import java.util.stream.Stream;

/** Gives each term of a kernel that has no weight written an open one. */
final class TermWeights {
  private TermWeights() {}

  /** The kernel as a whole is a term too. */
  static Node opened(Node term) {
    if (term.is(Rule.SUM)) {
      return term.with(term.operands().stream().map(TermWeights::opened).toList());
    }
    if (isWritten(term)) {
      return covered(term);
    }
    Node inner = within(term);
    return factors(term).anyMatch(factor -> factor.is(Rule.SUM) || factor.is(Rule.CONSTANT))
        ? inner
        : Node.of(Rule.WEIGHT, List.of(inner));
  }

  private static Stream<Node> factors(Node term) {
    return term.is(Rule.PRODUCT)
        ? term.operands().stream().flatMap(TermWeights::factors)
        : Stream.of(term);
  }

  private static boolean isWritten(Node term) {
    return factors(term)
        .anyMatch(
            factor ->
                factor.arguments().has("value")
                    && (factor.is(Rule.WEIGHT) || factor.is(Rule.CONSTANT)));
  }

  /** A written weight holds for all the terms that it multiplies. */
  private static Node covered(Node node) {
    return node.type().isEmpty() && Rule.of(node.name()).isInfix()
        ? node.with(node.operands().stream().map(TermWeights::covered).toList())
        : within(node);
  }

  /** Opens the terms of any sums below a node. */
  private static Node within(Node node) {
    return node.type().isPresent()
        ? node
        : node.with(
            node.operands().stream()
                .map(part -> part.is(Rule.SUM) ? opened(part) : within(part))
                .toList());
  }
}
