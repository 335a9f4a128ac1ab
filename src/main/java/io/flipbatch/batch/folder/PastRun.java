package io.flipbatch.batch.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import io.flipbatch.batch.InputResult;
import io.flipbatch.batch.InputState;
import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.stats.Counts;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The figures of one run, for the comparisons and trends in the HTML report. {@link RecentRuns} saves this record as
 * JSON, so renaming a component would change the file format.
 *
 * @param run the time at which the run started
 * @param counts the record counts of all inputs, including inputs that were skipped as unchanged
 * @param newCounts the record counts of the inputs that this run was the first to report. These are the inputs that it
 *     solved, plus any that an earlier run solved but was killed before reporting (see {@link InputResult#isNew})
 * @param newByPuzzle {@code newCounts}, split by puzzle. It is empty for a run that is known only from {@code
 *     history.csv}
 * @param solvedRecords the number of records in the inputs that were solved rather than skipped
 * @param solvingSeconds the time spent on solving those inputs
 */
public record PastRun(
        String run,
        Ending ending,
        Counts counts,
        Counts newCounts,
        Map<String, Counts> newByPuzzle,
        long solvedRecords,
        double solvingSeconds) {
    /** The report's charts show at most this many runs, which is two months of a nightly job. */
    static final int MOST_RUNS = 60;

    private static final List<String> COLUMNS = List.of(History.HEADER.split(","));
    private static final List<String> STATES =
            Arrays.stream(InputState.values()).map(InputState::toString).toList();

    /** How a run ended. */
    public enum Ending {
        OK,
        ATTENTION,
        INPUT_FAILED,
        /** The run as a whole failed, for example because it found no input. */
        STOPPED,
        /** The run never wrote its report, because it was killed or the machine went down. */
        KILLED,
        /** The run is known only from {@code history.csv}, which does not say how a run ended. */
        UNKNOWN
    }

    public PastRun {
        // This record is read from JSON, and a damaged file may lack any field. Throwing here marks the file as
        // damaged.
        requireNonNull(run);
        requireNonNull(ending);
        requireNonNull(counts);
        requireNonNull(newCounts);
        newByPuzzle.values().forEach(puzzle -> requireNonNull(puzzle));
    }

    /** Returns the figures of a run that has ended. */
    static PastRun of(RunResult run) {
        double solvingSeconds = run.inputs().stream()
                .filter(input -> input.state() == InputState.DONE)
                .mapToDouble(InputResult::wallSeconds)
                .sum();
        Ending ending = switch (run.exit()) {
            case 0 -> Ending.OK;
            case 1 -> Ending.ATTENTION;
            default -> run.stop() == null ? Ending.INPUT_FAILED : Ending.STOPPED;
        };
        return new PastRun(
                run.started().toString(),
                ending,
                run.tally().counts(),
                run.newCounts(),
                run.newTally().countsByPuzzle(),
                run.recordsSolvedInThisRun(),
                solvingSeconds);
    }

    /** Returns the entry for a run that was killed. Only the run's start time is known. */
    static PastRun killed(Instant started) {
        return new PastRun(started.toString(), Ending.KILLED, Counts.NONE, Counts.NONE, Map.of(), 0, 0);
    }

    /**
     * Returns the latest runs in a history file, oldest first. Damaged rows are skipped. This reads the whole file, but
     * holds only one row and the totals of {@link #MOST_RUNS} runs in memory.
     */
    public static List<PastRun> read(Path history) throws IOException {
        if (!OutputFile.HISTORY.matchesStartOf(history)) {
            return List.of();
        }
        Map<String, PastRun> runs = new LinkedHashMap<>();
        try (BufferedReader lines = Files.newBufferedReader(history, ISO_8859_1)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                parse(line).ifPresent(row -> runs.merge(row.run, row, PastRun::plus));
                if (runs.size() > MOST_RUNS) {
                    runs.remove(runs.keySet().iterator().next());
                }
            }
        }
        return List.copyOf(runs.values());
    }

    /**
     * Parses one line of {@code history.csv}, or returns empty if the line is damaged or is the header. The second
     * column is a file name, which may contain commas, as in {@code a,b.csv}. So the later columns are counted from the
     * end of the line.
     */
    private static Optional<PastRun> parse(String line) {
        List<String> fields = Arrays.asList(line.split(",", -1));
        if (fields.size() < COLUMNS.size()) {
            return Optional.empty();
        }
        List<String> row = fields.subList(fields.size() - COLUMNS.size(), fields.size());
        if (!STATES.contains(field(row, "state"))) {
            return Optional.empty();
        }
        try {
            Counts counts = new Counts(
                    Long.parseLong(field(row, "solved")),
                    Long.parseLong(field(row, "unsolvable")),
                    Long.parseLong(field(row, "unproven")),
                    Long.parseLong(field(row, "rejected")),
                    Long.parseLong(field(row, "mismatched")));
            boolean isDone = field(row, "state").equals(InputState.DONE.toString());
            Counts solved = isDone ? counts : Counts.NONE;
            double seconds = isDone ? Double.parseDouble(field(row, "wallSeconds")) : 0;
            return Optional.of(
                    new PastRun(fields.get(0), Ending.UNKNOWN, counts, solved, Map.of(), solved.records(), seconds));
        } catch (NumberFormatException damaged) {
            return Optional.empty();
        }
    }

    private static String field(List<String> row, String column) {
        return row.get(COLUMNS.indexOf(column));
    }

    /**
     * Adds one more row of {@code history.csv} to the totals of this run, and returns the new totals. A run writes one
     * row for each input.
     */
    private PastRun plus(PastRun row) {
        return new PastRun(
                run,
                ending,
                counts.plus(row.counts),
                newCounts.plus(row.newCounts),
                newByPuzzle,
                solvedRecords + row.solvedRecords,
                solvingSeconds + row.solvingSeconds);
    }

    /** Returns the record counts for one puzzle, such as "bulbs", without the inputs that earlier runs reported. */
    public Counts newCountsOf(String puzzle) {
        return newByPuzzle.getOrDefault(puzzle, Counts.NONE);
    }

    /** Returns the speed of the run, not counting skipped inputs, or null if the run solved no records. */
    public @Nullable Double recordsPerSecond() {
        return solvedRecords > 0 && solvingSeconds > 0 ? solvedRecords / solvingSeconds : null;
    }
}
