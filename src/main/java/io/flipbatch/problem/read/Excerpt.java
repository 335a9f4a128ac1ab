package io.flipbatch.problem.read;

/**
 * The text at the position of a {@link Fault}, with a little of its line on each side, for display in reports.
 *
 * @param spot the faulty text itself. It is empty if the fault is that something is missing
 */
public record Excerpt(String before, String spot, String after) {
    /**
     * The most characters shown of the faulty text, and of the text on each side of it. This keeps a quoted line within
     * the width of a terminal.
     */
    private static final int MOST_CHARACTERS = 24;

    /** Returns an excerpt that highlights the characters {@code [from, to)} of a line. */
    static Excerpt of(String line, int from, int to) {
        int spotEnd = Math.min(to, from + MOST_CHARACTERS);
        int start = Math.max(0, from - MOST_CHARACTERS);
        int end = Math.min(line.length(), spotEnd + MOST_CHARACTERS);
        return new Excerpt(
                (start > 0 ? "…" : "") + line.substring(start, from),
                line.substring(from, spotEnd),
                line.substring(spotEnd, end) + (end < line.length() ? "…" : ""));
    }
}
