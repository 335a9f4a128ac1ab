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
        List<Table> tables = new ArrayList<>();
        if (run.hasOldInputs() && run.newCounts().records() > 0) {
            tables.add(figures("puzzle (new inputs)", run.newTally()));
        }
        tables.add(figures(run.hasOldInputs() ? "puzzle (all inputs)" : "puzzle", run.tally()));
        tables.addAll(AttemptTables.ofInputs(run));
        GroupTables.of(run).ifPresent(groups -> tables.addAll(groups.tables()));
        StringBuilder text = new StringBuilder();
        tables.forEach(table -> text.append(table.text(palette)));
        String omitted = GroupTables.of(run).map(GroupTables::omitted).orElse("");
        text.append(omitted.isEmpty() ? "" : omitted + "\n");
        ReadingNotes reading = new ReadingNotes(run);
        reading.notes().forEach(note -> text.append(note.inputs() + ": " + note.text() + "\n"));
        return text + reading.checked() + "\n" + headline(run) + "\n" + verdict() + lastLine;
    }

    /**
     * Returns a one-line summary of the run, such as {@code 9 records from 2 inputs in 1.5 ms, 6,000 a second.} Inputs
     * that have not changed since an earlier run are counted separately, later in the line: {@code Skipped 1 unchanged
     * input with 5 records.}
     */
    static String headline(RunResult run) {
        int newInputs = run.newPart().inputs().size();
        long newRecords = run.newCounts().records();
        String speed =
                run.recordsSolvedInThisRun() > 0 ? ", " + Phrases.number(run.recordsPerSecond()) + " a second" : "";
        String work = Phrases.count(newRecords, run.hasOldInputs() ? "new record" : "record") + " from "
                + Phrases.count(newInputs, "input") + " in " + Phrases.duration(run.wallSeconds() * 1e9) + speed + ".";
        String skipped = " Skipped " + Phrases.count(run.inputs().size() - newInputs, "unchanged input") + " with "
                + Phrases.count(run.tally().counts().records() - newRecords, "record") + ".";
        return (newInputs == 0 ? "No input is new or changed." : work)
                + (run.hasOldInputs() ? skipped : "")
                + unread(run.unread().notRead(), "not read")
                + unread(run.unread().deferred(), "left to a later run");
    }

    private static String unread(List<String> files, String whatHappened) {
        String verb = files.size() == 1 ? " was " : " were ";
        return files.isEmpty() ? "" : " " + Phrases.count(files.size(), "file") + verb + whatHappened + ".";
    }

    /** Returns a table with a row for each puzzle and a row for their sum. The title heads the first column. */
    public static Table figures(String title, Tally tally) {
        Table table = new Table(title);
        tally.figures().forEach((puzzle, figures) -> {
            Distribution nanos = figures.solveNanos();
            addCounts(table.row(puzzle), figures.counts(), Phrases.percent(figures.randomUnsolvableRate()));
            table.cell("p50", nanos == null ? Phrases.NONE : Phrases.duration((double) nanos.p50()));
            table.cell("p99", nanos == null ? Phrases.NONE : Phrases.duration((double) nanos.p99()));
        });
        addCounts(table.row("all"), tally.counts(), "");
        return table.cell("p50", "").cell("p99", "");
    }

    private static void addCounts(Table table, Counts counts, String rateAmongRandomBoards) {
        table.count("records", counts.records())
                .count("solved", counts.solved())
                .count("unsolvable", counts.unsolvable())
                .percent("rate", counts.unsolvableRate())
                .cell("random", rateAmongRandomBoards)
                .count("rejected", counts.rejected());
    }

    /** Returns the list of problems that need the user's attention, with the cause for each file that failed. */
    private String verdict() {
        List<FlaggedInput> concerns = run.inputsNeedingAttention();
        if (concerns.isEmpty()) {
            List<String> unplayed = run.inputs().stream()
                    .filter(input -> input.attempts().areMostlyIllegalOrUnreadable())
                    .map(InputResult::name)
                    .toList();
            if (unplayed.isEmpty()) {
                return palette.good("Nothing needs attention.") + "\n";
            }
            return palette.bad("Most attempts in " + SafeText.firstOf(unplayed) + " are unreadable or illegal.") + "\n";
        }
        StringBuilder text = new StringBuilder(palette.bad("Needs attention:")).append('\n');
        for (FlaggedInput concern : concerns.subList(0, Math.min(MOST_CONCERNS, concerns.size()))) {
            String what = concern.failed() ? "failed: " + SafeText.text(concern.what()) : concern.what();
            text.append("  " + SafeText.text(concern.input()) + ": " + what + "\n");
        }
        if (concerns.size() > MOST_CONCERNS) {
            text.append("  and " + Phrases.count(concerns.size() - MOST_CONCERNS, "more input") + "\n");
        }
        return text.toString();
    }
}
