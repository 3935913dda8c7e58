package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.zip.CRC32C;
import org.gramian.InputException;
import org.gramian.Resources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is done to valid input, the result is a model that works or an error for the user. */
@Timeout(60)
class DamageTest {
  private static final Map<String, String> FILES =
      Map.of(
          "a.csv",
              "size;day;site;y\n1.234,5;2024-01-31;\"a;b\";u\n-0,25;1.2.2024;c;v\nNA;2024-03-04;c;u\n",
          "a.tsv", "t\ty\n(S (A b) (C d))\tu\n(S (C d) (A b))\tv\n",
          "a.arff",
              "@relation r\n@attribute x real\n@attribute d date 'yyyy'\n@attribute y {u,'v w'}\n@data\n1,2020,u\n{0 2, 1 2021, 2 'v w'}\n",
          "a.libsvm", "+1 qid:1 1:0.5 7:2e-1 # note\n-1 qid:1 2:1\n",
          "a.fa", ">u\nACGTNNACGT\nacgt\n>v\nTTGACCA\n");
  private static final List<String> PIECES =
      List.of(
          "\n",
          "\"",
          "'",
          ",",
          ";",
          "\t",
          " ",
          "(",
          ")",
          "{",
          "}",
          "[",
          "*",
          ":",
          "-",
          ".",
          "e",
          "0",
          "9",
          "99999999999",
          "1e308",
          "nan",
          "\0",
          "\u00ff",
          "#",
          "%",
          "@",
          ">",
          "\\",
          "=");

  private static String damaged(String valid, Random random) {
    StringBuilder text = new StringBuilder(valid);
    for (int changes = 1 + random.nextInt(3); changes > 0 && !text.isEmpty(); changes--) {
      int from = random.nextInt(text.length());
      int to = Math.min(text.length(), from + random.nextInt(4) * random.nextInt(4));
      text.replace(
          from,
          to,
          List.of("", text.substring(from, to).repeat(2), PIECES.get(random.nextInt(PIECES.size())))
              .get(random.nextInt(3)));
    }
    return text.toString();
  }

  /** Something that gives a model, with rows for it. */
  private interface Attempt {
    void run(String text) throws IOException;
  }

  private static void survives(String valid, Attempt attempt) throws IOException {
    attempt.run(valid);
    Random random = new Random(valid.length());
    int refused = 0;
    for (int turn = 0; turn < 400; turn++) {
      String text = damaged(valid, random);
      try {
        attempt.run(text);
      } catch (InputException e) {
        assertThat(e.getMessage()).as(text).doesNotContain("Exception").hasSizeBetween(20, 2000);
        refused++;
      } catch (RuntimeException e) {
        throw new AssertionError(text, e);
      }
    }
    assertThat(refused).isBetween(1, 399);
  }

  private static void predictsAsItsSavedCopy(Model model, Supplier<DataSource> rows)
      throws IOException {
    Model loaded = Model.load(new ByteArrayInputStream(Samples.bytes(model)), "copy");
    assertThat(Samples.predictions(loaded, rows.get()))
        .hasToString(Samples.predictions(model, rows.get()).toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.csv", "a.tsv", "a.arff", "a.libsvm", "a.fa"})
  void data(String name) throws IOException {
    survives(
        FILES.get(name),
        text -> {
          Supplier<DataSource> rows = () -> Samples.source(name, text);
          predictsAsItsSavedCopy(
              Trainer.defaults()
                  .fit(
                      Dataset.read(name.endsWith("fa") ? rows.get().target("header") : rows.get())),
              rows);
        });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.5 * gaussian(normalize(polynomial(degree=2))[size, \"age\"], sigma=2) + delta()[s*]",
        "mkl(spectrum(k=2)[site], tanimoto(linear()) * constant(value=2), p=2)"
      })
  void kernels(String valid) throws IOException {
    String table = Samples.table(1, 8, 2);
    Trainer hurried =
        Trainer.defaults()
            .resources(Resources.defaults().threads(1).timeLimit(Duration.ofMillis(200)));
    survives(
        valid,
        text ->
            predictsAsItsSavedCopy(
                hurried.kernel(text).fit(Samples.csv(table)),
                () -> Samples.source("new.csv", table)));
  }

  @Test
  void libsvmModels() throws IOException {
    survives(
        "svm_type c_svc\nkernel_type polynomial\ndegree 2\ngamma 0.5\ncoef0 1\nnr_class 3\ntotal_sv 3\nrho 0 1 2\nlabel 1 2 3\nprobA -1 -1 -1\nprobB 0 0 0\nnr_sv 1 1 1\nSV\n1 1 1:1\n-1 1 2:1\n-1 -1 1:2\n",
        text ->
            predictsAsItsSavedCopy(
                Model.load(
                    new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "model"),
                () -> Samples.source("new", "1 1:1 / 2 2:3")));
  }

  /** The checksums are made right again, so that the damage reaches the parser. */
  @Test
  void modelBodies() throws IOException {
    String table = Samples.table(1, 6, 3);
    byte[] whole =
        Samples.bytes(
            Trainer.defaults()
                .probability(0)
                .kernel("gaussian() + spectrum(k=1)[site]")
                .fit(Samples.csv(table)));
    survives(
        new String(whole, 16, whole.length - 28, StandardCharsets.ISO_8859_1),
        text -> {
          byte[] body = text.getBytes(StandardCharsets.ISO_8859_1);
          CRC32C checksum = new CRC32C();
          checksum.update(body);
          ByteBuffer file =
              ByteBuffer.allocate(body.length + 28).put(whole, 0, 12).putInt(body.length).put(body);
          file.putInt((int) checksum.getValue()).putInt(0).putInt((int) checksum.getValue());
          Samples.predictions(
              Model.load(new ByteArrayInputStream(file.array()), "model"),
              Samples.source("new.csv", table));
        });
  }
}
