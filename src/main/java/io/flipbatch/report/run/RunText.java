package io.flipbatch.report.run;

import io.flipbatch.batch.FlaggedInput;
import io.flipbatch.batch.InputResult;
import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.Distribution;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.report.Palette;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The summary that the terminal shows at the end of a run. */
public record RunText(RunResult run, Palette palette) {
    private static final int MOST_CONCERNS = 10;

    /**
     * Returns the text that is printed at the end of a run: the tables, the list of what needs attention, and {@code
     * lastLine}. With {@code quiet}, the tables are left out, and the text is empty if no input needs attention.
     */
    public String closing(boolean quiet, String lastLine) {
        if (quiet) {
            return run.inputsNeedingAttention().isEmpty() ? "" : verdict() + lastLine;
        }
        StringBuilder text = new StringBuilder();
        if (run.hasOldInputs() && run.newCounts().records() > 0) {
            text.append(table(figures("puzzle (new inputs)", run.newTally())));
        }
        text.append(table(figures(run.hasOldInputs() ? "puzzle (all inputs)" : "puzzle", run.tally())));
        AttemptTables.ofInputs(run).forEach(rows -> text.append(table(rows)));
        GroupTables.of(run).ifPresent(groups -> {
            groups.tables().forEach(rows -> text.append(table(rows)));
            text.append(groups.omitted().isEmpty() ? "" : groups.omitted() + "\n");
        });
        ReadingNotes reading = new ReadingNotes(run);
        reading.notes().forEach(note -> text.append(note.inputs() + ": " + note.text() + "\n"));
        return text + reading.checked() + "\n" + headline(run) + "\n" + verdict() + lastLine;
    }

    /**
     * Returns a line such as {@code 9 records from 2 inputs in 1.5 ms, 6,000 a second.} The count leaves out input
     * files that were skipped because they have not changed since an earlier run. A separate sentence reports their
     * records.
     */
    static String headline(RunResult run) {
        int newInputs = run.newPart().inputs().size();
        long newRecords = run.newCounts().records();
        String work = Phrases.count(newRecords, run.hasOldInputs() ? "new record" : "record") + " from "
                + Phrases.count(newInputs, "input") + " in " + Phrases.duration(run.wallSeconds() * 1e9)
                + (run.recordsSolvedInThisRun() > 0
                        ? ", " + Phrases.number(run.recordsPerSecond()) + " a second."
                        : ".");
        String skipped = " Skipped " + Phrases.count(run.inputs().size() - newInputs, "unchanged input") + " with "
                + Phrases.count(run.tally().counts().records() - newRecords, "record") + ".";
        return (newInputs == 0 ? "No input is new or changed." : work)
                + (run.hasOldInputs() ? skipped : "")
                + unread(run.unread().notRead(), "not read")
                + unread(run.unread().deferred(), "left to a later run");
    }

    private static String unread(List<String> files, String whatHappened) {
        return files.isEmpty()
                ? ""
                : " " + Phrases.count(files.size(), "file") + (files.size() == 1 ? " was " : " were ") + whatHappened
                        + ".";
    }

    /** Formats a table whose first row is the heading. The first column is aligned left, and the others right. */
    private String table(List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        rows.forEach(row -> Arrays.setAll(
                widths, column -> Math.max(widths[column], row.get(column).length())));
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - row.get(column).length());
                line.append(column == 0 ? row.get(column) + padding : "  " + padding + row.get(column));
            }
            String shown = line.toString().stripTrailing();
            text.append(text.isEmpty() ? palette.bold(shown) : shown).append('\n');
        }
        return text + "\n";
    }

    /** Returns a table with a row for each puzzle and a row for their sum. The title heads the first column. */
    static List<List<String>> figures(String title, Tally tally) {
        List<List<String>> table = new ArrayList<>();
        table.add(List.of(title, "records", "solved", "unsolvable", "rate", "random", "rejected", "p50", "p99"));
        tally.figures().forEach((puzzle, figures) -> {
            Distribution nanos = figures.solveNanos();
            table.add(row(
                    puzzle,
                    figures.counts(),
                    Phrases.percent(figures.randomUnsolvableRate()),
                    nanos == null ? Phrases.NONE : Phrases.duration((double) nanos.p50()),
                    nanos == null ? Phrases.NONE : Phrases.duration((double) nanos.p99())));
        });
        table.add(row("all", tally.counts(), "", "", ""));
        return table;
    }

    private static List<String> row(String name, Counts counts, String random, String p50, String p99) {
        return List.of(
                name,
                Phrases.number(counts.records()),
                Phrases.number(counts.solved()),
                Phrases.number(counts.unsolvable()),
                Phrases.percent(counts.unsolvableRate()),
                random,
                Phrases.number(counts.rejected()),
                p50,
                p99);
    }

    /**
     * Returns the list of problems that need the user's attention. For a file that failed, the cause is left out,
     * because it has already been logged.
     */
    private String verdict() {
        List<FlaggedInput> concerns = run.inputsNeedingAttention();
        if (concerns.isEmpty()) {
            List<String> unplayed = run.inputs().stream()
                    .filter(input -> input.attempts().areMostlyIllegalOrUnreadable())
                    .map(InputResult::name)
                    .toList();
            return (unplayed.isEmpty()
                            ? palette.good("Nothing needs attention.")
                            : palette.bad(
                                    "Most attempts in " + SafeText.firstOf(unplayed) + " are unreadable or illegal."))
                    + "\n";
        }
        StringBuilder text = new StringBuilder(palette.bad("Needs attention:")).append('\n');
        for (FlaggedInput concern : concerns.subList(0, Math.min(MOST_CONCERNS, concerns.size()))) {
            String what = concern.failed() ? "failed; the log gives the cause" : concern.what();
            text.append("  " + SafeText.text(concern.input()) + ": " + what + "\n");
        }
        if (concerns.size() > MOST_CONCERNS) {
            text.append("  and " + Phrases.count(concerns.size() - MOST_CONCERNS, "more input") + "\n");
        }
        return text.toString();
    }
}
