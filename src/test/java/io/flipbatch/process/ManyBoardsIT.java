package io.flipbatch.process;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import java.io.BufferedOutputStream;
import java.io.OutputStream;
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
        // All boards share an asymmetric border, so none is a rotation or reflection of another.
        // The 25 inner cells are the bits of a number, and only the last ten boards repeat a number.
        byte[] line = ("1100000" + "/0000000".repeat(6) + "\n").getBytes(US_ASCII);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(path("boards.txt")))) {
            for (int board = 0; board < 5_000_000; board++) {
                int number = board % 4_999_990;
                for (int cell = 0; cell < 25; cell++) {
                    int row = 1 + cell / 5;
                    int column = 1 + cell % 5;
                    line[8 * row + column] = (byte) ('0' + (number >> cell & 1));
                }
                out.write(line);
            }
        }
        Ran ran = run(flipbatch("audit boards.txt --puzzle lights-out"));

        assertThat(ran.out())
                .as(ran.err())
                .contains("Duplicates: 10 exact, 0 turned, 0 mirrored.", "in 5,000,000 records");
    }
}
