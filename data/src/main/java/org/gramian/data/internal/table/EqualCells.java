package org.gramian.data.internal.table;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Some rows, sorted into kinds by one cell, so that its text is made once for each kind. */
public final class EqualCells {
  private final List<Row> firsts = new ArrayList<>();
  private final IntArrayList sizes = new IntArrayList();
  private final int[] kindOf;

  /** Rows of different tables are never of one kind. */
  public EqualCells(List<Row> rows, int column) {
    kindOf = new int[rows.size()];
    LongIntHashMap[] byForm = new LongIntHashMap[Column.STRUCTURE + 1];
    int place = 0;
    Table last = null;
    for (Row row : rows) {
      if (!row.table().equals(last)) {
        last = row.table();
        Arrays.setAll(byForm, form -> new LongIntHashMap());
      }
      Column cells = row.table().column(column);
      LongIntHashMap known = byForm[cells.forms()[row.position()]];
      long cell = Double.doubleToRawLongBits(cells.cells().get(row.position()));
      int kind = known.getOrDefault(cell, firsts.size());
      if (kind == firsts.size()) {
        known.put(cell, kind);
        firsts.add(row);
        sizes.add(0);
      }
      sizes.buffer[kind]++;
      kindOf[place++] = kind;
    }
  }

  /** Returns a function of each row, which it takes of the first of each kind. */
  public <V> List<V> map(Function<Row, V> function) {
    List<V> ofKinds = firsts.stream().map(function).toList();
    List<V> values = new ArrayList<>(kindOf.length);
    for (int kind : kindOf) {
      values.add(ofKinds.get(kind));
    }
    return Collections.unmodifiableList(values);
  }

  /** Returns how many rows have each value of such a function. */
  public <V> Map<V, Integer> count(Function<Row, V> function) {
    Map<V, Integer> counts = new HashMap<>();
    for (int kind = 0; kind < firsts.size(); kind++) {
      counts.merge(function.apply(firsts.get(kind)), sizes.get(kind), Integer::sum);
    }
    return counts;
  }
}
