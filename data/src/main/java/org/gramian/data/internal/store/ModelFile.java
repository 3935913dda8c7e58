package org.gramian.data.internal.store;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.gramian.InputException;
import org.gramian.data.internal.io.Inputs;
import org.gramian.data.internal.language.KernelText;
import org.gramian.internal.text.Text;

/**
 * The envelope of a model file: its mark, its version, and the errors for one that is not whole.
 */
public final class ModelFile {
  public static final int VERSION = 2;

  /** As in PNG, the first byte is not ASCII, so that nothing takes the file for text. */
  private static final byte[] MARK = {(byte) 0x89, 'G', 'R', 'A', 'M', 'I', 'A', 'N'};

  private ModelFile() {}

  /** Says whether a stream that supports marks holds a model, and leaves it unread. */
  public static boolean isNextIn(InputStream in) throws IOException {
    return Arrays.equals(Inputs.peek(in, MARK.length), MARK);
  }

  public static void write(ModelParts model, OutputStream out) throws IOException {
    out.write(ByteBuffer.allocate(MARK.length + Integer.BYTES).put(MARK).putInt(VERSION).array());
    FrameOutput frames = new FrameOutput(out);
    new ModelWriter(frames).write(model);
    frames.finish();
  }

  /** Reads from a stream that supports marks. */
  public static ModelParts read(InputStream in, String name) throws IOException {
    if (!isNextIn(in)) {
      throw new InputException(
          name + " is not a Gramian model. Name a file that train or svm-train wrote.");
    }
    try {
      in.skipNBytes(MARK.length);
      int version = new DataInputStream(in).readInt();
      if (version > VERSION) {
        throw new InputException(
            name
                + " has format version "
                + version
                + ", and this Gramian reads up to version "
                + VERSION
                + ". Use a newer Gramian.");
      }
      ValueInput.expect(version >= 1, "its version is impossible");
      FrameInput frames = new FrameInput(in);
      ModelParts model = new ModelReader(frames, version).read();
      frames.finish();
      return model;
    } catch (KernelText.Mistake e) {
      throw new InputException(
          name
              + " needs a plug-in kernel that is absent or has changed. Put its jar on the class path, or in GRAMIAN_PLUGINS. The kernel is "
              + Text.printable(e.kernel())
              + ".",
          e);
    } catch (EOFException e) {
      throw new InputException(name + " is cut short. Copy it again, or train anew.", e);
    } catch (ValueInput.Damage e) {
      throw new InputException(
          name + " is damaged: " + e.getMessage() + ". Copy it again, or train anew.", e);
    }
  }
}
