package org.gramian.chem;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.internal.run.Lazy;

/** Tells a compound from the counter-ions and solvents that come with it. */
final class Salts {
  /** The organic partners of drugs' salts and solvates, as neutral acids and bases. */
  private static final List<String> USUAL =
      List.of(
          "OC=O",
          "CC(O)=O",
          "OC(O)=O",
          "OC(=O)C(F)(F)F",
          "OC(=O)C(O)=O",
          "OC(=O)CC(O)=O",
          "OC(=O)CCC(O)=O",
          "OC(=O)CCCCC(O)=O",
          "OC(=O)C=CC(O)=O",
          "CC(O)C(O)=O",
          "OC(=O)CC(O)C(O)=O",
          "OC(=O)C(O)C(O)C(O)=O",
          "OC(=O)CC(O)(CC(O)=O)C(O)=O",
          "OCC(O)C(O)C(O)C(O)C(O)=O",
          "OC(=O)C(O)C(O)C(O)C(O)C(O)=O",
          "OC(=O)c1ccccc1",
          "OC(=O)c1ccccc1O",
          "OC(=O)C(O)c1ccccc1",
          "OC(=O)c1ccc2ccccc2c1O",
          "OC(=O)c1cc2ccccc2c(Cc2c(O)c(C(O)=O)cc3ccccc23)c1O",
          "CCCCCCCCCCCCCCCCCC(O)=O",
          "CS(O)(=O)=O",
          "CCS(O)(=O)=O",
          "OCCS(O)(=O)=O",
          "COS(O)(=O)=O",
          "OS(=O)(=O)C(F)(F)F",
          "OS(=O)(=O)CCS(O)(=O)=O",
          "OS(=O)(=O)c1ccccc1",
          "Cc1ccc(cc1)S(O)(=O)=O",
          "OS(=O)(=O)c1ccc2ccccc2c1",
          "OS(=O)(=O)c1cccc2c(cccc12)S(O)(=O)=O",
          "CC1(C)C2CCC1(CS(O)(=O)=O)C(=O)C2",
          "Oc1c(cc(cc1[N+]([O-])=O)[N+]([O-])=O)[N+]([O-])=O",
          "NCCO",
          "OCCNCCO",
          "NCCN",
          "NC(CO)(CO)CO",
          "CNCC(O)C(O)C(O)C(O)CO",
          "C[N+](C)(C)CCO",
          "CCN(CC)CC",
          "C1CCC(CC1)NC1CCCCC1",
          "c1ccccc1CNCCNCc1ccccc1",
          "CCCC[N+](CCCC)(CCCC)CCCC",
          "CO",
          "CCO",
          "CC(C)O",
          "CC(C)=O",
          "CS(C)=O",
          "CN(C)C=O");

  /** The metals of complexes, which are what such a compound is about. */
  private static final Set<String> CENTRES =
      Set.of("Ti V Cr Mn Fe Co Ni Cu Mo Tc Ru Rh Pd Eu Gd W Re Os Ir Pt Au Hg".split(" ", -1));

  private static final int MOST_ATOMS = 30;

  private static final Lazy<Set<String>> NAMES =
      new Lazy<>(
          () ->
              USUAL.stream()
                  .map(smiles -> neutralName(Smiles.parse(smiles)))
                  .collect(Collectors.toSet()));

  private Salts() {}

  private record Fragment(int number, Molecule molecule) {
    int size() {
      return molecule.atoms().size();
    }

    int charge() {
      return molecule.atoms().stream().mapToInt(Molecule.Atom::charge).sum();
    }

    boolean has(Predicate<String> element) {
      return molecule.atoms().stream().map(Molecule.Atom::element).anyMatch(element);
    }

    boolean isUsual() {
      return size() <= MOST_ATOMS && NAMES.get().contains(neutralName(molecule));
    }
  }

  private static String neutralName(Molecule molecule) {
    return OpenChem.name(
        new Molecule(
            molecule.atoms().stream().map(atom -> new Molecule.Atom(atom.element(), 0, 0)).toList(),
            molecule.links()));
  }

  /**
   * Returns the atoms that are no part of the compound. Where nothing has carbon, all are part of
   * it.
   */
  static BitSet counterIons(Molecule molecule) {
    int[] numbers = OpenChem.fragments(molecule, link -> !Spelling.isIonic(molecule, link));
    int count = Arrays.stream(numbers).max().orElse(0) + 1;
    BitSet beside = new BitSet();
    List<Fragment> all =
        count == 1
            ? List.of()
            : IntStream.range(0, count)
                .mapToObj(
                    number -> new Fragment(number, molecule.only(atom -> numbers[atom] == number)))
                .toList();
    if (all.stream().anyMatch(fragment -> fragment.has("C"::equals))) {
      List<Fragment> large =
          all.stream()
              .filter(
                  fragment ->
                      fragment.has("C"::equals)
                          || (fragment.size() > 1 && fragment.has(CENTRES::contains)))
              .toList();
      Set<Integer> kept =
          Stream.concat(
                  compound(large), all.stream().filter(fragment -> fragment.has(CENTRES::contains)))
              .map(Fragment::number)
              .collect(Collectors.toSet());
      IntStream.range(0, numbers.length)
          .filter(atom -> !kept.contains(numbers[atom]))
          .forEach(beside::set);
    }
    return beside;
  }

  /**
   * Of a mixture, each different part stays once, unless it is a smaller ion against the charge of
   * the largest.
   */
  private static Stream<Fragment> compound(List<Fragment> fragments) {
    if (fragments.size() == 1) {
      return fragments.stream();
    }
    List<Fragment> unusual = fragments.stream().filter(fragment -> !fragment.isUsual()).toList();
    List<Fragment> candidates = unusual.isEmpty() ? fragments : unusual;
    int most = candidates.stream().mapToInt(Fragment::size).max().orElseThrow();
    int charge =
        candidates.stream()
            .filter(fragment -> fragment.size() == most)
            .mapToInt(Fragment::charge)
            .sum();
    Set<String> seen = new HashSet<>();
    return candidates.stream()
        .filter(
            fragment ->
                fragment.size() == most || (!unusual.isEmpty() && fragment.charge() * charge >= 0))
        .filter(fragment -> seen.add(OpenChem.name(fragment.molecule)));
  }
}
