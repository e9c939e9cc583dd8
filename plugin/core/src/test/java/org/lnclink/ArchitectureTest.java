package org.lnclink;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final List<String> ORDER =
      List.of(
          "runtime",
          "settings",
          "elements",
          "provenance",
          "data",
          "store",
          "io",
          "names",
          "association",
          "math.linalg",
          "math.neural",
          "math.trees",
          "similarity",
          "embedding",
          "model",
          "split",
          "evaluation",
          "tuning",
          "predict",
          "report.plot",
          "report.page",
          "pipeline");

  private static final JavaClasses CORE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.lnclink");

  private static String[] packages(List<String> names) {
    return names.stream().map(name -> "org.lnclink." + name + "..").toArray(String[]::new);
  }

  @Test
  void importsPointOnlyUpTheList() {
    for (int i = 1; i < ORDER.size(); i++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(ORDER.subList(0, i)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(ORDER.subList(i, i + 1)))
          .check(CORE);
    }
  }

  @Test
  void everyPackageIsOnTheList() {
    classes().should().resideInAnyPackage(packages(ORDER)).check(CORE);
  }

  @Test
  void noTwoClassesShareAName() {
    assertThat(
            CORE.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .doesNotHaveDuplicates();
  }
}
