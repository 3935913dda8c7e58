package org.gramian.conformance;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PackagesTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("org.gramian", "libsvm");

  @Test
  void packagesDependOneWay() {
    slices().matching("(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void thePipelineHoldsOnlyWhatUsersCall() {
    assertThat(
            CLASSES.stream()
                .filter(type -> type.getPackageName().equals("org.gramian.pipeline"))
                .filter(
                    type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info")))
        .isNotEmpty()
        .allMatch(type -> isVisible(type.reflect()));
  }

  /** Beside the public API they have the packages made for them, and those for text and files. */
  @Test
  void frontEndsDoNotReachIntoTheFit() {
    assertThat(internalsUsedBy("org.gramian.cli"))
        .isSubsetOf("frontend", "text", "setting", "require", "io", "output", "libsvm", "read");
    assertThat(internalsUsedBy("org.gramian.spark"))
        .isSubsetOf("frontend", "cluster", "encode", "text", "io");
  }

  private static Set<String> internalsUsedBy(String frontEnd) {
    return CLASSES.stream()
        .filter(type -> type.getPackageName().startsWith(frontEnd))
        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
        .map(dependency -> dependency.getTargetClass().getBaseComponentType().getPackageName())
        .filter(name -> name.matches("org\\.gramian\\.(data\\.)?internal\\..*"))
        .map(name -> name.substring(name.lastIndexOf('.') + 1))
        .collect(Collectors.toSet());
  }

  @Test
  void everyPackageIsPromisedOrInternal() {
    assertThat(
            CLASSES.stream()
                .map(JavaClass::getPackageName)
                .distinct()
                .filter(name -> !name.matches(".*\\.(internal|cli)\\b.*")))
        .containsExactlyInAnyOrderElementsOf(Checkout.PUBLIC_PACKAGES);
  }

  @Test
  void noPublicSignatureNamesAnInternalOrAForeignType() {
    List<String> signatures =
        CLASSES.stream()
            .filter(type -> Checkout.PUBLIC_PACKAGES.contains(type.getPackageName()))
            .map(JavaClass::reflect)
            .filter(PackagesTest::isVisible)
            .flatMap(PackagesTest::signatures)
            .toList();
    assertThat(signatures)
        .hasSizeGreaterThan(500)
        .noneMatch(
            signature ->
                signature.matches(
                    ".*(\\.internal\\.|org\\.ejml|com\\.carrotsearch|uk\\.ac\\.ebi|de\\.siegmar|com\\.google).*"));
  }

  private static boolean isVisible(Class<?> type) {
    return isVisible(type.getModifiers())
        && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  private static Stream<String> signatures(Class<?> type) {
    return Stream.of(
            Stream.of(type.toGenericString()),
            Stream.concat(
                    Stream.ofNullable(type.getGenericSuperclass()),
                    Arrays.stream(type.getGenericInterfaces()))
                .map(Type::getTypeName)
                .map(parent -> type + " extends " + parent),
            Stream.<Executable>concat(
                    Arrays.stream(type.getDeclaredMethods()),
                    Arrays.stream(type.getDeclaredConstructors()))
                .filter(member -> isVisible(member.getModifiers()))
                .map(Executable::toGenericString),
            Arrays.stream(type.getDeclaredFields())
                .filter(field -> isVisible(field.getModifiers()))
                .map(Field::toGenericString))
        .flatMap(signatures -> signatures);
  }
}
