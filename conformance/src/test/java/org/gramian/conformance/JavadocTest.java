package org.gramian.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JavadocTest {
  private final List<String> documented = new ArrayList<>();
  private final List<String> bare = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(strings = {"core", "data", "chem", "libsvm", "spark"})
  void everythingPublicHasAComment(String module) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      JavacTask task =
          (JavacTask)
              compiler.getTask(
                  null,
                  files,
                  null,
                  null,
                  null,
                  files.getJavaFileObjectsFromPaths(
                      Checkout.files(module + "/src/main/java", ".java")));
      for (CompilationUnitTree unit : task.parse()) {
        if (Checkout.PUBLIC_PACKAGES.contains(String.valueOf(unit.getPackageName()))) {
          unit.getTypeDecls()
              .forEach(type -> visit(new TreePath(new TreePath(unit), type), Trees.instance(task)));
        }
      }
    }
    assertThat(documented).isNotEmpty();
    assertThat(bare).isEmpty();
  }

  private void visit(TreePath path, Trees trees) {
    Tree tree = path.getLeaf();
    ModifiersTree modifiers =
        tree instanceof ClassTree type
            ? type.getModifiers()
            : tree instanceof MethodTree method
                ? method.getModifiers()
                : tree instanceof VariableTree field ? field.getModifiers() : null;
    boolean inInterface = path.getParentPath().getLeaf().getKind() == Tree.Kind.INTERFACE;
    if (modifiers == null
        || modifiers.toString().contains("@Override")
        || (inInterface
            ? modifiers.getFlags().contains(Modifier.PRIVATE)
            : !modifiers.getFlags().contains(Modifier.PUBLIC))) {
      return;
    }
    (trees.getDocComment(path) == null ? bare : documented)
        .add(
            path.getCompilationUnit().getSourceFile().getName()
                + ": "
                + tree.toString().strip().lines().findFirst().orElseThrow());
    if (tree instanceof ClassTree type) {
      type.getMembers().forEach(member -> visit(new TreePath(path, member), trees));
    }
  }
}
