package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.Resources;
import org.gramian.Setting;
import org.gramian.internal.setting.Remedies;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.Prediction;
import org.gramian.pipeline.Search;
import org.gramian.pipeline.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** What the command line makes of the settings, the records and the data of the library. */
class ReadingTest {
  @TempDir Path folder;

  @Test
  void everySettingIsAFlagAndAMethod() throws ReflectiveOperationException {
    List<String> flags =
        Stream.of(new TuneCommand(), new TrainCommand())
            .flatMap(
                command -> new CommandLine(command).getCommandSpec().optionsMap().keySet().stream())
            .toList();
    List<String> methods =
        Stream.of(DataSource.class, Trainer.class, Search.class, Resources.class)
            .flatMap(type -> Arrays.stream(type.getMethods()))
            .map(Method::getName)
            .toList();
    for (java.lang.reflect.Field constant : Remedies.class.getFields()) {
      Setting setting = (Setting) constant.get(null);
      assertThat(flags).contains("--" + setting.name());
      assertThat(methods).contains(setting.call().replaceAll(".*\\.|\\(.*", ""));
    }
  }

  @Test
  void errorsAndNotesNameFlagsThatCanBePasted() throws IOException {
    Shell shell = new Shell(folder);
    shell.write("a.csv", "Row Id,x,y / 1,\"1,234\",a / 2,5,b");
    assertThat(shell.run("train ~/a.csv -o ~/m").err())
        .contains("pass --type 'Row Id=number'.")
        .contains("Pass --decimal point or --decimal comma.");
  }

  @Test
  void aModelFromMemoryPredictsTheSameBitsHere() throws IOException {
    Random random = new Random(0);
    double[][] rows =
        Stream.generate(() -> random.doubles(3).toArray()).limit(40).toArray(double[][]::new);
    Dataset data =
        Dataset.of(
            DataSource.ofArrays(rows, Arrays.stream(rows).mapToDouble(x -> x[0] * x[1]).toArray()));
    Model model = Trainer.defaults().fit(data);
    model.save(folder.resolve("m"));
    Shell shell = new Shell(folder);
    shell.write(
        "new.csv",
        Arrays.stream(rows)
            .map(x -> x[0] + "," + x[1] + "," + x[2])
            .collect(Collectors.joining("\n")));
    assertThat(shell.succeed("predict ~/m ~/new.csv").out().lines().skip(1).map(Double::valueOf))
        .containsExactlyElementsOf(
            model.predict(data, Resources.defaults()).stream().map(Prediction::value).toList());
  }

  @Test
  void anEmptyRecordIsALineThatNoReaderPassesOver() throws IOException {
    Shell shell = new Shell(folder);
    shell.write("a.csv", "x,z,y / 1,1,0.5 / 2,3,1.5");
    shell.succeed("train ~/a.csv -o ~/m");
    shell.write("new.csv", "x,z / 1,1 / , / 2,3");
    assertThat(shell.succeed("predict ~/m ~/new.csv").out().lines())
        .hasSize(4)
        .element(2)
        .isEqualTo("\"\"");
    assertThat(shell.succeed("embed ~/new.csv --components 1").out().lines())
        .hasSize(4)
        .element(2)
        .isEqualTo("\"\"");
  }
}
