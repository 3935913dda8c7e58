package org.gramian.data.internal.table;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.io.Decimals;
import org.gramian.internal.text.Text;

/** Finds names that a person would take for the same. */
final class LookAlikes {
  private LookAlikes() {}

  static Optional<String> among(Stream<String> names) {
    return names
        .distinct()
        .filter(name -> !Decimals.isNumber(name) && !Cells.isMissing(name))
        .sorted()
        .collect(Collectors.groupingBy(LookAlikes::essence, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .filter(alike -> alike.size() > 1)
        .findFirst()
        .map(Text::listed);
  }

  private static String essence(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("\\s|\\.$", "");
  }
}
