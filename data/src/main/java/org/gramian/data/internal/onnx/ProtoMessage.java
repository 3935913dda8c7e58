package org.gramian.data.internal.onnx;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.Uncheck;

/** A Protocol Buffers message, built field by field. The numbers are those of onnx.proto. */
final class ProtoMessage {
  private final ByteString.Output bytes = ByteString.newOutput();
  private final CodedOutputStream fields = CodedOutputStream.newInstance(bytes, 256);

  private ProtoMessage with(IORunnable write) {
    Uncheck.run(write);
    Uncheck.run(fields::flush);
    return this;
  }

  ProtoMessage put(int field, long value) {
    return with(() -> fields.writeInt64(field, value));
  }

  ProtoMessage put(int field, String value) {
    return with(() -> fields.writeString(field, value));
  }

  ProtoMessage put(int field, byte[] value) {
    return with(() -> fields.writeByteArray(field, value));
  }

  ProtoMessage put(int field, ProtoMessage value) {
    return with(() -> fields.writeBytes(field, value.bytes.toByteString()));
  }

  void writeTo(OutputStream out) throws IOException {
    bytes.writeTo(out);
  }
}
