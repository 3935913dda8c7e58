package libsvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavingTest {
  @Test
  void aModelReplacesAModelButNoData(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("m"),
            "svm_type one_class\nkernel_type linear\nnr_class 2\ntotal_sv 1\nrho 1\nSV\n1 1:1\n");
    svm_model model = Objects.requireNonNull(svm.svm_load_model(file.toString()));
    svm.svm_save_model(file.toString(), model);
    Path data = Files.writeString(folder.resolve("d"), "1 1:1");
    assertThatThrownBy(() -> svm.svm_save_model(data.toString(), model))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("is not a model");
    assertThat(data).hasContent("1 1:1");
  }
}
