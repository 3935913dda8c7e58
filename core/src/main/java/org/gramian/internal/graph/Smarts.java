package org.gramian.internal.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.Graph;

/**
 * Writes what a colour stands for in a molecule: the atoms within so many bonds of some centres.
 */
public final class Smarts {
  /** An atom of these that is known by its element alone may be aromatic or not. */
  private static final Map<String, Integer> MAYBE_AROMATIC =
      Map.of("C", 6, "N", 7, "O", 8, "S", 16);

  private static final Set<String> BARE = Set.of("C", "N", "O", "F", "Cl", "Br", "I", "*");

  private static final Set<String> MONOVALENT = Set.of("F", "Cl", "Br", "I");

  private final Graph molecule;
  private final int radius;
  private final boolean seesBonds;
  private final Map<Integer, Integer> distances = new HashMap<>();

  /** The ring marks of the atoms that have been reached. */
  private final Map<Integer, StringBuilder> marks = new HashMap<>();

  private int rings;

  private Smarts(Graph molecule, int[] centres, int radius, boolean seesBonds) {
    this.molecule = molecule;
    this.radius = radius;
    this.seesBonds = seesBonds;
    Queue<Integer> waiting = new ArrayDeque<>();
    for (int centre : centres) {
      distances.put(centre, 0);
      waiting.add(centre);
    }
    while (!waiting.isEmpty()) {
      int atom = waiting.remove();
      for (int k = 0; isInner(atom) && k < molecule.degree(atom); k++) {
        if (distances.putIfAbsent(molecule.neighbour(atom, k), distance(atom) + 1) == null) {
          waiting.add(molecule.neighbour(atom, k));
        }
      }
    }
  }

  /** Takes one atom, or the two of a bond. The text starts with the first. */
  public static String around(Graph molecule, int[] centres, int radius, boolean seesBonds) {
    return String.join(
        "", new Smarts(molecule, centres, radius, seesBonds).from(centres[0], -1, new HashSet<>()));
  }

  /**
   * Returns two atoms' surroundings, with a wildcard for each atom on a shortest path between them.
   */
  public static String apart(Graph molecule, int[] ends, int radius, boolean seesBonds) {
    int distance =
        new Smarts(molecule, new int[] {ends[0]}, molecule.nodes(), false).distance(ends[1]);
    return Arrays.stream(ends)
        .mapToObj(end -> around(molecule, new int[] {end}, radius, seesBonds))
        .map(own -> radius == 0 ? own : "[$(" + own + ")]")
        .sorted()
        .collect(Collectors.joining("~*".repeat(distance - 1) + "~"));
  }

  private int distance(int atom) {
    return distances.getOrDefault(atom, Integer.MAX_VALUE);
  }

  /** All the bonds of such an atom are part of the fragment. */
  private boolean isInner(int atom) {
    return distance(atom) < radius;
  }

  private boolean isShown(int atom, int k) {
    int other = molecule.neighbour(atom, k);
    return isInner(atom) || isInner(other) || (distance(atom) == 0 && distance(other) == 0);
  }

  /** Returns pieces of text, since an atom's ring marks are known only when its rings close. */
  private List<CharSequence> from(int atom, int parent, Set<Integer> path) {
    StringBuilder own = new StringBuilder();
    marks.put(atom, own);
    path.add(atom);
    List<List<CharSequence>> branches = new ArrayList<>();
    for (int k = 0; k < molecule.degree(atom); k++) {
      int other = molecule.neighbour(atom, k);
      if (other == parent || !isShown(atom, k)) {
        continue;
      }
      StringBuilder earlier = marks.get(other);
      if (earlier == null) {
        List<CharSequence> branch = from(other, atom, path);
        branch.add(0, bond(atom, k));
        branches.add(branch);
      } else if (path.contains(other)) {
        String mark = (++rings > 9 ? "%" : "") + rings;
        earlier.append(mark);
        own.append(bond(atom, k)).append(mark);
      }
    }
    path.remove(atom);
    branches.sort(
        Comparator.<List<CharSequence>>comparingInt(List::size)
            .thenComparing(branch -> String.join("", branch)));
    List<CharSequence> pieces = new ArrayList<>(List.of(symbol(atom), own));
    for (int b = 0; b < branches.size(); b++) {
      pieces.add(b + 1 < branches.size() ? "(" : "");
      pieces.addAll(branches.get(b));
      pieces.add(b + 1 < branches.size() ? ")" : "");
    }
    return pieces;
  }

