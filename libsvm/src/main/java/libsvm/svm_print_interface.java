package libsvm;

/** Hears the text that training would print. */
@FunctionalInterface
public interface svm_print_interface {
  /** Takes the next piece of the log. */
  void print(String text);
}
