package org.gramian.data.internal.io;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.gramian.InputException;

/** Unpacks gzip, and refuses what the JDK would pass over: anything after the last whole member. */
final class Gunzip extends GZIPInputStream {
  private final Tail compressed;
  private final String name;
  private long unpacked;

  private Gunzip(Tail compressed, String name) throws IOException {
    super(compressed, 1 << 16);
    this.compressed = compressed;
    this.name = name;
  }

  static Gunzip of(InputStream compressed, String name) throws IOException {
    return new Gunzip(new Tail(compressed), name);
  }

  static InputException damaged(String name) {
    return new InputException(
        name + ": the gzip data is damaged or cut short. Copy or compress the file again.");
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    try {
      int read = super.read(bytes, offset, length);
      // A member ends with its own length, so that must be what the whole stream ends with.
      if (read < 0
          && (compressed.read() >= 0 || compressed.lastFour != (int) inf.getBytesWritten())) {
        throw damaged(name);
      }
      unpacked += Math.max(0, read);
      if (unpacked > Limits.SMALL && unpacked > Limits.EXPANSION * compressed.count) {
        throw new InputException(
            name
                + " unpacks to over "
                + Limits.EXPANSION
                + " times its size, which is the limit. If it is sound, unpack it first.");
      }
      return read;
    } catch (ZipException | EOFException e) {
      throw damaged(name);
    }
  }

  /** Remembers the last four bytes that were read, as a little-endian number. */
  private static final class Tail extends FilterInputStream {
    private int lastFour;
    private long count;

    Tail(InputStream in) {
      super(in);
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      int read = in.read(bytes, offset, length);
      count += Math.max(0, read);
      for (int k = Math.max(0, read - Integer.BYTES); k < read; k++) {
        lastFour = lastFour >>> 8 | bytes[offset + k] << 24;
      }
      return read;
    }

    /**
     * Java 17 looks for a further member only if bytes are waiting, which a pipe does not promise.
     */
    @Override
    public int available() {
      return 1;
    }
  }
}
