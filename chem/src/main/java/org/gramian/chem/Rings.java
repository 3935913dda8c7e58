package org.gramian.chem;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/** Tells the bonds on rings from those that join rings, as in biphenyl. */
final class Rings {
  private Rings() {}

  /**
   * Grows a forest. A link within one of its trees closes a ring with the path between its ends.
   */
  static Set<Molecule.Link> linksOn(int atoms, List<Molecule.Link> links) {
    Map<Integer, List<Molecule.Link>> around = new HashMap<>();
    for (Molecule.Link link : links) {
      around.computeIfAbsent(link.from(), atom -> new ArrayList<>()).add(link);
      around.computeIfAbsent(link.to(), atom -> new ArrayList<>()).add(link);
    }
    int[] depth = new int[atoms];
    Molecule.Link[] upward = new Molecule.Link[atoms];
    around.keySet().forEach(root -> grow(root, around, depth, upward));
    Set<Molecule.Link> onRings = new HashSet<>();
    for (Molecule.Link link : links) {
      if (!link.equals(upward[link.from()]) && !link.equals(upward[link.to()])) {
        onRings.add(link);
        int[] ends = {link.from(), link.to()};
        while (ends[0] != ends[1]) {
          int deeper = depth[ends[0]] > depth[ends[1]] ? 0 : 1;
          onRings.add(upward[ends[deeper]]);
          ends[deeper] = across(upward[ends[deeper]], ends[deeper]);
        }
      }
    }
    return onRings;
  }

  private static void grow(
      int root, Map<Integer, List<Molecule.Link>> around, int[] depth, Molecule.Link[] upward) {
    if (depth[root] > 0) {
      return;
    }
    depth[root] = 1;
    Queue<Integer> waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty()) {
      int atom = waiting.remove();
      for (Molecule.Link link : around.getOrDefault(atom, List.of())) {
        int next = across(link, atom);
        if (depth[next] == 0) {
          depth[next] = depth[atom] + 1;
          upward[next] = link;
          waiting.add(next);
        }
      }
    }
  }

  private static int across(Molecule.Link link, int atom) {
    return link.from() + link.to() - atom;
  }
}
