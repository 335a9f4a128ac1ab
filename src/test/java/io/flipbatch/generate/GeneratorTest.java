package io.flipbatch.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.batch.Solved;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.cli.Ran;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the output format of {@code generate}, its share of unsolvable levels, and the requests that it refuses. */
class GeneratorTest {
    private static Ran generate(String options) {
        return Ran.command((Object[]) ("generate " + options).split(" "));
    }

    @Test
    void aSeedGivesTheSameBytesEverywhere() {
        assertThat(generate("--puzzle bulbs,rgb,lights-out,othello --count 6 --size 3..5 --seed 9")
                        .out())
                .isEqualTo("""
                id,puzzle,size,start,target,expected
                p1,lights-out,4x4,O#O#/#OO#/O##O/O###,,-1
                p2,bulbs,3,011,100,1
                p3,lights-out,3x3,##O/##O/OO#,,2
                p4,othello,3,WWW,WWW,0
                p5,othello,3,BWB,BWB,0
                p6,lights-out,5x5,OO##O/##OOO/OO#O#/#O#OO/#####,,-1
                """);
    }

    @Test
    void aNameThatEndsInTsvGetsTabs(@TempDir Path folder) throws IOException {
        String options = "--puzzle bulbs,lights-out --count 9 --size 3 --moves";
        Path file = folder.resolve("levels.TSV");

        generate(options + " -o " + file);

        assertThat(Files.readString(file)).isEqualTo(generate(options).out().replace(',', '\t'));
    }

    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, delimiter = '|', textBlock = """
            puzzles     | size  | rate  | unsolvable levels of 1000
            bulbs       | 1..30 | 0.25  | 250
            rgb,othello | 3..50 | 0.5   | 500
            lights-out  | 5x5   | 1     | 1000
            lights-out  | 2..12 | 0.001 | 1
            rgb         | 6     | 0     | 0
             """)
    void theUnsolvableRateIsMetExactly(String puzzles, String size, double rate, long unsolvable) throws IOException {
        String table = generate("--puzzle " + puzzles + " --count 1000 --size " + size + " --unsolvable-rate " + rate)
                .out();

        assertThat(Solved.of("a.csv", table.getBytes(UTF_8), ReadOptions.DEFAULTS, BlockLimits.DEFAULT, 1)
                        .tally()
                        .counts())
                .isEqualTo(new Counts(1000 - unsolvable, unsolvable, 0, 0, 0));
    }

    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, delimiter = '|', textBlock = """
            options after --puzzle                     | expected part of the message
            lights-out --size 10 --unsolvable-rate 0.1 | every lights-out instance of these sizes is solvable
            bulbs,othello --size 5 --unsolvable-rate 1 | every othello instance
            bulbs --size 3x3                           | bulbs is a row
            rgb --size 2                               | sizes of rgb run from 3
            rgb --size 9..3                            | is not N, A..B
             """)
    void anImpossibleRequestIsRefusedWithItsReason(String options, String reason) {
        Ran ran = generate("--count 5 --puzzle " + options);

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains(reason);
        assertThat(ran.out()).isEmpty();
    }
}
