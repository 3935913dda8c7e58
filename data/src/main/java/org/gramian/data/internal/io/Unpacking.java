package org.gramian.data.internal.io;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongSupplier;
import org.gramian.InputException;

/** Passes on what is being unpacked, holds it to the limit, and words any damage. */
final class Unpacking extends FilterInputStream {
  private final LongSupplier packed;
  private final String name;
  private final String kind;
  private long unpacked;

  Unpacking(InputStream plain, LongSupplier packed, String name, String kind) {
    super(plain);
    this.packed = packed;
    this.name = name;
    this.kind = kind;
  }

  static InputException damaged(String name, String kind, Exception cause) {
    return new InputException(
        name + ": the " + kind + " data is damaged or cut short. Copy or compress the file again.",
        cause);
  }

  @Override
  public int read(byte[] bytes, int offset, int length) {
    int read;
    try {
      read = in.read(bytes, offset, length);
    } catch (IOException e) {
      throw damaged(name, kind, e);
    }
    unpacked += Math.max(0, read);
    if (unpacked > Limits.SMALL && unpacked > Limits.EXPANSION * packed.getAsLong()) {
      throw new InputException(
          name
              + " unpacks to over "
              + Limits.EXPANSION
              + " times its size, which is the limit. If it is sound, unpack it first.");
    }
    return read;
  }

  /** Some of the libraries fail here on damaged data, where no message would be worded. */
  @Override
  public int available() {
    return 0;
  }
}
