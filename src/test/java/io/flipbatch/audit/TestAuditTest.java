package io.flipbatch.audit;

import static io.flipbatch.problem.ExampleProblems.bytes;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.ExampleProblems;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.Validation;
import io.flipbatch.problem.file.ProblemCatalog;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.strength.RequirementCatalog;
import io.flipbatch.testset.store.TestFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.BrokenInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that an audit gets all its findings about a test from a single reading of each file. */
class TestAuditTest {
    private final List<String> opened = new ArrayList<>();

    /** Audits {@code 1.in} with the other files as its keys, and returns each finding as "FILE CODE". */
    private List<String> audit(Map<String, String> files) throws Refusal {
        return audit(List.copyOf(new TreeSet<>(files.keySet())), name -> bytes(files.get(name)));
    }

    private List<String> audit(List<String> names, IOFunction<String, InputStream> files) throws Refusal {
        Problem problem = ProblemCatalog.problem("2138");
        IOFunction<String, InputStream> counting = name -> {
            opened.add(name);
            return files.apply(name);
        };
        List<String> keys = names.stream().filter(name -> !name.equals("1.in")).toList();
        return new TestAudit(counting, UnaryOperator.identity(), problem, RequirementCatalog.of(problem))
                .audit(new TestFiles("1.in", keys, "1.out")).findings().stream()
                        .map(finding -> finding.file() + " " + finding.fault().code())
                        .toList();
    }

    @Test
    void eachFileIsOpenedOnceEvenWithWrongAnswersAndUntidyWhiteSpace() throws Refusal {
        assertThat(audit(Map.of("1.in", "3\r\n000\r\n010\r\n", "1.ans", "3\n", "1.out", "\n2\n")))
                .containsExactly("1.in crlf", "1.out wrong-answer", "1.out extra-data");
        assertThat(opened).containsExactly("1.in", "1.ans", "1.out");
    }

    @Test
    void theKeyOfAnInputWithMisplacedLineBreaksIsStillChecked() throws Refusal {
        assertThat(audit(Map.of("1.in", "3 000 010\n", "1.out", "2\n")))
                .contains("1.in extra-data", "1.out wrong-answer");
    }

    @Test
    void aKeyThatBreaksWhileItIsReadDoesNotHideOtherFindings() throws Refusal {
        IOFunction<String, InputStream> files = name -> switch (name) {
            case "1.in" -> bytes("3\n000\n010");
            case "1.ans" -> new SequenceInputStream(bytes("7\n" + " ".repeat(100_000)), new BrokenInputStream());
            default -> bytes("2\n");
        };

        assertThat(audit(List.of("1.in", "1.ans", "1.out"), files))
                .containsExactly("1.in missing-newline", "1.ans unreadable", "1.out wrong-answer");
    }

    @ParameterizedTest
    @MethodSource("io.flipbatch.problem.ExampleProblems#all")
    void aSingleReadingAgreesWithSeparateReadingsOfADamagedInput(Problem problem) throws IOException {
        Random random = new Random(1);
        String valid = problem.format().write(ExampleProblems.input(problem, random));
        for (int trial = 0; trial < 30; trial++) {
            int at = random.nextInt(valid.length());
            String replacement = List.of("", " ", "\n", "0", "1").get(random.nextInt(5));
            String text = valid.substring(0, at) + replacement + valid.substring(at + random.nextInt(2));
            List<Case> cases = new ArrayList<>();

            Validation validation = problem.validateAndSolve(bytes(text), cases::add);

            assertThat(validation.faults()).isEqualTo(problem.faults(bytes(text)));
            assertThat(validation.digest()).isEqualTo(problem.digest(bytes(text)));
            if (validation.isWellFormed() && validation.noAnswer() == null) {
                List<Case> expected = new ArrayList<>();
                problem.forEachCase(bytes(text), expected::add);
                assertThat(cases).isEqualTo(expected);
            }
        }
    }
}
