package io.flipbatch;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayeringTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("io.flipbatch");

    @ParameterizedTest
    @CsvSource({
        "bits, ''",
        "text, bits",
        "puzzle, bits text",
        "puzzles, bits text puzzle",
        "judge, text puzzle",
        "problems, text puzzle puzzles judge",
        "catalog, text puzzle puzzles judge problems",
        "files, bits text",
        "input, bits text files puzzle judge catalog",
        "tally, text files puzzle input",
        "batch, bits text files puzzle input tally",
        "run, text files puzzle input tally batch",
        "testset, text files puzzle judge catalog",
        "program, text files puzzle judge testset",
        "audit, text files puzzle judge catalog input tally batch testset program",
        "generate, text files puzzle",
        "report, text files puzzle judge tally run program audit"
    })
    void aPackageUsesOnlyThoseBelowIt(String name, String below) {
        String[] allowed = Stream.concat(
                        Stream.of((name + " " + below).strip().split(" ")).map(one -> "io.flipbatch." + one + ".."),
                        Stream.of("java..", "javax..", "org..", "com.google..", "gg.jte..", ""))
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
                        Stream.of("bits", "text", "puzzle", "puzzles", "judge", "problems", "catalog")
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
    void puzzlesAndProblemsDoNotKnowTheirSiblings() {
        slices().matching("io.flipbatch.puzzles.(*)")
                .should()
                .notDependOnEachOther()
                .check(CODE);
        slices().matching("io.flipbatch.problems.(*)")
                .should()
                .notDependOnEachOther()
                .check(CODE);
    }
}
