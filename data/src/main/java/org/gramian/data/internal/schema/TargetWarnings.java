package org.gramian.data.internal.schema;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.Learner;
import org.gramian.data.internal.io.Remarks;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** Points out what in the classes ruins models. Each warning names its remedy. */
public final class TargetWarnings {
  private static final double RARE = 0.1;
  private static final int MANY_CLASSES = 10;

  private TargetWarnings() {}

  /** Refuses a target that is more like an id than like classes. */
  public static void refuseTooManyClasses(Schema schema) {
    Target target = schema.target();
    int classes = target.classes().size();
    if (classes >= MANY_CLASSES && 2 * classes > schema.rows().size()) {
      throw new InputException(
          Message.of(
              schema.header().source()
                  + ": the target "
                  + Text.quoted(target.name())
                  + " has "
                  + Numbers.grouped(classes)
                  + " classes in "
                  + Numbers.grouped(schema.rows().size())
                  + " rows, too few of each to learn from. Check ",
              Remedies.TARGET,
              ", or pass ",
              Remedies.with(Remedies.LEARNER, Learner.SVC),
              " if they are meant."));
    }
  }

  /** Takes the schema of a classifier, and whether to speak of classes that are uneven. */
  public static List<Message> of(Schema schema, boolean unweighted) {
    Target target = schema.target();
    return of(
        target.name(),
        target.sizes(schema.rows()),
        Optional.of(target)
            .filter(own -> !schema.isDeclaredCategory(own.name()))
            .map(own -> Target.spellings(own.column(), schema.rows())),
        unweighted);
  }

  /** Takes the rows of each class, and how they were spelt unless each spelling is a class. */
  public static List<Message> of(
      String target, Map<Label, Integer> sizes, Optional<Spellings> spellings, boolean unweighted) {
    Remarks remarks = new Remarks();
    spellings.ifPresent(own -> own.noteCases(target, "class", remarks));
    Map.Entry<Label, Integer> rarest =
        Collections.min(new TreeMap<>(sizes).entrySet(), Map.Entry.comparingByValue());
    if (unweighted
        && (double) rarest.getValue() < RARE * (double) Collections.max(sizes.values())) {
      remarks.note(
          "Warning: class "
              + Text.quoted(rarest.getKey())
              + " has only "
              + Numbers.rounded(
                  100.0
                      * (double) rarest.getValue()
                      / sizes.values().stream().mapToDouble(size -> size).sum(),
                  2)
              + "% of the rows, so ignoring it gives a high accuracy. Judge by ",
          Remedies.with(Remedies.METRIC, "auc"),
          " or balanced_accuracy, and try ",
          Remedies.BALANCED,
          ".");
    }
    return remarks.messages();
  }
}
