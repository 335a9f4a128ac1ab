package io.flipbatch.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.flipbatch.batch.rows.OutputOptions;
import io.flipbatch.generate.AvoidedLevels;
import io.flipbatch.generate.GenerateRequest;
import io.flipbatch.generate.Generator;
import io.flipbatch.generate.LevelWriter;
import io.flipbatch.generate.SizeChoice;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.puzzle.attempt.MoveStyle;
import io.flipbatch.puzzle.registry.Puzzles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tests solving a whole input in memory, with different numbers of threads and sizes of block. */
class BatchTest {
    private static byte[] generated(int count, String sizes) throws Exception {
        ByteArrayOutputStream table = new ByteArrayOutputStream();
        Generator.write(
                new GenerateRequest(
                        Puzzles.ALL.stream()
                                .filter(puzzle -> !puzzle.needsDeclaredMoves())
                                .toList(),
                        SizeChoice.parse(sizes).orElseThrow(),
                        count,
                        null,
                        null,
                        false,
                        7),
                AvoidedLevels.NONE,
                new LevelWriter(table, LevelWriter.Form.CSV, false, MoveStyle.DEFAULT));
        return table.toByteArray();
    }

    @Test
    void resultsAndCountsDoNotDependOnThreadsOrBlockSize() throws Exception {
        byte[] input = generated(5000, "3..12");
        Solved singleThreaded = Solved.of("a.csv", input, ReadOptions.DEFAULTS, BlockLimits.DEFAULT, 1);
        for (int threads : new int[] {2, 7}) {
            Solved inSmallBlocks =
                    Solved.of("a.csv", input, ReadOptions.DEFAULTS, new BlockLimits(3000, 50, 17, 1 << 20), threads);

            assertThat(inSmallBlocks.results()).isEqualTo(singleThreaded.results());
            assertThat(inSmallBlocks.tally().counts())
                    .isEqualTo(singleThreaded.tally().counts());
        }
        assertThat(singleThreaded.tally().counts().records()).isEqualTo(5000);
        assertThat(singleThreaded.tally().counts().mismatched()).isZero();
    }

    @Test
    void aFailedWriteEndsTheJobWithItsCause() throws Exception {
        OutputStream fullDisk = new OutputStream() {
            private int room = 50_000;

            @Override
            public void write(int b) throws IOException {
                if (room-- <= 0) {
                    throw new IOException("No space left on device");
                }
            }
        };
        InputStream input = new ByteArrayInputStream(generated(5000, "3..9"));
        try (Batch batch = new Batch(
                new SolveOptions(ReadOptions.DEFAULTS, OutputOptions.DEFAULTS, 1000),
                4,
                new BlockLimits(3000, 50, 17, 1 << 20))) {
            assertThatThrownBy(() -> batch.solve("a.csv", input, fullDisk, ignored -> {}))
                    .hasMessage("No space left on device")
                    .isNotInstanceOf(BadInput.class);
        }
    }

    @Test
    void aVeryLongMoveListIsWrittenInTheRightRow() throws Exception {
        String input = "othello W B\nothello " + "W".repeat(200_000) + " " + "B".repeat(200_000) + "\nrgb RGGB\n";
        ByteArrayOutputStream results = new ByteArrayOutputStream();
        try (Batch batch = new Batch(
                new SolveOptions(
                        ReadOptions.DEFAULTS,
                        new OutputOptions(OutputOptions.Format.CSV, true, false, List.of(), null),
                        0),
                2)) {
            batch.solve("a.txt", new ByteArrayInputStream(input.getBytes(UTF_8)), results, ignored -> {});
        }
        String flips = IntStream.rangeClosed(1, 200_000).mapToObj(i -> "f" + i).collect(joining(" "));

        assertThat(results.toString(UTF_8).lines().skip(1))
                .containsExactly(
                        "1,,othello,1,solved,1,f1",
                        "2,,othello,200000,solved,200000," + flips,
                        "3,,rgb,4,solved,3,1 2 2");
    }
}
