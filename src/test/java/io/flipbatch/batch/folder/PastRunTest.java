package io.flipbatch.batch.folder;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.flipbatch.batch.stats.Counts;
import io.flipbatch.cli.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tests reading earlier runs from {@code history.csv}. */
class PastRunTest extends Workspace {
    private List<PastRun> read(Stream<String> rows) throws IOException {
        return PastRun.read(write("history.csv", rows.collect(joining("\n", History.HEADER + "\n", "\n"))));
    }

    @Test
    void theRowsOfARunAddUpAndSkippedInputsDoNotCountForItsSpeed() throws IOException {
        List<PastRun> runs = read("""
                one,"a,b.csv",done,10,6,4,0,0,1,0.4,0.5,2.0.0
                one,"torn,name.csv",done,10,6,4,0,0,1,0.4,0.
                one,c.csv,done,30,28,0,1,1,0,0.0,1.5,2.0.0
                one,d.csv,skipped,100,100,0,0,0,0,0.0,7.0,2.0.0
                two,d.csv,skipped,100,100,0,0,0,0,0.0,7.0,2.0.0
                """.lines());

        assertThat(runs)
                .extracting(PastRun::counts, PastRun::recordsPerSecond)
                .containsExactly(tuple(new Counts(134, 4, 1, 1, 1), 20.0), tuple(new Counts(100, 0, 0, 0, 0), null));
    }

    @Test
    void theLastSixtyRunsAreReadHoweverLongTheHistoryIs() throws IOException {
        String name = "x".repeat(1000);
        List<PastRun> runs = read(
                IntStream.range(0, 3500).mapToObj(row -> row / 50 + "," + name + ",done,1,1,0,0,0,0,0.0,1.0,2.0.0"));

        assertThat(runs).hasSize(60).allMatch(run -> run.counts().solved() == 50);
        assertThat(runs.get(59).run()).isEqualTo("69");
    }
}
