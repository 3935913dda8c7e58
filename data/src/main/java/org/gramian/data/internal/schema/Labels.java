package org.gramian.data.internal.schema;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.gramian.internal.run.Lazy;

/** The classes or categories that a model knows, found by their own spelling or by one like it. */
public final class Labels extends AbstractList<Label> implements RandomAccess {
  private static final int SEVERAL = -1;

  private final List<Label> labels;
  private final Map<String, Integer> exact = new HashMap<>();
  private final Lazy<Map<String, Integer>> alike = new Lazy<>(this::byEssence);

  public Labels(List<Label> labels) {
    this.labels = List.copyOf(labels);
    labels.forEach(label -> exact.putIfAbsent(label.toString(), exact.size()));
  }

  private Map<String, Integer> byEssence() {
    Map<String, Integer> positions = new HashMap<>();
    for (int position = 0; position < labels.size(); position++) {
      positions.merge(labels.get(position).essence(), position, (first, second) -> SEVERAL);
    }
    return positions;
  }

  /** Returns the position of the label with just this text, or -1. */
  public int exactly(String text) {
    return exact.getOrDefault(text, -1);
  }

  /** Returns the position of this label, or else of the only one like it, or -1. */
  public int like(Label label) {
    int position = exactly(label.toString());
    return position >= 0 ? position : alike.get().getOrDefault(label.essence(), SEVERAL);
  }

  /** Returns the class that a name stands for, or else a new one of that name. */
  public Label named(String name) {
    int position = exactly(name);
    position = position >= 0 ? position : like(Label.of(name.strip()));
    return position >= 0 ? labels.get(position) : Label.of(name);
  }

  @Override
  public Label get(int position) {
    return labels.get(position);
  }

  @Override
  public int size() {
    return labels.size();
  }
}
