package libsvm;

/** Hears the text that training would print. */
@FunctionalInterface
public interface svm_print_interface {
  void print(String text);
}
