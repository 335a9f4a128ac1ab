package io.flipbatch.problem.textbook;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.problem.catalog.Catalog;
import io.flipbatch.problem.coverage.StrongSet;
import io.flipbatch.text.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the derived tests to wrong programs that were written for one problem each. */
class WrongProgramsTest {
    /** More seeds are tried with {@code -Dseeds=30}. */
    private static final int SEEDS = Integer.getInteger("seeds", 1);

    static Stream<Arguments> problems() {
        List<WrongProgram> square = new ArrayList<>(WrongLightsOut.onAnyBoard(18));
        square.addAll(WrongLightsOut.amongSolutions());
        square.addAll(List.of(
                WrongAnywhere.zeroForImpossible(),
                WrongAnywhere.smallBuffer(17),
                WrongAnywhere.narrowCounter(Byte.SIZE),
                WrongLightsOut.topRows(
                        "16-bit-top-row", "tries only 16 bits of the top row", (n, top) -> top < 1 << 16)));
        return Stream.of(
                Arguments.of("2138", WrongBulbs.all()),
                Arguments.of("30023", WrongRgb.all()),
                Arguments.of("14939", WrongLightsOut.onAnyBoard(10)),
                Arguments.of("14927", square),
                Arguments.of("13413", WrongOthello.all()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("problems")
    void aStrongSetRefutesEveryOne(String problem, List<WrongProgram> programs) throws Refusal {
        for (long seed = 1; seed <= SEEDS; seed++) {
            List<List<Given>> tests = new StrongSet(Catalog.problem(problem), seed)
                    .complete().stream()
                            .map(test -> test.cases().stream().map(Given::of).toList())
                            .toList();

            assertThat(programs)
                    .as("survivors of seed %d", seed)
                    .filteredOn(program -> tests.stream().noneMatch(program::failsOn))
                    .extracting(WrongProgram::description)
                    .isEmpty();
        }
    }
}
