package io.flipbatch.problem;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.format.LinkBounds;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.puzzle.Setup;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that the strict reader, the lenient reader and the writer of a problem's input agree about every input. */
class ReaderAndWriterAgreeTest {
    private static final String INSERTED_CHARACTERS = "\n\n\n\r  \t0011 29-#OWBx.*\0\uFEFF";

    @ParameterizedTest
    @MethodSource("io.flipbatch.problem.ExampleProblems#all")
    void anInputIsValidIfAndOnlyIfRewritingItChangesNothing(Problem problem) throws IOException {
        Random random = new Random(1);
        int faulty = 0;
        for (int round = 0; round < 600; round++) {
            List<Setup> cases = ExampleProblems.input(problem, random);
            String clean = problem.format().write(cases);
            String text = round % 10 == 0 ? clean : mutated(clean, random);
            boolean hasFaults = !problem.faults(ExampleProblems.bytes(text)).isEmpty();
            Optional<String> rewritten = rewritten(problem, text);

            assertThat(hasFaults)
                    .as(text)
                    .isEqualTo(!rewritten
                            .map(written -> comparable(problem, written))
                            .equals(Optional.of(comparable(problem, text))));
            assertThat(hasFaults && text.equals(clean)).as(text).isFalse();
            faulty += hasFaults ? 1 : 0;
        }
        assertThat(faulty).isGreaterThan(300);
    }

    @ParameterizedTest
    @MethodSource("io.flipbatch.problem.ExampleProblems#all")
    void whiteSpaceChangesNoCase(Problem problem) throws IOException {
        Random random = new Random(2);
        List<String> gaps = List.of(" ", "\n", "\r\n", "\t", " \n\n");
        for (int round = 0; round < 50; round++) {
            String clean = problem.format().write(ExampleProblems.input(problem, random));
            String text =
                    Pattern.compile("\\s+").matcher(clean).replaceAll(gap -> gaps.get(random.nextInt(gaps.size())));

            assertThat(rewritten(problem, "\uFEFF" + text)).as(text).contains(clean);
        }
    }

    /**
     * Returns the text with each link line replaced by a fixed word. The writer shuffles the links and their two ends,
     * so the link lines of two equivalent inputs may differ.
     */
    private static String comparable(Problem problem, String text) {
        if (!(problem.format().moveBounds() instanceof LinkBounds linkBounds)) {
            return text;
        }
        String plain = text.replaceAll("(?md)^[1-9]\\d* [1-9]\\d*$", "link");
        return linkBounds.mayRepeat() ? plain.replaceAll("(link\n)+", "links\n") : plain;
    }

    private static String mutated(String clean, Random random) {
        StringBuilder text = new StringBuilder(clean);
        for (int change = random.nextInt(2); change >= 0 && !text.isEmpty(); change--) {
            int at = random.nextInt(text.length());
            String inserted = String.valueOf(INSERTED_CHARACTERS.charAt(random.nextInt(INSERTED_CHARACTERS.length())));
            text.replace(at, at + random.nextInt(3), inserted.repeat(random.nextInt(3)));
        }
        return text.toString();
    }

    /** Reads an input leniently and writes it again, keeping the names of its cases. Returns empty if it is invalid. */
    private static Optional<String> rewritten(Problem problem, String text) throws IOException {
        List<Case> cases = new ArrayList<>();
        try {
            problem.forEachCase(ExampleProblems.bytes(text), cases::add);
        } catch (NoAnswer invalid) {
            return Optional.empty();
        }
        StringBuilder written = new StringBuilder(problem.format().write(Case.setups(cases)));
        int from = 0;
        for (Case testCase : problem.format().has(Placeholder.NAME) ? cases : List.<Case>of()) {
            String standard = problem.format().name(testCase.number());
            int at = written.indexOf(standard, from);
            written.replace(at, at + standard.length(), testCase.name());
            from = at + testCase.name().length();
        }
        return Optional.of(written.toString());
    }
}
