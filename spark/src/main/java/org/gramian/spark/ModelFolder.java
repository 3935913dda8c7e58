package org.gramian.spark;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.util.DefaultParamsReadable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWriter;
import org.apache.spark.sql.SparkSession;

/** A saved stage: Spark's own record of its parameters, and beside that a Gramian model file. */
final class ModelFolder {
  private static final String FILE = "gramian.model";

  private ModelFolder() {}

  private static FileSystem fileSystem(Path file, SparkSession session) throws IOException {
    return file.getFileSystem(session.sparkContext().hadoopConfiguration());
  }

  static final class Writer extends MLWriter {
    private final MLWriter parameters;
    private final byte[] contents;

    Writer(MLWriter parameters, byte[] contents) {
      this.parameters = parameters;
      this.contents = contents;
    }

    @Override
    public void saveImpl(String folder) {
      Path file = new Path(folder, FILE);
      try {
        parameters.session(sparkSession()).save(folder);
        try (OutputStream out = fileSystem(file, sparkSession()).create(file)) {
          out.write(contents);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  static final class Reader extends MLReader<GramianModel> {
    @Override
    public GramianModel load(String folder) {
      GramianModel parameters =
          new DefaultParamsReadable<GramianModel>() {}.read().session(sparkSession()).load(folder);
      Path file = new Path(folder, FILE);
      try (InputStream in = fileSystem(file, sparkSession()).open(file)) {
        byte[] contents = in.readAllBytes();
        // A damaged file is to be refused now, and by its name.
        org.gramian.pipeline.Model.load(new ByteArrayInputStream(contents), file.toString());
        return parameters.withFile(contents, ParamMap.empty());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
