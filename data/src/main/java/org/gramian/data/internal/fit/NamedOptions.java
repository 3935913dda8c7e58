package org.gramian.data.internal.fit;

import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.gramian.InputException;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Labels;
import org.gramian.data.internal.schema.Schema;
import org.gramian.internal.option.ClassWeights;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.text.Text;
import org.gramian.internal.train.Classes;

/** Finds the classes that the user's options name. */
record NamedOptions(Options options, Schema schema, Labels known) {
  /** Returns the positive one of two classes, given the rows of each. */
  Optional<Label> positive(ToLongFunction<Label> rows) {
    if (known.size() != 2) {
      return Optional.empty();
    }
    return Optional.of(
        options
            .given(Option.POSITIVE)
            .or(() -> schema.firstClass().flatMap(first -> NamedClasses.positive(first, known)))
            .map(name -> known.named(name.toString()))
            .orElseGet(
                () ->
                    known.get(
                        options.has(Recipe.LATER_IS_POSITIVE)
                            ? 1
                            : Classes.usualPositive(
                                known,
                                rows.applyAsLong(known.get(0)),
                                rows.applyAsLong(known.get(1))))));
  }

  /**
   * Returns the options with each class as the data has it. It leaves out the weights of rare ones
   * that a fold lacks.
   */
  Options spelt(Supplier<Optional<Label>> positive, Collection<Label> labels) {
    Options spelt =
        options
            .given(Option.POSITIVE)
            .map(name -> known.named(name.toString()))
            .or(positive)
            .map(label -> options.with(Option.POSITIVE, label))
            .orElse(options);
    Map<Label, Double> weights = new TreeMap<>();
    options
        .get(Option.CLASS_WEIGHT)
        .named()
        .forEach(
            (name, weight) -> {
              if (weights.put(known.named(name.toString()), weight) != null) {
                throw new InputException(
                    "class " + Text.quoted(name) + " has two weights. Keep one.");
              }
            });
    if (weights.isEmpty()) {
      return spelt;
    }
    Set<Label> present = new HashSet<>(labels);
    weights.keySet().removeIf(label -> known.contains(label) && !present.contains(label));
    return spelt.with(Option.CLASS_WEIGHT, ClassWeights.of(weights));
  }
}
