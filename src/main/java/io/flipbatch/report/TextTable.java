package io.flipbatch.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A small table in plain text: names on the left, and the other columns aligned on the right. */
public final class TextTable {
    private final List<List<String>> rows = new ArrayList<>();

    public void add(List<String> cells) {
        rows.add(cells);
    }

    /** The table with its first row as the heading. */
    public String render(Palette palette) {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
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
        return text.toString();
    }
}
