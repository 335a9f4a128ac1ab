package io.flipbatch.report.run;

import io.flipbatch.report.Palette;
import io.flipbatch.text.Phrases;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table of figures for the terminal or for {@code report.html}. It is filled one row at a time, as in {@code
 * table.row("rgb").count("records", 12)}. Every row must have the same columns, in the same order.
 */
public final class Table {
    private final List<String> headings = new ArrayList<>();
    private final List<List<String>> rows = new ArrayList<>();

    Table(String firstHeading) {
        headings.add(firstHeading);
    }

    public List<String> headings() {
        return headings;
    }

    public List<List<String>> rows() {
        return rows;
    }

    /** Starts a new row, with this name in its first column. */
    Table row(String name) {
        rows.add(new ArrayList<>(List.of(name)));
        return this;
    }

    /** Adds a cell to the last row. The cells of the first row give the table its headings. */
    Table cell(String heading, String text) {
        if (rows.size() == 1) {
            headings.add(heading);
        }
        rows.get(rows.size() - 1).add(text);
        return this;
    }

    Table count(String heading, long count) {
        return cell(heading, Phrases.number(count));
    }

    Table percent(String heading, @Nullable Double share) {
        return cell(heading, Phrases.percent(share));
    }

    /** Formats the table for the terminal. The first column is aligned left, and the others right. */
    String text(Palette palette) {
        int[] widths = headings.stream().mapToInt(String::length).toArray();
        for (List<String> row : rows) {
            Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length()));
        }
        StringBuilder text = new StringBuilder(palette.bold(line(headings, widths)) + "\n");
        rows.forEach(row -> text.append(line(row, widths) + "\n"));
        return text + "\n";
    }

    private static String line(List<String> cells, int[] widths) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < widths.length; i++) {
            String padding = " ".repeat(widths[i] - cells.get(i).length());
            line.append(i == 0 ? cells.get(i) + padding : "  " + padding + cells.get(i));
        }
        return line.toString().stripTrailing();
    }
}
