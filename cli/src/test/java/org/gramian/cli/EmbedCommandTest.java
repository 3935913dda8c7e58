package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbedCommandTest {
  @TempDir Path folder;

  @Test
  void coordinatesFollowTheIdAndTheTargetAndFitTheOtherFile() throws IOException {
    Shell shell = new Shell(folder);
    shell.write("train.csv", "id,x,y / a,0,u / b,1,u / c,5,v");
    shell.write("new.csv", "id,x,y / =d,12,v");
    List<String> lines =
        shell
            .succeed(
                "embed ~/new.csv ~/train.csv --id id --target y --kernel linear() --scale none --components 1")
            .out()
            .lines()
            .toList();
    assertThat(lines).hasSize(2).startsWith("id,y,pc1");
    assertThat(lines.get(1)).startsWith("'=d,v,");
    assertThat(Double.parseDouble(lines.get(1).substring(6))).isCloseTo(10, within(1e-9));
    assertThat(shell.succeed("embed examples/sites.fasta --head 30").out())
        .startsWith("header,pc1,pc2\n")
        .hasLineCount(31);
  }
}
