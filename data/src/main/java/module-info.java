/** Learning from files: readers, preprocessing, the kernel language and the model file. */
module org.gramian.data {
  requires transitive org.gramian.core;
  requires ch.randelshofer.fastdoubleparser;
  requires de.siegmar.fastcsv;
  requires java.xml;

  exports org.gramian.data;
  exports org.gramian.pipeline;
  exports org.gramian.data.internal.io to
      org.gramian.cli;
  exports org.gramian.data.internal.language to
      org.gramian.cli;

  uses org.gramian.data.KernelProvider;
  uses org.gramian.data.MoleculeParser;
}
