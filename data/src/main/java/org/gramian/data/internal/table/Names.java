package org.gramian.data.internal.table;

import java.text.Normalizer;
import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gramian.internal.run.Lazy;

/** The names of a source's columns, which are found quickly, and whatever their case or spacing. */
public final class Names extends AbstractList<String> {
  private static final int SEVERAL = -1;

  private final List<String> names;
  private final Map<String, Integer> exact = new HashMap<>();
  private final Lazy<Map<String, Integer>> loose = new Lazy<>(this::loosePositions);

  Names(List<String> names) {
    this.names = List.copyOf(names);
    for (int position = 0; position < names.size(); position++) {
      exact.putIfAbsent(names.get(position), position);
    }
  }

  private Map<String, Integer> loosePositions() {
    Map<String, Integer> positions = new HashMap<>();
    for (int position = 0; position < names.size(); position++) {
      positions.merge(folded(names.get(position)), position, (first, second) -> SEVERAL);
    }
    return positions;
  }

  /** Returns what is left of a name without its case, spaces, underscores and hyphens. */
  public static String folded(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[\\s_-]", "");
  }

  /** Returns the position of this name, or else of the only one like it, or -1. */
  int looseIndexOf(String name) {
    int position = indexOf(name);
    return position >= 0 ? position : loose.get().getOrDefault(folded(name), SEVERAL);
  }

  @Override
  public String get(int position) {
    return names.get(position);
  }

  @Override
  public int size() {
    return names.size();
  }

  @Override
  public int indexOf(Object name) {
    return exact.getOrDefault(name, -1);
  }

  @Override
  public boolean contains(Object name) {
    return exact.containsKey(name);
  }
}
