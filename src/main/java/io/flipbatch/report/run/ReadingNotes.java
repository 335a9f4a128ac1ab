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
import java.util.Map;
import java.util.StringJoiner;

/**
 * Writes the notes that tell the user which columns of the inputs were read and which were ignored. Without them, a
 * user might believe that a column of answers was checked when it was not.
 */
public record ReadingNotes(RunResult run) {
    private static final int MOST_NOTES = 10;
    private static final int MOST_NAMES = 12;

    /**
     * A line of the report that says which columns were used, such as {@code read id, start; ignored 'par'}. Input
     * files with the same columns share one note.
     */
    public record Note(String inputs, String text) {}

    public List<Note> notes() {
        Map<ColumnUse, List<InputResult>> inputsByColumns = run.inputs().stream()
                .filter(input -> !input.columns().isEmpty())
                .collect(groupingBy(InputResult::columns, LinkedHashMap::new, toList()));
        return inputsByColumns.entrySet().stream()
                .limit(MOST_NOTES)
                .map(alike -> new Note(names(alike.getValue()), text(alike.getKey())))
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
        List<String> ignored =
                unread(use).stream().filter(name -> !run.output().keeps(name)).toList();
        return "read " + roles + (ignored.isEmpty() ? "" : "; ignored " + list(ignored, ", ")) + ".";
    }

    /** Returns the names of the input columns that were used neither for solving nor for {@code --group-by}. */
    private List<String> unread(ColumnUse use) {
        GroupTally groups = run.tally().groups();
        String groupColumn = groups == null ? null : Columns.comparisonKey(groups.column());
        return use.ignored().stream()
                .filter(name -> !Columns.comparisonKey(name).equals(groupColumn))
                .toList();
    }

    private static String list(List<String> names, String joint) {
        return names.stream().limit(MOST_NAMES).map(SafeText::quote).collect(joining(joint))
                + (names.size() > MOST_NAMES ? " and more" : "");
    }

    /** Returns a sentence that says how many answers were compared with expected answers, and which inputs had none. */
    public String checked() {
        long checked = run.tally().checked();
        long wrong = run.tally().counts().mismatched();
        if (checked == 0) {
            boolean mayHaveAnswers = !unread(run.tally().columns()).isEmpty();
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
