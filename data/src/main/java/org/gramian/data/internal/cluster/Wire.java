package org.gramian.data.internal.cluster;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import org.apache.commons.io.function.Uncheck;
import org.gramian.data.internal.store.ModelFile;
import org.gramian.data.internal.store.ModelParts;

/** Messages as plain bytes, which can be counted, and which any serializer can carry. */
public final class Wire {
  private Wire() {}

  public static byte[] bytes(Serializable message) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(message);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Reads what another process of the same job wrote. */
  @SuppressWarnings("BanSerializableRead")
  public static <M> M message(byte[] bytes, Class<M> type) {
    try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
      return type.cast(in.readObject());
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException(
          "the driver and the executors have different versions of Gramian", e);
    }
  }

  static byte[] modelBytes(ModelParts model) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Uncheck.run(() -> ModelFile.write(model, bytes));
    return bytes.toByteArray();
  }

  static ModelParts model(byte[] bytes) {
    try {
      return ModelFile.read(new ByteArrayInputStream(bytes), "the model");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
