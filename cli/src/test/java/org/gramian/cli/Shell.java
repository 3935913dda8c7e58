package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs commands in this JVM. In a command line, {@code ~/} stands for a scratch folder. */
record Shell(Path folder) {
  static final Path ROOT = Path.of(System.getProperty("gramian.root"));

  record Result(int status, String out, String err) {
    /** Returns the first value of a JSON key that is a number. */
    double number(String key) {
      Matcher value = Pattern.compile("\"" + key + "\":([-\\d.E]+)").matcher(out);
      assertThat(value.find()).as("%s in %s", key, out).isTrue();
      return Double.parseDouble(value.group(1));
    }
  }

  /** Writes a file whose rows are separated by " / ". */
  Path write(String name, String rows) throws IOException {
    return Files.writeString(folder.resolve(name), rows.replace(" / ", "\n") + "\n");
  }

  String[] words(String line) {
    return Pattern.compile("'([^']*)'|\\S+")
        .matcher(line)
        .results()
        .map(word -> word.group(1) != null ? word.group(1) : word.group())
        .map(
            word ->
                word.replace("~/", folder + "/")
                    .replaceFirst("^examples/", Matcher.quoteReplacement(ROOT + "/examples/")))
        .toArray(String[]::new);
  }

  Result run(String line) {
    return run(line, "");
  }

  Result run(String line, String stdin) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    InputStream in = new ByteArrayInputStream(stdin.getBytes(StandardCharsets.UTF_8));
    int status =
        Gramian.run(
            words(line),
            new Terminal(
                in, out, new PrintStream(err, true, StandardCharsets.UTF_8), false, false));
    return new Result(
        status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
  }

  Result succeed(String line) {
    Result result = run(line);
    assertThat(result.status()).as(result.err()).isZero();
    return result;
  }
}
