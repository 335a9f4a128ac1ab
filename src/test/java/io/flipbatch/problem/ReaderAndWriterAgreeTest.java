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

/** The reader, strict or lenient, and the writer follow from one format, and must never disagree about an input. */
class ReaderAndWriterAgreeTest {
    private static final String SPICE = "\n\n\n\r  \t0011 29-#OWBx.*\0\uFEFF";

    @ParameterizedTest
    @MethodSource("io.flipbatch.problem.ExampleProblems#all")
    void anInputHasNoFaultJustIfItIsWhatTheWriterMakesOfItsCases(Problem problem) throws IOException {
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
                            .map(one -> comparable(problem, one))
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

    /** Links may come in any order, and edges from either end, so with links only the rest of a text counts. */
    private static String comparable(Problem problem, String text) {
        if (!(problem.format().wires() instanceof LinkBounds rule)) {
            return text;
        }
        String plain = text.replaceAll("(?md)^[1-9]\\d* [1-9]\\d*$", "link");
        return rule.mayRepeat() ? plain.replaceAll("(link\n)+", "links\n") : plain;
    }

    private static String mutated(String clean, Random random) {
        StringBuilder text = new StringBuilder(clean);
        for (int change = random.nextInt(2); change >= 0 && !text.isEmpty(); change--) {
            int at = random.nextInt(text.length());
            String spice = String.valueOf(SPICE.charAt(random.nextInt(SPICE.length())));
            text.replace(at, at + random.nextInt(3), spice.repeat(random.nextInt(3)));
        }
        return text.toString();
    }

    /** The input as it should be written, with its own names; empty if lenient reading refuses it. */
    private static Optional<String> rewritten(Problem problem, String text) throws IOException {
        List<Case> cases = new ArrayList<>();
        try {
            problem.forEachCase(ExampleProblems.bytes(text), cases::add);
        } catch (NoAnswer invalid) {
            return Optional.empty();
        }
        StringBuilder written = new StringBuilder(problem.format().write(Case.setups(cases)));
        int from = 0;
        for (Case one : problem.format().has(Placeholder.NAME) ? cases : List.<Case>of()) {
            String standard = problem.format().name(one.number());
            int at = written.indexOf(standard, from);
            written.replace(at, at + standard.length(), one.name());
            from = at + one.name().length();
        }
        return Optional.of(written.toString());
    }
}
