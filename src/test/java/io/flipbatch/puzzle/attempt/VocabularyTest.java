package io.flipbatch.puzzle.attempt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks that the lists of words in {@code docs/grading-rules.md} are the same as the lists that the grader uses. */
class VocabularyTest {
    /** Returns the entries of the first quoted paragraph after a heading of the manual. */
    private static List<String> listInManual(String heading) throws IOException {
        String manual = Files.readString(Path.of("docs/grading-rules.md")).replace("\r", "");
        int start = manual.indexOf("\n> ", manual.indexOf("\n### " + heading + "\n"));
        String paragraph = manual.substring(start, manual.indexOf("\n\n", start));
        return List.of(paragraph.replace("\n>", "").strip().split(", "));
    }

    private static Stream<String> joined(List<List<String>> phrases) {
        return phrases.stream().map(words -> String.join(" ", words));
    }

    @Test
    void theManualPrintsEveryFillerAndNoOther() throws IOException {
        assertThat(listInManual("Filler words"))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(Vocabulary.FILLERS.stream(), joined(Vocabulary.FILLER_PHRASES))
                                .toList());
    }

    @Test
    void theManualPrintsEveryWordOfCorrectionAndNoOther() throws IOException {
        assertThat(listInManual("Words that take an answer back"))
                .containsExactlyInAnyOrderElementsOf(Vocabulary.CORRECTIONS);
    }

    @Test
    void theManualPrintsEveryClaimAndNoOther() throws IOException {
        assertThat(listInManual("Claims that there is no solution"))
                .containsExactlyInAnyOrderElementsOf(joined(Vocabulary.CLAIMS).toList());
    }
}
