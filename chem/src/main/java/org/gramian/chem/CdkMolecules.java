package org.gramian.chem;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Objects;
import org.gramian.Graph;
import org.gramian.InputException;
import org.gramian.data.MoleculeParser;
import org.gramian.internal.text.Text;
import org.openscience.cdk.aromaticity.Aromaticity;
import org.openscience.cdk.config.Elements;
import org.openscience.cdk.exception.CDKException;
import org.openscience.cdk.exception.InvalidSmilesException;
import org.openscience.cdk.graph.Cycles;
import org.openscience.cdk.interfaces.IAtom;
import org.openscience.cdk.interfaces.IAtomContainer;
import org.openscience.cdk.interfaces.IBond;
import org.openscience.cdk.interfaces.IPseudoAtom;
import org.openscience.cdk.io.ISimpleChemObjectReader;
import org.openscience.cdk.io.MDLV2000Reader;
import org.openscience.cdk.io.MDLV3000Reader;
import org.openscience.cdk.silent.SilentChemObjectBuilder;
import org.openscience.cdk.smiles.SmilesParser;

/**
 * Reads molecules with the Chemistry Development Kit. Each atom other than hydrogen becomes a node
 * that is labelled by its element. Bonds are labelled {@code -}, {@code =}, {@code #}, {@code $}
 * or, if they are aromatic by Daylight's model, {@code :}, however they were written. All the
 * fragments of a salt are kept.
 *
 * <pre>{@code
 * Graph aspirin = new CdkMolecules().fromSmiles("CC(=O)Oc1ccccc1C(=O)O");
 * }</pre>
 */
public final class CdkMolecules implements MoleculeParser {
  private static final int COUNTS_LINE = 3;

  @Override
  public Graph fromSmiles(String smiles) {
    String text = smiles.strip();
    // CDK would take what follows a space for a title, and drop it. Only CXSMILES may follow.
    if (!text.matches("\\S*( +\\|.*\\|)?")) {
      throw new InputException(Text.quoted(text) + " has a space in it. Give SMILES alone.");
    }
    if (text.matches("(?s).*[=#$:/\\\\-](\\).*)?") && !text.contains("|")) {
      throw new InputException(Text.quoted(text) + " has a bond that leads nowhere. Correct it.");
    }
    SmilesParser parser = new SmilesParser(SilentChemObjectBuilder.getInstance());
    try {
      try {
        return graph(withAromaticBonds(ofElements(parser.parseSmiles(text))));
      } catch (InvalidSmilesException e) {
        // A ring whose double bonds cannot be placed is still a graph.
        parser.kekulise(false);
        return graph(ofElements(parser.parseSmiles(text)));
      }
    } catch (InvalidSmilesException | IllegalArgumentException e) {
      throw new InputException(describe(text, String.valueOf(e.getMessage())), e);
    }
  }

  /** CDK takes any word in square brackets for an atom. */
  private static IAtomContainer ofElements(IAtomContainer molecule) {
    for (IAtom atom : molecule.atoms()) {
      if (atom instanceof IPseudoAtom unknown
          && !String.valueOf(unknown.getLabel()).matches("\\*|R\\d*")) {
        throw new IllegalArgumentException("there is no element " + unknown.getLabel());
      }
    }
    return molecule;
  }

  /** CDK's message has the cause, and may have the SMILES with a caret under the place. */
  private static String describe(String smiles, String message) {
    List<String> lines = message.lines().toList();
    String cause =
        lines.isEmpty()
            ? ""
            : lines
                .get(0)
                .replace("could not parse '" + smiles + "', ", "")
                .replaceFirst("[:.\\s]+$", "");
    int caret = lines.size() > 2 ? lines.get(lines.size() - 1).indexOf('^') : -1;
    return (caret < 0 ? "" : "at character " + (caret + 1) + ", ")
        + Text.quoted(smiles)
        + " is not valid SMILES ("
        + Text.printable(cause)
        + "). Correct it.";
  }

  @Override
  public Graph fromMolfile(String molfile) {
    boolean extended =
        molfile.lines().skip(COUNTS_LINE).limit(1).anyMatch(line -> line.contains("V3000"));
    StringReader text = new StringReader(molfile);
    try (ISimpleChemObjectReader reader =
        extended ? new MDLV3000Reader(text) : new MDLV2000Reader(text)) {
      IAtomContainer molecule =
          reader.read(SilentChemObjectBuilder.getInstance().newAtomContainer());
      if (!extended
          && molfile
              .lines()
              .skip(COUNTS_LINE + 1L + molecule.getAtomCount() + molecule.getBondCount())
              .limit(1)
              .anyMatch(line -> line.matches("[ \\d]{9,}"))) {
        throw new CDKException("it has more bonds than its counts line says");
      }
      return graph(withAromaticBonds(molecule));
    } catch (CDKException | IOException | RuntimeException e) {
      // CDK meets some malformed lines with whatever exception arises.
      String cause =
          e instanceof CDKException || e instanceof IllegalArgumentException
              ? " (" + Text.printable(String.valueOf(e.getMessage()).strip()) + ")"
              : "";
      throw new InputException(
          "the connection table is malformed" + cause + ". Export the molecule again.", e);
    }
  }

  private static IAtomContainer withAromaticBonds(IAtomContainer molecule) {
    for (IBond bond : molecule.bonds()) {
      if (bond.getOrder() == null || bond.getOrder() == IBond.Order.UNSET) {
        // A file that marks bonds as aromatic gives no orders to judge by.
        return molecule;
      }
    }
    for (IAtom atom : molecule.atoms()) {
      if (atom.getImplicitHydrogenCount() == null) {
        atom.setImplicitHydrogenCount(0);
      }
    }
    Cycles.markRingAtomsAndBonds(molecule);
    Aromaticity.apply(Aromaticity.Model.Daylight, molecule);
    return molecule;
  }

  private static Graph graph(IAtomContainer molecule) {
    Graph.Builder graph = Graph.builder();
    int[] nodes = new int[molecule.getAtomCount()];
    int count = 0;
    for (int k = 0; k < nodes.length; k++) {
      IAtom atom = molecule.getAtom(k);
      int element = Objects.requireNonNullElse(atom.getAtomicNumber(), 0);

      nodes[k] = element == 1 ? -1 : count++;
      if (element != 1) {
        graph.nodes(element == 0 ? "*" : Elements.ofNumber(element).symbol());
      }
    }
    for (IBond bond : molecule.bonds()) {
      int from = nodes[molecule.indexOf(bond.getBegin())];
      int to = nodes[molecule.indexOf(bond.getEnd())];
      if (from >= 0 && to >= 0) {
        graph.edge(from, to, label(bond));
      }
    }
    return graph.build();
  }

  private static String label(IBond bond) {
    if (bond.isAromatic()) {
      return ":";
    }
    return switch (Objects.requireNonNullElse(bond.getOrder(), IBond.Order.UNSET)) {
      case SINGLE -> "-";
      case DOUBLE -> "=";
      case TRIPLE -> "#";
      case QUADRUPLE -> "$";
      default -> "~";
    };
  }
}
