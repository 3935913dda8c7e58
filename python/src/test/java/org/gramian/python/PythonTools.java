package org.gramian.python;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gets a Python that has the packages in tools.txt, under the target folder. */
record PythonTools(Path module) {
  /** GRAMIAN_PYTHON may name one that has them already. */
  Optional<String> interpreter() throws InterruptedException {
    if (System.getenv("GRAMIAN_PYTHON") != null) {
      return Optional.of(System.getenv("GRAMIAN_PYTHON"));
    }
    String folder = module.resolve("target/python").toString();
    for (String conda : List.of("micromamba", "mamba", "conda")) {
      if (succeeds(
          conda,
          "create",
          "--yes",
          "--quiet",
          "--prefix",
          folder,
          "--override-channels",
          "--channel=conda-forge",
          "--file=tools.txt",
          "python=3.13")) {
        return Optional.of(in(folder));
      }
    }
    return succeeds("python3", "-m", "venv", folder)
            && succeeds(
                in(folder), "-m", "pip", "install", "--retries=1", "--requirement=tools.txt")
        ? Optional.of(in(folder))
        : Optional.empty();
  }

  private static String in(String folder) {
    return Stream.of("bin/python", "Scripts/python.exe")
        .map(name -> Path.of(folder, name))
        .filter(Files::exists)
        .findFirst()
        .orElse(Path.of(folder, "python.exe"))
        .toString();
  }

  private boolean succeeds(String... command) throws InterruptedException {
    try {
      return new ProcessBuilder(command)
              .directory(module.toFile())
              .redirectErrorStream(true)
              .redirectOutput(
                  ProcessBuilder.Redirect.appendTo(module.resolve("target/install.log").toFile()))
              .start()
              .waitFor()
          == 0;
    } catch (IOException absent) {
      return false;
    }
  }
}
