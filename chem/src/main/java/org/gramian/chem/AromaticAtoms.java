package org.gramian.chem;

import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import uk.ac.ebi.beam.Atom;
import uk.ac.ebi.beam.AtomBuilder;
import uk.ac.ebi.beam.Bond;
import uk.ac.ebi.beam.Element;
import uk.ac.ebi.beam.Graph;
import uk.ac.ebi.beam.GraphBuilder;

/** Finds the atoms that are aromatic by Daylight's model. */
final class AromaticAtoms {
  private static final Set<String> USUAL_IONS = Set.of("C", "N", "O", "P", "S");

  private AromaticAtoms() {}

  /** Takes a molecule without aromatic marks. */
  static IntPredicate of(Graph kekule) {
    boolean plain =
        IntStream.range(0, kekule.order())
            .mapToObj(kekule::atom)
            .noneMatch(AromaticAtoms::isOddIon);
    Graph marked = (plain ? kekule : withoutOddIons(kekule)).aromatic();
    return atom -> marked.atom(atom).aromatic();
  }

  /** Beam throws on some of these if they are in a ring. */
  private static boolean isOddIon(Atom atom) {
    return Math.abs(atom.charge()) > (USUAL_IONS.contains(atom.element().symbol()) ? 1 : 0);
  }

  /** Puts an atom that is never aromatic in the place of each. */
  private static Graph withoutOddIons(Graph kekule) {
    GraphBuilder copy = GraphBuilder.create(kekule.order());
    for (int k = 0; k < kekule.order(); k++) {
      Atom atom = kekule.atom(k);
      copy.add(
          isOddIon(atom)
              ? AtomBuilder.aliphatic(Element.Iron).build()
              : AtomBuilder.aliphatic(atom.element())
                  .charge(atom.charge())
                  .hydrogens(kekule.implHCount(k))
                  .build());
    }
    kekule
        .edges()
        .forEach(
            edge -> copy.add(edge.either(), edge.other(edge.either()), bond(edge.bond().order())));
    return copy.build();
  }

  static Bond bond(int order) {
    return switch (order) {
      case 2 -> Bond.DOUBLE;
      case 3 -> Bond.TRIPLE;
      case 4 -> Bond.QUADRUPLE;
      default -> Bond.SINGLE;
    };
  }
}
