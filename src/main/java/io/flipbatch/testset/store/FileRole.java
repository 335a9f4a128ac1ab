package io.flipbatch.testset.store;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The kind of test file that a word in a path suggests. For example, "in" suggests an input, and "out" suggests an
 * answer key. Do not reorder the constants: {@link TestName#canBeKeyOf} relies on {@code KEY < NEITHER < INPUT}.
 */
enum FileRole {
    KEY,
    NEITHER,
    INPUT;

    /**
     * Matches the words that mark a file as an input: "in", "inp", "input" and "inputs", in any letter case. The single
     * letter "I" also counts, but only as a capital, as in a file named {@code I.1}.
     */
    private static final Pattern INPUT_WORD = Pattern.compile("(?i:inp?|inputs?)|I");

    private static final Pattern KEY_WORD = Pattern.compile("(?i:out?|outputs?|ans|answers?|sol)|O");

    /** A regular expression for any word that marks an input or an answer key. */
    static final String WORD = "(?:" + INPUT_WORD + "|" + KEY_WORD + ")";

    /**
     * Finds words such as "in" and "out" in a path, but not inside a longer word such as {@code main}. As an exception,
     * "input" and "output" may follow other letters, as in {@code testinput1}.
     */
    static final Pattern WORD_IN_PATH = Pattern.compile("(?:(?<![A-Za-z])" + WORD + "|(?i:input|output))(?![A-Za-z])");

    static FileRole of(String word) {
        if (INPUT_WORD.matcher(word).matches()) {
            return INPUT;
        }
        return KEY_WORD.matcher(word).matches() ? KEY : NEITHER;
    }

    /** Finds every word that marks an input or an answer key. For {@code in/1.ans}, these are "in" and "ans". */
    static List<MatchResult> wordsIn(String path) {
        return WORD_IN_PATH.matcher(path).results().toList();
    }

    /** Returns the last word in the path that marks an input or an answer key, or "" if there is no such word. */
    static String lastWordIn(String path) {
        List<MatchResult> words = wordsIn(path);
        return words.isEmpty() ? "" : words.get(words.size() - 1).group();
    }
}
