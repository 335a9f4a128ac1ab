package io.flipbatch.puzzle.attempt;

import java.util.Locale;

/**
 * The reasons why flipbatch may be unable to read the text of a proposed solution as moves. Reports show how often each
 * reason occurred. A high count can show the user that an option such as {@code --notation} is missing.
 */
public enum UnreadableReason {
    NO_MATCH("no match for --extract"),
    UNFINISHED("cut short"),
    SEVERAL_ANSWERS("several answers"),
    UNKNOWN_WORD("unknown word or sign"),
    STRAY_NUMBER("stray number"),
    WRONG_COUNT("wrong count"),
    NO_MOVES("no moves"),
    NEEDS_NOTATION("needs --notation"),
    NEEDS_ORIGIN("needs --origin");

    private final String code = name().toLowerCase(Locale.ROOT).replace('_', '-');
    private final String words;

    UnreadableReason(String words) {
        this.words = words;
    }

    /** Returns the key for this reason in JSON summaries, such as {@code no-match}. */
    public String code() {
        return code;
    }

    /** Returns a short description of this reason for tables in reports, such as "cut short". */
    public String words() {
        return words;
    }
}
