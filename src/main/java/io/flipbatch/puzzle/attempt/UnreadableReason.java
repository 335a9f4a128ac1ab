package io.flipbatch.puzzle.attempt;

import java.util.Locale;

/**
 * The reasons why an attempt can be unreadable. Reports count the attempts for each reason, so that the user can see
 * whether an option is missing. Summaries store these counts under each reason's {@link #code}.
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

    /** Returns the name under which summaries store this reason, such as {@code no-match}. */
    public String code() {
        return code;
    }

    /** Returns the few words that describe this reason in a table. */
    public String words() {
        return words;
    }
}
