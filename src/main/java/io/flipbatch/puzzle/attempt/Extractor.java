package io.flipbatch.puzzle.attempt;

import io.flipbatch.text.Span;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Finds the places in a language model's reply that may hold the answer, such as LaTeX boxes or code fences. Each value
 * of {@code --extract} is one extractor. Two extractors that behave differently must have different {@code toString}
 * values.
 */
public interface Extractor extends Serializable {
    /**
     * One place in a reply that may hold the answer, such as one box or one code fence.
     *
     * @param start the index of the first byte of the place, including an opening such as {@code <answer>}
     * @param end the index after the last byte of the place, including a closing such as {@code </answer>}
     * @param text the text between the opening and the closing
     */
    record Match(int start, int end, Span text) {}

    /**
     * The last two places that an extractor found in a reply. Earlier places never affect the grade.
     *
     * @param endsOpen whether a box, tag or fence is opened after the last match and is never closed
     */
    record Matches(@Nullable Match previous, @Nullable Match last, boolean endsOpen) {
        public static final Matches NONE = new Matches(null, null, false);

        /**
         * Returns the updated pair after the search has found {@code next}: the current last match, and then {@code
         * next}.
         */
        public Matches then(Match next) {
            return new Matches(last, next, false);
        }

        /** Returns the same matches, with a note that a box, tag or fence was opened after them and never closed. */
        public Matches thenOpening() {
            return new Matches(previous, last, true);
        }
    }

    /** Searches a reply, in time linear in its length. */
    Matches search(Span reply);

    /**
     * Returns true if this extractor treats every line of a reply as a possible answer, so that the last line is
     * graded. The grader then accepts ordinary prose in the line before the last. With other extractors, two different
     * matches in a row count as conflicting answers.
     */
    default boolean matchesEveryLine() {
        return false;
    }

    /**
     * Returns true if models use this kind of markup only for answers. That is true of a LaTeX box. It is false of a
     * code fence, which may also hold a program or a picture of the board.
     */
    default boolean holdsOnlyAnswers() {
        return false;
    }
}
