package org.gramian.internal.sequence;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import org.gramian.internal.run.Interrupts;

/**
 * The substrings of one sequence, as the smallest automaton that accepts them. Once it is built,
 * the substrings kernel with any other sequence takes one pass over that sequence.
 */
final class SuffixAutomaton {
  private static final int NONE = -1;

  /** The sum of the weights of all lengths up to each. */
  private final double[] weights;

  // For each state: its longest string's length, the state of the longest suffix that is not its
  // own, how often its strings occur, and its newest edge.
  private final int[] lengths;
  private final int[] links;
  private final int[] counts;
  private final int[] lastEdges;

  /** For each state, the weighted counts of all the suffixes that other states stand for. */
  private final double[] ofShorter;

  // For each edge: its letter, its target, and the edge of the same state before it.
  private final IntArrayList letters = new IntArrayList();
  private final IntArrayList targets = new IntArrayList();
  private final IntArrayList earlierEdges = new IntArrayList();
  private final LongIntHashMap edges;
  private int states;

  SuffixAutomaton(int[] sequence, double[] weights) {
    int most = 2 * sequence.length + 1;
    this.weights = weights;
    lengths = new int[most];
    links = new int[most];
    counts = new int[most];
    lastEdges = new int[most];
    ofShorter = new double[most];
    edges = new LongIntHashMap(2 * most);
    int last = addState(0, NONE);
    for (int place = 0; place < sequence.length; place++) {
      Interrupts.checkAt(place);
      last = extend(last, sequence[place]);
    }
    sumAlongLinks(sequence.length);
  }

  private int addState(int length, int link) {
    lengths[states] = length;
    links[states] = link;
    lastEdges[states] = NONE;
    return states++;
  }

  private int edge(int state, int letter) {
    return edges.getOrDefault((long) letter << 32 | state, NONE);
  }

  private void addEdge(int state, int letter, int target) {
    edges.put((long) letter << 32 | state, letters.size());
    earlierEdges.add(lastEdges[state]);
    lastEdges[state] = letters.size();
    letters.add(letter);
    targets.add(target);
  }

  private int extend(int last, int letter) {
    int whole = addState(lengths[last] + 1, 0);
    counts[whole] = 1;
    int state = last;
    for (; state != NONE && edge(state, letter) == NONE; state = links[state]) {
      addEdge(state, letter, whole);
    }
    if (state != NONE) {
      int target = targets.get(edge(state, letter));
      links[whole] = lengths[target] == lengths[state] + 1 ? target : split(state, letter, target);
    }
    return whole;
  }

  /**
   * Gives the shorter strings of a target, which have just occurred again, a state of their own.
   */
  private int split(int from, int letter, int target) {
    int shorter = addState(lengths[from] + 1, links[target]);
    for (int edge = lastEdges[target]; edge != NONE; edge = earlierEdges.get(edge)) {
      addEdge(shorter, letters.get(edge), targets.get(edge));
    }
    for (int state = from;
        state != NONE && targets.get(edge(state, letter)) == target;
        state = links[state]) {
      targets.set(edge(state, letter), shorter);
    }
    links[target] = shorter;
    return shorter;
  }

  private void sumAlongLinks(int longest) {
    int[] starts = new int[longest + 2];
    for (int state = 0; state < states; state++) {
      starts[lengths[state] + 1]++;
    }
    for (int length = 1; length <= longest; length++) {
      starts[length] += starts[length - 1];
    }
    int[] shortestFirst = new int[states];
    for (int state = 0; state < states; state++) {
      shortestFirst[starts[lengths[state]]++] = state;
    }
    for (int k = states - 1; k > 0; k--) {
      counts[links[shortestFirst[k]]] += counts[shortestFirst[k]];
    }
    for (int k = 1; k < states; k++) {
      int link = links[shortestFirst[k]];
      ofShorter[shortestFirst[k]] = ofSuffixes(link, lengths[link]);
    }
  }

  /** Returns the weighted counts of all the suffixes of a state's string of this length. */
  private double ofSuffixes(int state, int length) {
    return state == 0
        ? 0
        : ofShorter[state] + counts[state] * (weights[length] - weights[lengths[links[state]]]);
  }

  double value(int[] other) {
    Interrupts.check();
    double sum = 0;
    int state = 0;
    int length = 0;
    for (int letter : other) {
      int edge = letter < 0 ? NONE : edge(state, letter);
      while (edge == NONE && state != 0) {
        state = links[state];
        length = lengths[state];
        edge = letter < 0 ? NONE : edge(state, letter);
      }
      if (edge != NONE) {
        state = targets.buffer[edge];
        sum += ofSuffixes(state, ++length);
      }
    }
    return sum;
  }
}
