/** Learning from files: readers, preprocessing, the kernel language and the model file. */
@SuppressWarnings("requires-automatic") // ICU and Protocol Buffers have no module descriptors.
module org.gramian.data {
  requires transitive org.gramian.core;
  requires ch.randelshofer.fastdoubleparser;
  requires static com.google.protobuf;
  requires de.siegmar.fastcsv;
  requires com.carrotsearch.hppc;
  requires com.ibm.icu;
  requires java.xml;
  requires org.apache.commons.compress;
  requires org.apache.commons.io;

  exports org.gramian.data;
  exports org.gramian.pipeline;
  exports org.gramian.data.internal.io to
      libsvm;
  exports org.gramian.data.internal.libsvm to
      libsvm;
  exports org.gramian.data.internal.output to
      libsvm;

  uses org.gramian.data.KernelProvider;
  uses org.gramian.data.KernelType;
  uses org.gramian.data.internal.read.FileFormat;
  uses org.gramian.data.MoleculeParser;
}
