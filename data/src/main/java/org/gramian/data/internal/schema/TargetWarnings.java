package org.gramian.data.internal.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.gramian.data.Learner;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** Points out what in the classes ruins models. Each warning names its remedy. */
public final class TargetWarnings {
  private static final double RARE = 0.1;

  private TargetWarnings() {}

  /** Takes the learner if there is a target, and whether to speak of classes that are uneven. */
  public static List<String> of(Schema schema, Optional<Learner> learner, boolean unweighted) {
    if (learner.filter(Learner::classifies).isEmpty()) {
      return List.of();
    }
    Column target = schema.target();
    Map<Label, Long> sizes =
        target.labels(schema.rows()).stream()
            .collect(Collectors.groupingBy(label -> label, HashMap::new, Collectors.counting()));
    int rows = schema.rows().size();
    if (sizes.size() >= 10 && 2 * sizes.size() > rows) {
      return List.of(
          "Warning: the target "
              + Text.quoted(target.name())
              + " has "
              + Numbers.grouped(sizes.size())
              + " classes in "
              + Numbers.grouped(rows)
              + " rows, too few of each to learn from. Check --target.");
    }
    List<String> warnings = new ArrayList<>();
    LookAlikes.among(sizes.keySet().stream().map(Label::toString))
        .ifPresent(
            names ->
                warnings.add(
                    "Warning: the classes "
                        + names
                        + " differ only in case, spaces or a final stop, and count as different. Spell them alike."));
    Map.Entry<Label, Long> rarest =
        Collections.min(new TreeMap<>(sizes).entrySet(), Map.Entry.comparingByValue());
    if (unweighted
        && (double) rarest.getValue() < RARE * (double) Collections.max(sizes.values())) {
      warnings.add(
          "Warning: class "
              + Text.quoted(rarest.getKey())
              + " has only "
              + Numbers.rounded(100.0 * (double) rarest.getValue() / rows, 2)
              + "% of the rows, so ignoring it gives a high accuracy. Judge by --metric auc or balanced_accuracy, and try --class-weight balanced.");
    }
    return warnings;
  }
}
