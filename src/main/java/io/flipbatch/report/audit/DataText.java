package io.flipbatch.report.audit;

import static java.util.stream.Collectors.joining;

import io.flipbatch.audit.DataFigures;
import io.flipbatch.audit.DataFigures.Figure;
import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The figures of an audit of data sets, as a few sentences for the terminal and the page. */
public final class DataText {
    private static final int MOST_NAMES = 10;

    private DataText() {}

    /** Nothing, where no record was audited. */
    public static List<String> lines(DataFigures data) {
        if (data.get(Figure.RECORDS) == 0) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        lines.add(answers(data));
        lines.add("Levels: " + Words.number(data.get(Figure.UNSOLVABLE)) + " unsolvable, "
                + Words.number(data.get(Figure.ALREADY_SOLVED)) + " already solved.");
        lines.add(data.duplicates().entrySet().stream()
                .map(kind -> Words.number(kind.getValue()) + " " + kind.getKey())
                .collect(joining(", ", "Duplicates: ", ".")));
        data.overlaps().entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(MOST_NAMES)
                .forEach(overlap -> lines.add(
                        "Across files: " + Visible.text(overlap.getKey().file()) + " has "
                                + Words.count(overlap.getValue(), "duplicate") + " of records in "
                                + Visible.text(overlap.getKey().earlierFile()) + "."));
        return lines;
    }

    private static String answers(DataFigures data) {
        long checked = data.get(Figure.CHECKED);
        if (checked > 0) {
            return "Answers: " + Words.number(checked) + " checked, " + Words.number(data.get(Figure.WRONG))
                    + " wrong.";
        }
        List<String> ignored = data.columns().ignored().stream()
                .limit(MOST_NAMES)
                .map(Visible::quote)
                .toList();
        return ignored.isEmpty()
                ? "Answers: none checked."
                : "Answers: none checked; --column expected=NAME names their column (" + Words.either(ignored) + "?).";
    }
}