  /** No sign stands for a single or an aromatic bond, which mostly leaves no doubt. */
  private String bond(int atom, int k) {
    String label = seesBonds ? molecule.edgeLabel(atom, k) : "~";
    boolean doubtful = !isAliphatic(atom) && !isAliphatic(molecule.neighbour(atom, k));
    return label.equals(":") || (label.equals("-") && !doubtful) ? "" : label;
  }

  private String element(int atom) {
    return molecule.label(atom).replaceFirst("(H\\d+D\\d+)?([-+]\\d*)?$", "");
  }

  private boolean isTyped(int atom) {
    return molecule.label(atom).startsWith("H", element(atom).length());
  }

  /** An aromatic atom has two or three bonds, those to hydrogens included. */
  private boolean isAliphaticType(int atom) {
    return isTyped(atom)
        && (molecule.degree(atom) < 2
            || molecule.atoms().get(atom).hydrogens() + molecule.degree(atom) > 3);
  }

  private boolean shows(int atom, String bond) {
    return seesBonds
        && IntStream.range(0, molecule.degree(atom))
            .anyMatch(k -> isShown(atom, k) && molecule.edgeLabel(atom, k).equals(bond));
  }

  private boolean isAliphatic(int atom) {
    String element = element(atom);
    boolean certain =
        (seesBonds && isInner(atom))
            || shows(atom, "#")
            || isAliphaticType(atom)
            || (element.equals("O") && (shows(atom, "-") || shows(atom, "=")));
    return !MAYBE_AROMATIC.containsKey(element) || (certain && !shows(atom, ":"));
  }

  private String symbol(int atom) {
    String element = element(atom);
    boolean aromatic = shows(atom, ":");
    String name =
        aromatic
            ? element.toLowerCase(Locale.ROOT)
            : isAliphatic(atom) ? element : "#" + MAYBE_AROMATIC.get(element);
    String rest = molecule.label(atom).substring(element.length());
    String sign = rest.replaceFirst("H\\d+D\\d+", "");
    String details =
        isInner(atom) && (seesBonds || !isTyped(atom))
            ? fullness(atom, aromatic, sign) + sign
            : isTyped(atom) ? type(atom) + sign : sign;
    return details.isEmpty()
            && !name.startsWith("#")
            && (aromatic ? element.length() == 1 : BARE.contains(element))
        ? name
        : "[" + name + details + "]";
  }

  private static String hydrogens(int count) {
    return count == 1 ? "H" : "H" + count;
  }

  /** Writes an atom's bonds and hydrogens as chemists do, such as CX4H2. */
  private String type(int atom) {
    int hydrogens = molecule.atoms().get(atom).hydrogens();
    int bonds = hydrogens + molecule.degree(atom);
    if (MONOVALENT.contains(element(atom)) && bonds == 1) {
      return hydrogens == 0 ? "" : "H";
    }
    return "X" + bonds + (molecule.degree(atom) == 1 && hydrogens == 0 ? "" : hydrogens(hydrogens));
  }

  /**
   * Says that an atom has no more bonds than those shown: by its hydrogens, where its colour
   * settles them.
   */
  private String fullness(int atom, boolean aromatic, String sign) {
    Graph.Atom own = molecule.atoms().get(atom);
    String element = element(atom);
    boolean settled =
        seesBonds
            && BARE.contains(element)
            && (own.charge() == 0 || !sign.isEmpty())
            && (isTyped(atom) || !aromatic || !element.equals("N") || molecule.degree(atom) == 3);
    return !settled
        ? "D" + molecule.degree(atom)
        : own.hydrogens() == 0 ? "" : hydrogens(own.hydrogens());
  }
}
