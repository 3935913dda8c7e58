package org.gramian;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable tree with labels and ordered children. It may be of any depth.
 *
 * <pre>{@code
 * Tree phrase = Tree.of("NP", Tree.of("D", Tree.of("a")), Tree.parse("(N dog)"));
 * }</pre>
 */
public final class Tree {
  private final String label;
  private final List<Tree> children;
  private final int nodes;
  private final int hash;

  private Tree(String label, List<Tree> children) {
    this.label = label;
    this.children = children;
    long count = 1;
    for (Tree child : children) {
      count += child.nodes;
    }
    if (count > Integer.MAX_VALUE) {
      throw new InputException("a tree may have 2,147,483,647 nodes at most. Split it.");
    }
    this.nodes = (int) count;
    this.hash = 61 * children.hashCode() + label.hashCode();
  }

  /** Returns a node with these children, or without any a leaf. */
  public static Tree of(String label, Tree... children) {
    return new Tree(label, List.of(children));
  }

  /** Returns the same from a list. */
  public static Tree of(String label, List<Tree> children) {
    return new Tree(label, List.copyOf(children));
  }

  /**
   * Reads a tree in brackets. A label runs up to the next bracket or space, and a leaf needs no
   * brackets of its own: {@code (N dog)} and {@code (N(dog))} are the same tree.
   *
   * @throws InputException if it is malformed, with the position of the mistake
   */
  public static Tree parse(String brackets) {
    return TreeParser.parse(brackets);
  }

  /** Returns the root's label. */
  public String label() {
    return label;
  }

  /** Returns the root's children, in order. */
  public List<Tree> children() {
    return children;
  }

  /** Returns the number of nodes, leaves included. */
  public int nodes() {
    return nodes;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Tree tree)) {
      return false;
    }
    Deque<Tree> pairs = new ArrayDeque<>(List.of(this, tree));
    while (!pairs.isEmpty()) {
      Tree mine = pairs.pop();
      Tree theirs = pairs.pop();
      if (mine.hash != theirs.hash
          || !mine.label.equals(theirs.label)
          || mine.children.size() != theirs.children.size()) {
        return false;
      }
      for (int k = 0; k < mine.children.size(); k++) {
        pairs.push(mine.children.get(k));
        pairs.push(theirs.children.get(k));
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** Returns the tree in brackets, which parse back unless a label has a bracket or a space. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("(").append(label);
    Deque<Iterator<Tree>> open = new ArrayDeque<>(List.of(children.iterator()));
    while (!open.isEmpty()) {
      if (open.getFirst().hasNext()) {
        Tree child = open.getFirst().next();
        text.append('(').append(child.label);
        open.push(child.children.iterator());
      } else {
        text.append(')');
        open.pop();
      }
    }
    return text.toString();
  }
}
