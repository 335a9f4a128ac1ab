package io.flipbatch;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks that the packages depend on each other only in the directions that {@code docs/architecture.md} shows. */
class LayeringTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("io.flipbatch");

    @ParameterizedTest
    @CsvSource({
        "bits, ''",
        "memory, ''",
        "fault, ''",
        "text, bits",
        "io, bits text",
        "algebra, bits memory",
        "puzzle, bits memory fault text algebra",
        "duplicate, text io puzzle",
        "problem, bits fault text io algebra puzzle",
        "input, bits memory fault text io algebra puzzle problem",
        "batch, bits memory fault text io algebra puzzle input",
        "testset, fault text io algebra puzzle problem",
        "audit, bits fault text io algebra puzzle duplicate problem input batch testset",
        "generate, fault text io algebra puzzle duplicate input batch",
        "report, fault text io algebra puzzle duplicate problem input batch testset audit"
    })
    /** Checks one package. Each row names a package, and then the other packages of flipbatch that it may use. */
    void aPackageUsesOnlyThePackagesBelowIt(String name, String below) {
        String[] allowed = Stream.concat(
                        Stream.of((name + " " + below).strip().split(" ")).map(part -> "io.flipbatch." + part + ".."),
                        Stream.of("java..", "javax..", "org..", "com..", "gg.jte..", ""))
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("io.flipbatch." + name + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(CODE);
    }

    @Test
    void theLibraryNeedsOnlyTheJdk() {
        String[] library = Stream.concat(
                        Stream.of("io.flipbatch"),
                        Stream.of("bits", "memory", "fault", "text", "algebra", "puzzle")
                                .map(name -> "io.flipbatch." + name + ".."))
                .toArray(String[]::new);
        String[] allowed = Stream.concat(Stream.of(library), Stream.of("java..", "org.jspecify..", ""))
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAnyPackage(library)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(CODE);
    }

    @Test
    void packagesHaveNoCyclicDependencies() {
        slices().matching("io.flipbatch.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(alwaysTrue(), resideInAPackage("..templates.."))
                .check(CODE);
    }

    @Test
    void noTwoFilesShareAName() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src"))) {
            assertThat(files.map(file -> file.getFileName().toString())
                            .filter(name -> name.endsWith(".java") && !name.equals("package-info.java")))
                    .doesNotHaveDuplicates();
        }
    }
}
