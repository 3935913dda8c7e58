package org.gramian.spark.internal;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoSerializable;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.io.Serializable;
import org.gramian.data.internal.cluster.FrameFit;
import org.gramian.data.internal.cluster.Wire;

/** A partition as Spark caches it. Kryo cannot write records, so it gets Java's bytes. */
public final class Cached implements Serializable, KryoSerializable {
  private static final long serialVersionUID = 1L;

  private FrameFit.Counted contents;

  /** Changes if the rows do. */
  private long fingerprint;

  Cached(FrameFit.Counted contents, long fingerprint) {
    this.contents = contents;
    this.fingerprint = fingerprint;
  }

  FrameFit.Counted contents() {
    return contents;
  }

  long fingerprint() {
    return fingerprint;
  }

  @Override
  public void write(Kryo kryo, Output out) {
    kryo.writeObject(out, Wire.bytes(contents));
    out.writeLong(fingerprint);
  }

  @Override
  public void read(Kryo kryo, Input in) {
    contents = Wire.message(kryo.readObject(in, byte[].class), FrameFit.Counted.class);
    fingerprint = in.readLong();
  }
}
