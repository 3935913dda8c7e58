package org.gramian.bench;

/** What is timed on the cases of the suite. */
enum Tool {
  LIBSVM("LIBSVM"),
  GRAMIAN("Gramian"),
  ONEDAL("oneDAL"),
  LIBSVM_JAVA("LIBSVM in Java"),
  SMILE("Smile"),
  PLAIN("Gramian without SIMD"),
  OTHER_JDK("Gramian on the other JDK");

  private final String title;

  Tool(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }
}
