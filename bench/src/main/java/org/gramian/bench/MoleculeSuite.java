package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.chem.MoleculeReader;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Trainer;

/** MoleculeNet's sets, against RDKit and a random forest on its fingerprints. */
record MoleculeSuite(Workspace workspace) {
  private static final String SCRIPT = "molecules.py";

  /** It sees all that any kernel can of a molecule. */
  private static final String KERNEL =
      "wl(h=4, edge_labels=true, charges=true, atom_types=true, desalt=true)";

  private static final List<Molecules> SETS =
      List.of(
          new Molecules(
              "ESOL", "delaney-processed.csv", "measured log solubility in mols per litre", "rmse"),
          new Molecules("Lipophilicity", "Lipophilicity.csv", "exp", "rmse"),
          new Molecules("BBBP", "BBBP.csv", "p_np", "auc"),
          new Molecules("bace", "bace.csv", "Class", "auc"));

  private record Molecules(String title, String file, String target, String metric) {}

  /** Has RDKit write the molecules that it accepts, and returns their folder. */
  private Path written(Molecules set) throws IOException, InterruptedException {
    Path folder = Files.createDirectories(workspace.file("data", set.title));
    TimedProcess.succeed(
        workspace.peer(
            "python",
            SCRIPT,
            "write",
            workspace.unpacked("molecules", set.file).toString(),
            set.target,
            folder.toString()));
    return folder;
  }

  private static List<Map<String, Double>> features(Path file) throws IOException {
    return Trainer.defaults().kernel(KERNEL).features(Dataset.read(DataSource.of(file))).toList();
  }

  Markdown spellings() throws IOException, InterruptedException {
    Markdown table =
        new Markdown(
            1, "Set", "Molecules", "Canonical", "Kekulé", "Random", "SDF", "Scaffold groups");
    for (Molecules set : SETS) {
      Path folder = written(set);
      List<Map<String, Double>> original = features(folder.resolve("original.smi"));
      List<Object> cells = new ArrayList<>(List.of(set.title, original.size()));
      for (String file : List.of("canonical.smi", "kekule.smi", "random.smi", "all.sdf")) {
        List<Map<String, Double>> other = features(folder.resolve(file));
        cells.add(
            IntStream.range(0, original.size())
                .filter(row -> original.get(row).equals(other.get(row)))
                .count());
      }
      MoleculeReader reader = new MoleculeReader();
      Set<List<Integer>> theirs = groups(Files.readAllLines(folder.resolve("scaffolds.txt")));
      Set<List<Integer>> ours =
          groups(
              Files.readAllLines(folder.resolve("original.smi")).stream()
                  .map(reader::fromSmiles)
                  .map(reader::scaffold)
                  .toList());
      cells.add(theirs.stream().filter(ours::contains).count() + " of " + theirs.size());
      table.add(cells.toArray());
    }
    return table;
  }

  private static Set<List<Integer>> groups(List<String> keys) {
    return Set.copyOf(
        IntStream.range(0, keys.size()).boxed().collect(Collectors.groupingBy(keys::get)).values());
  }

  Markdown scores() throws IOException, InterruptedException {
    Markdown table = new Markdown(3, "Set", "Score", "Split", "`cv`", "`cv --tune`", "Forest");
    for (Molecules set : SETS) {
      String data = written(set).resolve("table.csv").toString();
      String held = workspace.file("data", "held.csv").toString();
      for (String split :
          set.metric.equals("rmse") ? List.of("stratified", "scaffold") : List.of("scaffold")) {
        List<Object> cells = new ArrayList<>(List.of(set.title, set.metric, split));
        for (List<String> search : List.of(List.<String>of(), List.of("--tune"))) {
          TimedProcess.succeed(
              Stream.concat(
                      workspace
                          .launcher(
                              "cv", data, "--split", split, "--metric", set.metric, "-o", held)
                          .stream(),
                      search.stream())
                  .toList());
          cells.add(
              TimedProcess.succeed(
                      workspace.peer("python", SCRIPT, "score", data, held, set.metric))
                  .number("score"));
        }
        cells.add(
            TimedProcess.succeed(workspace.peer("python", SCRIPT, "forest", data, held, set.metric))
                .number("score"));
        table.add(cells.toArray());
      }
    }
    return table;
  }
}
