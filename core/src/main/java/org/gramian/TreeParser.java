package org.gramian;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.gramian.internal.text.Numbers;

/** Reads a tree in brackets, with a stack of its own so that depth does not matter. */
final class TreeParser {
  private static final int DEEPEST = 100_000;

  private final String text;
  private int position;

  /** A node whose closing bracket is still to come. */
  private record Open(String label, int position, List<Tree> children) {}

  private TreeParser(String text) {
    this.text = text;
  }

  static Tree parse(String text) {
    TreeParser parser = new TreeParser(text);
    if (!parser.skipSpace() || text.charAt(parser.position) != '(') {
      throw parser.error(
          parser.position, "a tree must start with \"(\". Write it like (S (NP we) (VP run)).");
    }
    Tree tree = parser.tree();
    if (parser.skipSpace()) {
      throw parser.error(
          parser.position,
          "the tree has ended before this. Balance the brackets, and give one tree.");
    }
    return tree;
  }

  private Tree tree() {
    Deque<Open> open = new ArrayDeque<>();
    while (skipSpace()) {
      char next = text.charAt(position);
      if (next == '(') {
        if (open.size() == DEEPEST) {
          throw error(
              position,
              "the tree is nested deeper than the limit of "
                  + Numbers.grouped(DEEPEST)
                  + ". Check that its brackets close.");
        }
        int bracket = position++;
        skipSpace();
        open.push(new Open(label(), bracket, new ArrayList<>()));
      } else if (next == ')') {
        position++;
        Open closed = open.pop();
        Tree tree = Tree.of(closed.label, closed.children);
        if (open.isEmpty()) {
          return tree;
        }
        open.getFirst().children.add(tree);
      } else {
        open.getFirst().children.add(Tree.of(label()));
      }
    }
    throw error(open.getFirst().position, "this bracket is never closed. Balance the brackets.");
  }

  private String label() {
    int start = position;
    while (position < text.length()
        && text.charAt(position) != '('
        && text.charAt(position) != ')'
        && !Character.isWhitespace(text.charAt(position))) {
      position++;
    }
    return text.substring(start, position);
  }

  /** Says whether anything follows the space. */
  private boolean skipSpace() {
    while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
      position++;
    }
    return position < text.length();
  }

  private InputException error(int at, String message) {
    return new InputException("at character " + (text.codePointCount(0, at) + 1) + ", " + message);
  }
}
