package org.gramian.data.internal.fit;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.gramian.data.internal.schema.Label;
import org.gramian.internal.train.Classes;

/** Finds the positive one of two classes that each have their own file. */
final class NamedClasses {
  private static final Pattern POSITIVE = Pattern.compile("(?i)pos(itives?)?");
  private static final Pattern NEGATIVE = Pattern.compile("(?i)0|-1|false|no|neg(atives?)?");

  private NamedClasses() {}

  /** Returns the one that was named first, unless their names say otherwise. */
  static Optional<String> positive(String first, List<Label> classes) {
    return classes.stream()
        .map(Label::toString)
        .max(Comparator.comparingInt(NamedClasses::sign).thenComparing(name -> name.equals(first)));
  }

  private static int sign(String name) {
    return Classes.isAffirmative(name) || POSITIVE.matcher(name).matches()
        ? 1
        : NEGATIVE.matcher(name).matches() ? -1 : 0;
  }
}
