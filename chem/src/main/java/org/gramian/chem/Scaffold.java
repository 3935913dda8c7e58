package org.gramian.chem;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.chem.Molecule.Link;
import org.gramian.chem.Molecule.Order;

/**
 * A molecule's Bemis-Murcko scaffold: its rings, the chains between them, and the atoms that a
 * double bond joins to those.
 */
final class Scaffold {
  private Scaffold() {}

  /** OpenChemLib's own finder misses rings of over seven atoms. */
  static Molecule of(Molecule molecule) {
    List<Link> left = molecule.links();
    int[] degrees = new int[molecule.atoms().size()];
    for (int before = -1; left.size() != before; ) {
      before = left.size();
      Arrays.fill(degrees, 0);
      left.forEach(link -> IntStream.of(link.from(), link.to()).forEach(atom -> degrees[atom]++));
      left =
          left.stream().filter(link -> degrees[link.from()] > 1 && degrees[link.to()] > 1).toList();
    }
    Set<Integer> doubled =
        molecule.links().stream()
            .filter(
                link ->
                    link.order() == Order.DOUBLE && degrees[link.from()] + degrees[link.to()] > 0)
            .flatMap(link -> Stream.of(link.from(), link.to()))
            .collect(Collectors.toSet());
    return molecule.only(atom -> degrees[atom] > 0 || doubled.contains(atom));
  }
}
