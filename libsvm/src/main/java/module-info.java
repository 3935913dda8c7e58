/** LIBSVM's Java API, under the name that its own jar has as an automatic module. */
module libsvm {
  requires static transitive org.jspecify;
  requires org.gramian.data;

  exports libsvm;
}
