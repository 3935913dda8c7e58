package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.zip.GZIPOutputStream;
import org.gramian.InputException;
import org.gramian.pipeline.Model;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which files an output may replace, and what a command says of the files it has written. */
class NothingLostTest {
  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void writeOneFileOfEachKind() throws IOException {
    shell = new Shell(folder);
    shell.write("d", "+1 1:0 / +1 1:1 / +1 1:1.5 / -1 1:2 / -1 1:3 / -1 1:4");
    shell.write("t.csv", "x,y / 0,1 / 1,1 / 2,0 / 3,0");
    shell.write("data", "a,b / 1,2");
    Files.createFile(folder.resolve("empty"));
    shell.succeed("train ~/d -o ~/m");
    shell.succeed("train ~/t.csv -o ~/model");
    shell.succeed("svm-train ~/d ~/s");
    shell.succeed("export ~/model --format libsvm -o ~/libsvm --ranges ~/ranges");
    shell.succeed("export ~/model --format onnx -o ~/onnx");
    Files.copy(folder.resolve("model"), folder.resolve("scaled"));
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("packed")))) {
      Files.copy(folder.resolve("libsvm"), out);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          train ~/d -o @                                       | model libsvm packed
          tune ~/d --folds 2 -C {1,2} -o @                     | model libsvm packed
          svm-train ~/d @                                      | model libsvm packed
          export ~/m --format libsvm -o @                      | libsvm packed
          export ~/m --format onnx -o @                        | onnx
          export ~/scaled --format libsvm -o ~/e --ranges @    | ranges
          predict ~/m ~/d -o @                                 | data ranges
          embed ~/d -o @                                       | data ranges
          gram ~/d -o @                                        | data ranges
          report ~/m ~/d -o @                                  | data ranges
          features ~/d -o @                                    | data ranges
          explain ~/m ~/d -o @                                 | data ranges
          check ~/d --factor @                                 | data ranges
          svm-predict ~/d ~/s @                                | data ranges
          svm-scale -s @ ~/d                                   | data ranges
          """)
  void anOutputReplacesOnlyItsOwnKind(String command, String allowed) throws IOException {
    for (String name : "model libsvm packed onnx ranges data empty".split(" ", -1)) {
      byte[] before = Files.readAllBytes(folder.resolve(name));
      Shell.Result result = shell.run(command.replace("@", "~/" + name));
      if (allowed.contains(name) || name.equals("empty")) {
        assertThat(result.status()).as("%s: %s", name, result.err()).isZero();
      } else {
        assertThat(result.status()).as(name).isEqualTo(command.startsWith("svm") ? 1 : 2);
        assertThat(result.err()).hasLineCount(1).contains(name, "would be lost", "another name");
        assertThat(folder.resolve(name)).hasBinaryContent(before);
      }
    }
  }

  @Test
  void theLibrarySavesOnlyOverModels() throws IOException {
    Model model = Model.load(folder.resolve("m"));
    assertThatThrownBy(() -> model.save(folder.resolve("data")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("is not a model");
    assertThat(folder.resolve("data")).hasContent("a,b\n1,2");
    model.save(folder.resolve("packed"));
    assertThat(folder.resolve("packed")).hasSameBinaryContentAs(folder.resolve("m"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "train ~/d",
        "train ~/d --learner ridge",
        "train ~/d --learner perceptron",
        "train ~/d --approximate 3",
        "tune ~/d --folds 2"
      })
  void aFitWithoutSupportVectorsSavesNothing(String command) {
    Shell.Result result = shell.run(command + " -q --time-limit 0s -o ~/model");
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err()).contains("nothing was saved");
    assertThat(folder.resolve("model")).hasSameBinaryContentAs(folder.resolve("scaled"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "predict @ ~/d",
        "evaluate @ ~/d",
        "explain @",
        "report @ ~/d -o ~/page",
        "export @ --format onnx -o ~/onnx"
      })
  void aModelThatNeverConvergedIsPointedOut(String command) {
    assertThat(shell.run("train ~/d --learner perceptron --epochs 1 -o ~/early").status())
        .isEqualTo(3);
    assertThat(shell.succeed(command.replace("@", "~/early")).err())
        .contains("did not converge", "epoch limit");
    assertThat(shell.succeed(command.replace("@", "~/m")).err()).doesNotContain("converge");
    assertThat(shell.succeed(command.replace("@", "~/s")).err()).doesNotContain("converge");
  }

  /** Returns the messages of a command that is interrupted at its first byte to stdout. */
  private String interruptedOnStdout(String command) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    OutputStream out =
        new OutputStream() {
          @Override
          public void write(int value) {
            throw new CancellationException();
          }
        };
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(),
            out,
            new PrintStream(err, true, StandardCharsets.UTF_8),
            false,
            false);
    assertThat(Gramian.run(shell.words(command), terminal)).isEqualTo(130);
    return err.toString(StandardCharsets.UTF_8);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "train ~/d -o ~/new",
        "export ~/model --format libsvm -o ~/new --ranges -",
        "check ~/d --repair clip -o ~/new --factor -",
        "svm-predict ~/d ~/s ~/new",
        "svm-scale -s ~/new ~/d"
      })
  void anInterruptNamesWhatWasWritten(String command) {
    assertThat(interruptedOnStdout(command))
        .doesNotContain("No file was changed")
        .contains(folder.resolve("new") + " is complete.");
  }

  @Test
  void anInterruptTellsOutputThatWasBegunFromNone() {
    assertThat(interruptedOnStdout("predict ~/m ~/d")).contains("stdout is incomplete.");
    assertThat(interruptedOnStdout("evaluate ~/m ~/d")).contains("No file was changed.");
  }
}
