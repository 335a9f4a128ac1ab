package io.flipbatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tests {@code generate --avoid}, which keeps new levels from repeating those of existing data sets. */
class AvoidTest extends Solving {
    /**
     * Apart from rotations and mirror images there are six 2x2 boards. This file has all of them except the fully lit
     * board.
     */
    private static final String ALL_BUT_THE_LIT_BOARD = "board\n00/00\n01/00\n01/01\n01/10\n01/11\n";

    private static Ran generate(Object... options) {
        return Ran.command(
                Stream.concat(Stream.of("generate", "--puzzle", "lights-out", "--size", "2"), Stream.of(options))
                        .toArray());
    }

    @Test
    void theRemainingLevelMayRepeatUnlessLevelsMustBeDistinct() throws IOException {
        Path pack = write("pack.csv", ALL_BUT_THE_LIT_BOARD + "010/111/010\n");

        assertThat(rows(generate("--count", 40, "--avoid", pack)))
                .hasSize(40)
                .allMatch(row -> row.get("start").equals("OO/OO"));
        assertThat(generate("--count", 2, "--distinct", "--avoid", pack))
                .isEqualTo(new Ran(
                        2,
                        "",
                        "flipbatch: these sizes have only 1 distinct level outside --avoid, so 2 cannot be made;"
                                + " a level that is turned or mirrored counts as the same\n"));
        assertThat(generate("--count", 1, "--answer", 1, "--avoid", pack).err())
                .contains("only 0 levels for --answer 1 outside --avoid");
    }

    @Test
    void avoidedFilesAreReadWithTheSameOptionsAsInSolve() throws IOException {
        Path first = write("a/pack.jsonl", "{\"rows\": [0, 0]}\n{\"rows\": [2, 0]}\n{\"rows\": [3, 3]}\n");
        Path second =
                write("b/pack.jsonl", "{\"rows\": [2, 2]}\n{\"rows\": [2, 3]}\n{\"rows\": [7], \"size\": \"1x3\"}\n");

        Object[] options = {
            "--count", 20, "--avoid", first, "--avoid", second, "--cells", "row-masks", "--column", "start=rows"
        };

        assertThat(rows(generate(options)))
                .hasSize(20)
                .allMatch(row -> row.get("start").matches("O#/#O|#O/O#"));
    }

    @Test
    void anUnreadableRecordOrFileIsAnErrorBecauseItCouldHoldALevel() throws IOException {
        Ran rejected = generate("--count", 1, "--avoid", write("typo.csv", ALL_BUT_THE_LIT_BOARD + "11/1l\n"));
        assertFails(rejected, "cannot avoid", "typo.csv: line 7");
        assertThat(rejected.out()).isEmpty();

        Path folder = write("set/pack.csv", ALL_BUT_THE_LIT_BOARD).getParent();
        write("set/more.xml", "<board/>");
        assertFails(generate("--count", 1, "--avoid", folder), "cannot avoid more.xml");
        assertFails(generate("--count", 1, "--avoid", folder.resolve("missing.csv")), "missing.csv");
        assertThat(generate("--count", 1, "--avoid", folder, "--exclude", "*.xml")
                        .exit())
                .isZero();
    }

    @Test
    void aRunIntoTheAvoidedFolderCanBeRepeated() throws IOException {
        Path folder = write("set/pack.csv", ALL_BUT_THE_LIT_BOARD).getParent();
        for (int run = 0; run < 2; run++) {
            assertThat(generate("--count", 1, "--avoid", folder, "-o", folder.resolve("new.csv"))
                            .exit())
                    .isZero();
        }
    }

    @Test
    void aReadingOptionIsNotMistakenForTheOutputsFormat() {
        assertThat(generate("--count", 1, "--format", "json").exit()).isEqualTo(2);
    }
}
