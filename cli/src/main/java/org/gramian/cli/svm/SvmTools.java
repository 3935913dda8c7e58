package org.gramian.cli.svm;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.gramian.InputException;
import org.gramian.Setting;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.output.Changes;

/**
 * Finds one of LIBSVM's tools by its name, and turns whatever goes wrong into its kind of message.
 */
public final class SvmTools {
  /** What each tool is for, by its name. */
  public static final Map<String, String> PURPOSES = purposes();

  private SvmTools() {}

  private static Map<String, String> purposes() {
    Map<String, String> purposes = new LinkedHashMap<>();
    purposes.put("svm-train", "Train as LIBSVM does, with its flags and its model file.");
    purposes.put("svm-predict", "Predict as LIBSVM does.");
    purposes.put("svm-scale", "Scale features as LIBSVM does.");
    return Collections.unmodifiableMap(purposes);
  }

  /** Returns the exit status, unless something other than the input is at fault. */
  public static int run(
      String name,
      String[] args,
      OutputStream out,
      PrintStream err,
      Changes changes,
      Function<Setting, String> spelling)
      throws IOException {
    Console console = new Console(out, err, changes);
    if (List.of(args).equals(List.of("--help"))) {
      console.print(usage(name));
      return 0;
    }
    Flags flags = new Flags(args);
    try {
      switch (name) {
        case "svm-train" -> new SvmTrain(flags, console).run();
        case "svm-predict" -> new SvmPredict(flags, console).run();
        default -> new SvmScale(flags, console).run();
      }
      return 0;
    } catch (Flags.Misuse e) {
      console.warn(e.complaint());
      console.print(usage(name));
    } catch (BadRecord e) {
      console.warn("Wrong input format at line " + e.line() + "\n" + e.message().spelt(spelling));
    } catch (InputException e) {
      console.warn(e.message().spelt(spelling));
    } catch (InvalidPathException e) {
      console.warn(String.valueOf(e.getMessage()));
    }
    changes.account().ifPresent(console::warn);
    return 1;
  }

  private static String usage(String name) throws IOException {
    try (InputStream text =
        Objects.requireNonNull(SvmTools.class.getResourceAsStream(name + ".txt"))) {
      return new String(text.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
