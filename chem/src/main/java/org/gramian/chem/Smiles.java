package org.gramian.chem;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.chem.Molecule.Link;
import org.gramian.chem.Molecule.Order;
import org.gramian.internal.text.Text;
import uk.ac.ebi.beam.Atom;
import uk.ac.ebi.beam.Edge;
import uk.ac.ebi.beam.Element;
import uk.ac.ebi.beam.Graph;
import uk.ac.ebi.beam.GraphBuilder;
import uk.ac.ebi.beam.Mode;

/** Reads SMILES with Beam, and with RDKit's arrows for dative bonds. */
final class Smiles {
  private static final Pattern LOOSE = Pattern.compile("->|<-|~");

  private static final Pattern ALONE = Pattern.compile("\\S*+( +\\|.*\\|)?");

  private Smiles() {}

  private static boolean leadsNowhere(String smiles) {
    for (int at = 0; at < smiles.length(); at++) {
      if ((at + 1 == smiles.length() || smiles.charAt(at + 1) == ')')
          && "=#$:/\\-".indexOf(smiles.charAt(at)) >= 0) {
        return true;
      }
    }
    return false;
  }

  static Molecule parse(String text) {
    // Beam would take what follows a space for a title, and drop it. Only CXSMILES may follow.
    if (!ALONE.matcher(text).matches()) {
      throw new InputException(Text.quoted(text) + " has a space in it. Give SMILES alone.");
    }
    String written = text.split(" ", 2)[0];
    // Beam has no sign for these, so they pass as quadruple bonds, which no two different elements
    // form.
    String smiles = LOOSE.matcher(written).replaceAll("\\$");
    if (leadsNowhere(smiles)) {
      throw new InputException(Text.quoted(text) + " has a bond that leads nowhere. Correct it.");
    }
    try { // Given a set for its warnings on stereochemistry, Beam does not print them.
      Graph graph = Graph.parse(smiles, Mode.Default, new HashSet<>());
      graph.atoms().forEach(Smiles::requireElement);
      return smiles.equals(written) ? molecule(graph) : withLooseBonds(graph);
    } catch (IOException | IllegalArgumentException e) {
      throw new InputException(describe(text, String.valueOf(e.getMessage())), e);
    } catch (
        RuntimeException
            e) { // Beam meets some impossible stereochemistry with whatever exception arises.
      throw new InputException(describe(text, "its marks do not fit its bonds"), e);
    }
  }

  private static Molecule molecule(Graph written) {
    try {
      return Beam.molecule(written.kekule());
    } catch (IOException noKekuleForm) {
      // A ring whose double bonds cannot be placed is still a graph.
      return marked(written);
    }
  }

  private static Molecule marked(Graph written) {
    return OpenChem.withAromaticRings(
        Beam.molecule(written), atom -> written.atom(atom).aromatic());
  }

  private static Molecule withLooseBonds(Graph written) {
    GraphBuilder covalent = GraphBuilder.create(written.order());
    written.atoms().forEach(covalent::add);
    List<Link> loose = new ArrayList<>();
    for (Edge edge : written.edges()) {
      int from = edge.either();
      int to = edge.other(from);
      if (edge.bond().order() == 4 && written.atom(from).element() != written.atom(to).element()) {
        loose.add(new Link(from, to, Order.LOOSE));
      } else {
        covalent.add(edge);
      }
    }
    Molecule rest = Beam.kekule(marked(covalent.build()));
    return new Molecule(
        rest.atoms(), Stream.concat(rest.links().stream(), loose.stream()).toList());
  }

  /** Beam takes any word in square brackets for an atom. */
  private static void requireElement(Atom atom) {
    if (atom.element() == Element.Unknown && !atom.label().matches("\\*?|R\\d*")) {
      throw new IllegalArgumentException("there is no element " + atom.label());
    }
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
