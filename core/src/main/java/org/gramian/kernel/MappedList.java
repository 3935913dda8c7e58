package org.gramian.kernel;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Function;

/** A view of a function of each item of a list, which is computed whenever it is read. */
final class MappedList<T, F> extends AbstractList<F> {
  private final List<T> items;
  private final Function<T, F> function;

  MappedList(List<T> items, Function<T, F> function) {
    this.items = items;
    this.function = function;
  }

  @Override
  public F get(int index) {
    return function.apply(items.get(index));
  }

  @Override
  public int size() {
    return items.size();
  }
}
