package io.flipbatch.problem.read;

/** An offending spot, with a little of its line on each side. The spot is empty where something is missing. */
public record Excerpt(String before, String spot, String after) {
    private static final int REACH = 24;

    /** The characters {@code [from, to)} of a line. */
    static Excerpt of(String line, int from, int to) {
        int spotEnd = Math.min(to, from + REACH);
        int start = Math.max(0, from - REACH);
        int end = Math.min(line.length(), spotEnd + REACH);
        return new Excerpt(
                (start > 0 ? "…" : "") + line.substring(start, from),
                line.substring(from, spotEnd),
                line.substring(spotEnd, end) + (end < line.length() ? "…" : ""));
    }
}
