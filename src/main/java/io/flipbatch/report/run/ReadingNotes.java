package io.flipbatch.report.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.flipbatch.batch.InputResult;
import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.stats.GroupTally;
import io.flipbatch.input.ColumnUse;
import io.flipbatch.input.Columns;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.StringJoiner;

/** Says what was made of the inputs' columns, so that nobody takes an ignored answer for a checked one. */
public record ReadingNotes(RunResult run) {
    private static final int MOST_NOTES = 10;
    private static final int MOST_NAMES = 12;

    /** What was made of the columns of some inputs that are alike, as in {@code read id; ignored 'par'.} */
    public record Note(String inputs, String text) {}

    public List<Note> notes() {
        return run.inputs().stream()
                .filter(input -> !input.columns().isEmpty())
                .collect(groupingBy(InputResult::columns, LinkedHashMap::new, toList()))
                .values()
                .stream()
                .limit(MOST_NOTES)
                .map(alike -> new Note(names(alike), text(alike.get(0).columns())))
                .toList();
    }

    private static String names(List<InputResult> inputs) {
        return SafeText.firstOf(inputs.stream().map(InputResult::name).toList());
    }

    private String text(ColumnUse use) {
        StringJoiner roles = new StringJoiner(", ");
        use.used()
                .forEach((role, names) -> roles.add(
                        names.equals(List.of(role.toString())) ? role.toString() : role + " = " + list(names, " or ")));
        List<String> ignored = ignored(use);
        return "read " + roles + (ignored.isEmpty() ? "" : "; ignored " + list(ignored, ", ")) + ".";
    }

    /** The column that records are grouped by plays no role, and yet it is not ignored. */
    private List<String> ignored(ColumnUse use) {
        GroupTally groups = run.tally().groups();
        return use.ignored().stream()
                .filter(name -> groups == null || !Columns.key(name).equals(Columns.key(groups.column())))
                .toList();
    }

    private static String list(List<String> names, String joint) {
        return names.stream().limit(MOST_NAMES).map(SafeText::quote).collect(joining(joint))
                + (names.size() > MOST_NAMES ? " and more" : "");
    }

    /** How many answers were compared with expected ones, and where some input had none, how to name them. */
    public String checked() {
        long checked = run.tally().checked();
        long wrong = run.tally().counts().mismatched();
        if (checked == 0) {
            boolean mayHaveAnswers = !ignored(run.tally().columns()).isEmpty();
            return "No answer was checked"
                    + (mayHaveAnswers ? "; --column expected=NAME names a column of answers." : ".");
        }
        List<InputResult> unchecked = run.inputs().stream()
                .filter(input -> input.checked() == 0 && input.counts().valid() > 0)
                .toList();
        return Phrases.count(checked, "answer") + " checked, "
                + (wrong == 0 ? "all right" : Phrases.number(wrong) + " wrong")
                + (unchecked.isEmpty() ? "." : "; none in " + names(unchecked) + ".");
    }
}
