package org.gramian.internal.text;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Names trees for people: {@code C(C,O)} is a C with the children C and O. The names need no
 * lexicon, so they are the same in any data set. They never decide a kernel's value.
 */
public final class ShapeNames {
  /** A longer name is cut, and ends in a digest of the whole. */
  private static final int LONGEST = 200;

  private static final int KEPT = 100;
  private static final int DIGEST_BYTES = 16;
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_][^\\s(),\\[\\]\"~]*");
  private static final Set<String> BONDS = Set.of("", "-", "=", "#", "$", ":");

  private ShapeNames() {}

  /** Returns a node's label, in quotes if it could be taken for part of a shape. */
  public static String label(String label) {
    if (label.isEmpty()) {
      return "_";
    }
    return PLAIN.matcher(label).matches() && !label.equals("_")
        ? label
        : '"' + label.replace("\"", "\"\"") + '"';
  }

  /** Returns an edge's label as it stands before a node: a bond's sign, or else in brackets. */
  public static String edge(String label) {
    return BONDS.contains(label) ? label : "[" + label(label) + "]";
  }

  public static String joined(String root, Stream<String> children) {
    String name = children.collect(Collectors.joining(",", root + "(", ")"));
    if (name.length() <= LONGEST) {
      return name;
    }
    try {
      byte[] digest =
          MessageDigest.getInstance("SHA-256").digest(name.getBytes(StandardCharsets.UTF_8));
      return name.substring(0, name.offsetByCodePoints(0, KEPT))
          + "..."
          + HexFormat.of().formatHex(digest, 0, DIGEST_BYTES);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java platform has SHA-256", e);
    }
  }
}
