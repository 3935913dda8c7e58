package org.gramian.python;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class BridgeTest {
  @Test
  void itDoesNotReachIntoTheFit() {
    noClasses()
        .should()
        .dependOnClassesThat(
            resideInAPackage("org.gramian..internal..")
                .and(resideOutsideOfPackages("..libsvm", "..store", "..output", "..io", "..text")))
        .check(new ClassFileImporter().importPackagesOf(Machines.class));
  }
}
