package org.gramian.spark.internal;

import java.io.ByteArrayInputStream;
import java.io.Serializable;
import org.apache.commons.io.function.Uncheck;
import org.gramian.data.internal.cluster.Scoring;
import org.gramian.pipeline.Model;
import org.jspecify.annotations.Nullable;

/** A model's file, which any serializer can carry and each process opens once. */
public final class ModelBytes implements Serializable {
  private static final long serialVersionUID = 1L;

  private final byte[] bytes;
  private transient @Nullable Model model;
  private transient @Nullable Scoring scoring;

  public ModelBytes(byte[] bytes) {
    this.bytes = bytes;
  }

  public byte[] bytes() {
    return bytes;
  }

  public synchronized Model model() {
    if (model == null) {
      model = Uncheck.get(() -> Model.load(new ByteArrayInputStream(bytes), "the model"));
    }
    return model;
  }

  synchronized Scoring scoring() {
    if (scoring == null) {
      scoring = new Scoring(bytes);
    }
    return scoring;
  }
}
