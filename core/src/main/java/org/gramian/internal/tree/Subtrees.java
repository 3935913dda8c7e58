package org.gramian.internal.tree;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.gramian.Tree;
import org.gramian.internal.count.Lexicon;

/**
 * The different subtrees of one tree, children before their parents. One that occurs many times is
 * here once, with its count.
 *
 * @param numbers each subtree's number in the lexicon
 * @param labels the number of each one's root label
 * @param roots that label itself
 * @param children the positions here of each one's children
 */
public record Subtrees(
    int[] numbers, int[] labels, List<String> roots, int[] counts, int[][] children) {
  private static final int[] LEAF = {};

  /** A node whose children are still being visited. */
  private static final class Visit {
    final Tree tree;
    final int[] children;
    int done;

    Visit(Tree tree) {
      this.tree = tree;
      this.children = tree.children().isEmpty() ? LEAF : new int[tree.children().size()];
    }
  }

  public static Subtrees of(Tree tree, Lexicon lexicon) {
    IntArrayList numbers = new IntArrayList();
    IntArrayList labels = new IntArrayList();
    List<String> roots = new ArrayList<>();
    IntArrayList counts = new IntArrayList();
    List<int[]> children = new ArrayList<>();
    IntIntHashMap positions = new IntIntHashMap();
    Deque<Visit> path = new ArrayDeque<>(List.of(new Visit(tree)));
    while (!path.isEmpty()) {
      Visit visit = path.getFirst();
      if (visit.done < visit.children.length) {
        path.push(new Visit(visit.tree.children().get(visit.done)));
        continue;
      }
      int[] key = new int[1 + visit.children.length];
      key[0] = lexicon.number(visit.tree.label());
      for (int k = 1; k < key.length; k++) {
        key[k] = numbers.get(visit.children[k - 1]);
      }
      int number = lexicon.number(key, key.length);
      int position = positions.getOrDefault(number, numbers.size());
      if (position == numbers.size()) {
        positions.put(number, position);
        numbers.add(number);
        labels.add(key[0]);
        roots.add(visit.tree.label());
        counts.add(0);
        children.add(visit.children);
      }
      counts.buffer[position]++;
      path.pop();
      if (!path.isEmpty()) {
        path.getFirst().children[path.getFirst().done++] = position;
      }
    }
    return new Subtrees(
        numbers.toArray(),
        labels.toArray(),
        roots,
        counts.toArray(),
        children.toArray(int[][]::new));
  }

  public int size() {
    return numbers.length;
  }

  /** Returns for each subtree the number of its nodes that are not leaves. */
  public int[] innerNodes() {
    int[] inner = new int[size()];
    for (int subtree = 0; subtree < inner.length; subtree++) {
      inner[subtree] = children[subtree].length > 0 ? 1 : 0;
      for (int child : children[subtree]) {
        inner[subtree] += inner[child];
      }
    }
    return inner;
  }

  /** Numbers each subtree's production: its label with those of its children. */
  int[] productions(Lexicon lexicon) {
    int[] productions = new int[size()];
    for (int subtree = 0; subtree < productions.length; subtree++) {
      int[] key = new int[1 + children[subtree].length];
      key[0] = labels[subtree];
      for (int k = 1; k < key.length; k++) {
        key[k] = labels[children[subtree][k - 1]];
      }
      productions[subtree] = lexicon.number(key, key.length);
    }
    return productions;
  }
}
