package org.gramian.data.internal.cell;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gramian.InputException;
import org.gramian.Tree;
import org.gramian.internal.text.Numbers;

/**
 * Reads a phylogeny's shape and names, without its branch lengths, support values and comments. The
 * order of its children means nothing, so they are sorted.
 */
final class Newick {
  private static final int DEEPEST = 100_000;

  private static final Pattern TOKEN =
      Pattern.compile(
          "\\s++|\\[[^\\]]*+]|'((?:[^']|'')*+)'|:[^(),;\\[]*+|[^(),:;\\['\\s][^(),:;\\[]*+|[(),;]");

  /** A subtree, with the first in the alphabet of the names at its leaves. */
  private record Clade(Tree tree, String first) {}

  private final String text;
  private final Deque<List<Clade>> open = new ArrayDeque<>();
  private List<Clade> children = List.of();
  private String name = "";

  private Newick(String text) {
    this.text = text;
  }

  static Tree parse(String text) {
    return new Newick(text).tree();
  }

  private Tree tree() {
    Matcher token = TOKEN.matcher(text);
    boolean ended = false;
    for (int at = 0; at < text.length(); at = token.end()) {
      if (!token.region(at, text.length()).lookingAt()) {
        throw error(at, "a quote or a comment is never closed. Close it.");
      }
      char first = text.charAt(at);
      if (first == '[' || Character.isWhitespace(first)) {
        continue;
      }
      if (ended) {
        throw error(at, "the tree has ended before this. Give one tree.");
      }
      ended = first == ';';
      read(token, at);
    }
    if (!open.isEmpty()) {
      throw error(text.length() - 1, "a bracket is still open. Balance the brackets.");
    }
    return clade().tree;
  }

  private void read(MatchResult token, int at) {
    switch (text.charAt(at)) {
      case '(' -> {
        if (!name.isEmpty() || !children.isEmpty() || open.size() == DEEPEST) {
          throw error(
              at,
              "no clade can start here. Put commas between clades, and nest them no deeper than "
                  + Numbers.grouped(DEEPEST)
                  + ".");
        }
        open.push(new ArrayList<>());
      }
      case ',', ')' -> {
        if (open.isEmpty()) {
          throw error(at, "no bracket is open. Balance the brackets.");
        }
        open.getFirst().add(clade());
        children = text.charAt(at) == ')' ? open.pop() : List.of();
        name = "";
      }
      case ':', ';' -> {}
      default ->
          name +=
              token.group(1) != null ? token.group(1).replace("''", "'") : token.group().strip();
    }
  }

  private Clade clade() {
    List<Clade> sorted =
        children.stream()
            .sorted(
                Comparator.comparing(Clade::first).thenComparingInt(clade -> clade.tree.hashCode()))
            .toList();
    String label =
        !children.isEmpty() && name.matches("[\\d./eE+-]*\\d") ? "" : name.replace(' ', '_');
    return new Clade(
        Tree.of(label, sorted.stream().map(Clade::tree).toList()),
        sorted.isEmpty() ? label : sorted.get(0).first);
  }

  private InputException error(int at, String message) {
    return new InputException(
        "at character " + (text.codePointCount(0, at) + 1) + " of the Newick tree, " + message);
  }
}
