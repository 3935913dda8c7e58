package org.gramian.data.internal.cell;

import java.util.regex.Pattern;
import org.gramian.Tree;

/** Reads a tree in brackets or in Newick's notation. */
public final class TreeNotation {
  private static final Pattern QUOTED_OR_COMMENT =
      Pattern.compile("(?<=[(,)])\\s*'(?:[^']|'')*+'|\\[[^\\]]*+]");

  /** In brackets, a child follows a label or a sibling. In Newick's notation it follows a comma. */
  private static final Pattern CHILD_AFTER_LABEL = Pattern.compile("[^(,\\s]\\s*+\\(");

  /**
   * One node over words, as in {@code (NUM 1,000)} or {@code (, ,)}, has words with just a space
   * between.
   */
  private static final Pattern FLAT = Pattern.compile("[(\\s]++[^()]*+[)\\s]++");

  private static final Pattern SPACED =
      Pattern.compile("[^\\s(),:]\\s++[^\\s(),:]|\\(\\s*+,\\s++,\\s*+\\)");

  private TreeNotation() {}

  public static Tree parse(String text) {
    if (isNewick(text)) {
      return Newick.parse(text);
    }
    // The Penn Treebank puts one more pair of brackets around a sentence.
    Tree tree = Tree.parse(text);
    return tree.label().isEmpty() && tree.children().size() == 1 ? tree.children().get(0) : tree;
  }

  /** Says whether a text has a tree's outline, though it may be malformed within. */
  public static boolean resembles(String text) {
    return text.startsWith("(")
        && (text.endsWith(")")
            ? text.indexOf('(', 1) > 0
            : text.endsWith(";") && text.contains(")") && text.contains(","));
  }

  private static boolean isNewick(String text) {
    if (text.stripTrailing().endsWith(";")) {
      return true;
    }
    if (!text.contains(",")) {
      return false;
    }
    String bare = QUOTED_OR_COMMENT.matcher(text).replaceAll("");
    return !CHILD_AFTER_LABEL.matcher(bare).find()
        && !(FLAT.matcher(bare).matches() && SPACED.matcher(bare).find());
  }
}
