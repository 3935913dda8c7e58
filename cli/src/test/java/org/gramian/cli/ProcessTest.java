package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.gramian.data.KernelProvider;
import org.gramian.internal.arithmetic.Backend;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What only a JVM of its own can show. */
@Timeout(120)
class ProcessTest {
  @TempDir Path folder;
  private final Map<String, String> environment = new HashMap<>();

  private Process start(String options, String line) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(new Shell(folder).words(options)));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of(new Shell(folder).words(line)));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().putAll(environment);
    return builder.start();
  }

  private String output(String options, String line, int status) throws Exception {
    Process process = start(options, line);
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isEqualTo(status);
    return output;
  }

  @Test
  void backEndAndLocaleChangeNoByte() throws Exception {
    assumeTrue(Backend.simd().isPresent(), "this JVM or processor has no SIMD back end");
    String simd =
        "--add-exports java.base/jdk.internal.module=ALL-UNNAMED -Dgramian.backend=simd -Duser.language=de";
    String plain = "-Duser.language=tr";
    String train = "train examples/pumps.csv -C 2.5 --quiet --json -o ~/";
    assertThat(output(simd, train + "first", 0)).startsWith("{").contains("\"backend\":\"simd\"");
    assertThat(output(plain, train + "second", 0)).contains("\"backend\":\"plain\"");
    assertThat(folder.resolve("first")).hasSameBinaryContentAs(folder.resolve("second"));
    String predict = "predict ~/first examples/pumps-test.csv --quiet";
    assertThat(output(simd, predict, 0))
        .isEqualTo(output(plain, predict, 0))
        .isEqualTo(new Shell(folder).succeed(predict).out());
  }

  @Test
  void aSignalEndsAFitAndLeavesTheOldModel() throws Exception {
    Shell shell = new Shell(folder);
    Path model = shell.write("m", "svm_type of the old model");
    shell.write("line", "+1 1:0 / -1 1:1 / +1 1:2 / -1 1:3");
    Process process = start("", "train ~/line --kernel linear() -C 1e15 --time-limit 9d -o ~/m");
    assertThat(process.inputReader().readLine()).contains("--learner");
    process.toHandle().destroy();
    assertThat(process.waitFor()).isNotZero();
    assertThat(model).hasContent("svm_type of the old model");
  }

  /** Compiles a provider of a kernel that always throws, and runs a command with it. */
  private String withPlugin(String name, int status) throws Exception {
    Shell shell = new Shell(folder);
    Path source =
        shell.write(
            "Faulty.java",
            """
            public class Faulty implements org.gramian.data.KernelProvider {
              public String name() { return "%s"; }
              public org.gramian.kernel.Kernel<org.gramian.Vector> create(java.util.Map<String, Double> none) {
                return (x, y) -> x.value(50);
              }
            }"""
                .formatted(name));
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
        .isZero();
    Files.createDirectories(folder.resolve("META-INF/services"));
    shell.write("META-INF/services/" + KernelProvider.class.getName(), "Faulty");
    environment.put("GRAMIAN_PLUGINS", folder.toString());
    return output("", "gram examples/pumps.csv --kernel " + name, status);
  }

  @Test
  void aPlugInIsFoundAndBlamedForItsOwnFaults() throws Exception {
    assertThat(withPlugin("faulty", 4)).contains("a plug-in failed", "Faulty.java:4");
    assertThat(withPlugin("laplacian", 2))
        .contains("Faulty names its kernel \"laplacian\", which is taken");
  }

  @Test
  void tooLittleMemoryGivesAdvice() throws Exception {
    new Shell(folder).write("big", "1 1:1 2:2 3:3\n0 1:0 2:1\n".repeat(300_000));
    assertThat(output("-Xmx24m", "train ~/big -o ~/m", 4))
        .contains("GRAMIAN_OPTS=-Xmx")
        .doesNotContain("\tat ");
  }
}
