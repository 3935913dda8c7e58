package org.gramian.internal.tree;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntLongHashMap;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The different subtrees of a panel's trees, by group, with the columns that each occurs in. */
final class Forest {
  /** The start of each group in the high half, and its size in the low half. */
  private final IntLongHashMap groups = new IntLongHashMap();

  /** Where each subtree's links to its children start. */
  final int[] linkStarts;

  /** The group of each link's child, and its place in that group. */
  final int[] childGroups;

  final int[] childPlaces;

  /** Where each subtree's occurrences start. */
  private final int[] occurrenceStarts;

  private final int[] columns;
  private final double[] counts;

  Forest(List<Grouped> trees) {
    long[] keys =
        trees.stream()
            .flatMapToLong(tree -> IntStream.range(0, tree.tree().size()).mapToLong(tree::key))
            .sorted()
            .toArray();
    LongIntHashMap positions = new LongIntHashMap();
    IntArrayList starts = new IntArrayList();
    for (int k = 0; k < keys.length; k++) {
      if (k == 0 || keys[k] != keys[k - 1]) {
        groups.putOrAdd((int) (keys[k] >> 32), (long) starts.size() << 32 | 1, 1);
        positions.put(keys[k], starts.size());
        starts.add(k);
      }
    }
    starts.add(keys.length);
    occurrenceStarts = starts.toArray();
    columns = new int[keys.length];
    counts = new double[keys.length];
    int[][] children = new int[positions.size()][];
    int[] groupOf = new int[positions.size()];
    for (int column = 0; column < trees.size(); column++) {
      Grouped tree = trees.get(column);
      int[] own = new int[tree.tree().size()];
      for (int subtree = 0; subtree < own.length; subtree++) {
        int position = positions.get(tree.key(subtree));
        own[subtree] = position;
        int occurrence = starts.buffer[position]++;
        columns[occurrence] = column;
        counts[occurrence] = tree.tree().counts()[subtree];
        if (children[position] == null) {
          children[position] = tree.tree().children()[subtree].clone();
          Arrays.setAll(children[position], k -> own[children[position][k]]);
          groupOf[position] = tree.groups()[subtree];
        }
      }
    }
    linkStarts = new int[children.length + 1];
    for (int position = 0; position < children.length; position++) {
      linkStarts[position + 1] = linkStarts[position] + children[position].length;
    }
    int[] linked = Arrays.stream(children).flatMapToInt(Arrays::stream).toArray();
    childGroups = Arrays.stream(linked).map(child -> groupOf[child]).toArray();
    childPlaces = Arrays.stream(linked).map(child -> child - start(groupOf[child])).toArray();
  }

  int start(int group) {
    return (int) (groups.get(group) >> 32);
  }

  int size(int group) {
    return (int) groups.get(group);
  }

  /** Adds a multiple of each Δ, from the subtree {@code first} on, wherever that subtree occurs. */
  void addOccurrences(int first, double[] deltas, double factor, double[] sums) {
    for (int k = 0; k < deltas.length; k++) {
      double delta = factor * deltas[k];
      int end = delta == 0 ? 0 : occurrenceStarts[first + k + 1];
      for (int occurrence = occurrenceStarts[first + k]; occurrence < end; occurrence++) {
        sums[columns[occurrence]] += delta * counts[occurrence];
      }
    }
  }
}
