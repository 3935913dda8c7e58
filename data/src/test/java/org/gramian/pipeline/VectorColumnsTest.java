package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.gramian.Vector;
import org.gramian.data.ColumnType;
import org.gramian.data.Scaling;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VectorColumnsTest {
  @TempDir Path folder;

  private DataSource table(String rows) throws IOException {
    return DataSource.of(Files.writeString(folder.resolve("t.csv"), "v,size,y\n" + rows))
        .type("v", ColumnType.VECTOR);
  }

  @Test
  void aColumnOfPairsLearnsWhatItsLibsvmFileDoes() throws IOException {
    Trainer trainer = Trainer.defaults().scale(Scaling.RANGE);
    Model lines =
        trainer
            .kernel("gaussian(gamma=1)")
            .fit(
                Dataset.read(
                    DataSource.of(
                        Files.writeString(folder.resolve("t.svm"), "1 1:1 3:2\n0 2:1\n1 1:3\n"))));
    trainer
        .kernel("gaussian(gamma=1)[v]")
        .fit(Dataset.read(table("1:1 3:2,1,1\n2:1,2,0\n1:3,3,1\n")))
        .save(folder.resolve("m"));
    Vector row = Vector.of(0, 2, 1);
    Model cells = Model.load(folder.resolve("m"));
    assertThat(cells.predict(Map.of("v", row)).score())
        .isEqualTo(lines.predict(row).score())
        .isEqualTo(cells.predict(Map.of("v", "1:2 2:1")).score());
  }

  @Test
  void mistakesAreNamed() {
    assertThatThrownBy(
            () ->
                Trainer.defaults()
                    .kernel("linear()[v]")
                    .fit(Dataset.read(table("1:1,1,1\n0.5,2,0\n"))))
        .hasMessageContaining("line 3, column \"v\"")
        .hasMessageContaining("index:value");
    assertThatThrownBy(() -> Trainer.defaults().fit(Dataset.read(table("1:1,1,1\n2:1,2,0\n"))))
        .hasMessageContaining("column of vectors alone");
  }
}
