package org.gramian.data.internal.language;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.gramian.data.Arguments;
import org.gramian.internal.covariance.Slot;

/**
 * A kernel's tree, in which what was left out stands for parameters to learn.
 *
 * @param node has the usual values in their place
 * @param slots by the names of the node's own open numbers
 */
record OpenNode(
    Node node, Map<String, Slot> slots, Optional<ColumnScales> scales, List<OpenNode> operands) {
  /** Returns every parameter in it or below. */
  Stream<Slot> all() {
    return Stream.of(
            slots.values().stream(),
            scales.stream().flatMap(own -> own.slots().stream()),
            operands.stream().flatMap(OpenNode::all))
        .flatMap(some -> some)
        .distinct();
  }

  Slot slot(String name) {
    return slots.getOrDefault(name, Slot.fixed(node.arguments().number(name)));
  }

  Node at(double[] parameters) {
    Arguments given = node.arguments();
    for (Map.Entry<String, Slot> slot : slots.entrySet()) {
      given = given.with(slot.getKey(), slot.getValue().in(parameters));
    }
    if (scales.isPresent()) {
      given = given.with(MetricType.SCALES, scales.get().text(parameters));
    }
    return node.with(given).with(operands.stream().map(part -> part.at(parameters)).toList());
  }
}
