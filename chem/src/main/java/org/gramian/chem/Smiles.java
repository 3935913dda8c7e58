package org.gramian.chem;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.internal.text.Text;
import uk.ac.ebi.beam.Atom;
import uk.ac.ebi.beam.Edge;
import uk.ac.ebi.beam.Element;
import uk.ac.ebi.beam.Graph;
import uk.ac.ebi.beam.Mode;

/** Reads SMILES with Beam, which also places double bonds and finds aromatic atoms. */
final class Smiles {
  private Smiles() {}

  static Molecule parse(String text) {
    // Beam would take what follows a space for a title, and drop it. Only CXSMILES may follow.
    if (!text.matches("\\S*( +\\|.*\\|)?")) {
      throw new InputException(Text.quoted(text) + " has a space in it. Give SMILES alone.");
    }
    String smiles = text.split(" ", 2)[0];
    if (smiles.matches("(?s).*[=#$:/\\\\-](\\).*)?")) {
      throw new InputException(Text.quoted(text) + " has a bond that leads nowhere. Correct it.");
    }
    try { // Given a set for its warnings on stereochemistry, Beam does not print them.
      return molecule(Graph.parse(smiles, Mode.Default, new HashSet<>()));
    } catch (IOException | IllegalArgumentException e) {
      throw new InputException(describe(text, String.valueOf(e.getMessage())), e);
    } catch (
        RuntimeException
            e) { // Beam meets some impossible stereochemistry with whatever exception arises.
      throw new InputException(describe(text, "its marks do not fit its bonds"), e);
    }
  }

  private static Molecule molecule(Graph written) {
    Graph kekule;
    try {
      kekule = written.kekule();
    } catch (IOException noKekuleForm) {
      // A ring whose double bonds cannot be placed is still a graph.
      return asWritten(written).withAromaticRings(atom -> written.atom(atom).aromatic());
    }
    return asWritten(kekule).withAromaticRings(AromaticAtoms.of(kekule));
  }

  private static Molecule asWritten(Graph graph) {
    List<Molecule.Link> links = new ArrayList<>();
    for (Edge edge : graph.edges()) {
      links.add(new Molecule.Link(edge.either(), edge.other(edge.either()), label(edge)));
    }
    return new Molecule(
        IntStream.range(0, graph.order()).mapToObj(atom -> element(graph.atom(atom))).toList(),
        links);
  }

  private static String label(Edge edge) {
    return switch (edge.bond().order()) {
      case 2 -> "=";
      case 3 -> "#";
      case 4 -> "$";
      default -> "-";
    };
  }

  /** Beam takes any word in square brackets for an atom. */
  private static Element element(Atom atom) {
    if (atom.element() == Element.Unknown && !atom.label().matches("\\*?|R\\d*")) {
      throw new IllegalArgumentException("there is no element " + atom.label());
    }
    return atom.element();
  }

  /** Beam's message has the cause, and may have the SMILES with a caret under the place. */
  private static String describe(String smiles, String message) {
    List<String> lines = message.lines().toList();
    String cause = lines.isEmpty() ? "" : lines.get(0).replaceFirst("[:.\\s]+$", "");
    int caret = lines.size() > 2 ? lines.get(lines.size() - 1).indexOf('^') : -1;
    return (caret < 0 ? "" : "at character " + (caret + 1) + ", ")
        + Text.quoted(smiles)
        + " is not valid SMILES ("
        + Text.printable(cause)
        + "). Correct it.";
  }
}
