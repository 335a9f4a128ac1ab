package io.flipbatch.report;

/**
 * Adds ANSI colour codes to the text of a report. It returns the text unchanged when the output is not a terminal, or
 * when the user has set {@code NO_COLOR}.
 */
public record Palette(boolean coloured) {
    public String good(String text) {
        return paint("32", text);
    }

    public String warning(String text) {
        return paint("33", text);
    }

    public String bad(String text) {
        return paint("31", text);
    }

    public String bold(String text) {
        return paint("1", text);
    }

    private String paint(String code, String text) {
        return coloured ? "\u001B[" + code + "m" + text + "\u001B[0m" : text;
    }
}
