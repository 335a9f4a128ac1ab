package io.flipbatch.process;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import java.io.Writer;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests that duplicate boards are found in a data set of millions of boards, with a small heap. */
class ManyBoardsIT extends Processes {
    @Override
    List<String> tuning() {
        return List.of("-XX:+UseSerialGC");
    }

    @Test
    void duplicatesAmongFiveMillionBoardsAreFoundInASmallHeap() throws Exception {
        try (Writer out = Files.newBufferedWriter(path("boards.txt"))) {
            // All boards share an asymmetric border, so none is a rotation or reflection of another.
            // Only the last ten boards are duplicates.
            for (int board = 0; board < 5_000_000; board++) {
                String bits = Integer.toBinaryString(1 << 25 | board % 4_999_990);
                out.write("1100000");
                for (int row = 0; row < 5; row++) {
                    out.write("/0" + bits.substring(1 + 5 * row, 6 + 5 * row) + "0");
                }
                out.write("/0000000\n");
            }
        }
        Ran ran = run(flipbatch("audit boards.txt --puzzle lights-out"));

        assertThat(ran.out())
                .as(ran.err())
                .contains("Duplicates: 10 exact, 0 turned, 0 mirrored.", "in 5,000,000 records");
    }
}
