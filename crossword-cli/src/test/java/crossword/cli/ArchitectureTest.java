package crossword.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("-tests.jar"))
          .importPackages("crossword");

  @Test
  void theRulesKnowNeitherNettyNorJackson() {
    noClasses()
        .that()
        .resideInAnyPackage("crossword.puzzle", "crossword.puzzle.layout", "crossword.server.game")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.netty..", "com.fasterxml..")
        .check(CLASSES);
  }

  @Test
  void modulesDependOneWay() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("protocol")
        .definedBy("crossword.protocol..")
        .layer("runtime")
        .definedBy("crossword.runtime..")
        .layer("puzzle")
        .definedBy("crossword.puzzle..")
        .layer("server")
        .definedBy("crossword.server..")
        .layer("client")
        .definedBy("crossword.client..")
        .layer("arcade")
        .definedBy("crossword.arcade..")
        .layer("testkit")
        .definedBy("crossword.testkit..")
        .layer("cli")
        .definedBy("crossword.cli..")
        .whereLayer("protocol")
        .mayNotAccessAnyLayer()
        .whereLayer("runtime")
        .mayOnlyAccessLayers("protocol")
        .whereLayer("puzzle")
        .mayOnlyAccessLayers("protocol", "runtime")
        .whereLayer("server")
        .mayOnlyAccessLayers("protocol", "runtime", "puzzle")
        .whereLayer("client")
        .mayOnlyAccessLayers("protocol", "runtime")
        .whereLayer("arcade")
        .mayOnlyAccessLayers("protocol", "runtime")
        .whereLayer("testkit")
        .mayOnlyAccessLayers("protocol", "runtime", "puzzle", "server")
        .check(CLASSES);
  }

  @Test
  void aServerPackageUsesOnlyThoseBeforeIt() {
    List<String> order =
        List.of("game", "view", "journal", "store", "room", "net", "web", "assembly");
    for (int i = 0; i < order.size() - 1; i++) {
      String[] later =
          order.subList(i + 1, order.size()).stream()
              .map(name -> "crossword.server." + name)
              .toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage("crossword.server." + order.get(i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .check(CLASSES);
    }
  }

  @Test
  void thePublicClassesOutsideInternalPackagesAreThoseOfTheApiPage() throws IOException {
    Set<String> supported = new TreeSet<>();
    for (com.tngtech.archunit.core.domain.JavaClass type : CLASSES) {
      String module = type.getPackageName().split("\\.", -1)[1];
      Path about =
          Path.of(
              "../crossword-" + module,
              "src/main/java",
              type.getPackageName().replace('.', '/'),
              "package-info.java");
      if (type.isTopLevelClass()
          && type.getModifiers().contains(com.tngtech.archunit.core.domain.JavaModifier.PUBLIC)
          && !Files.readString(about).contains("Internal.")) {
        supported.add(type.getSimpleName());
      }
    }

    assertThat(
            Pattern.compile("`([A-Z][a-z]\\w+)`")
                .matcher(Files.readString(Path.of("../docs/api.md")))
                .results()
                .map(name -> name.group(1)))
        .containsExactlyInAnyOrderElementsOf(supported);
  }
}
