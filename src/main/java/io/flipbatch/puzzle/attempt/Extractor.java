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
     * The last two possible answers in a reply, such as its last two LaTeX boxes. Earlier answers never affect the
     * grade.
     *
     * @param endsOpen whether the reply then opens another box, tag or code block, and never closes it
     */
    record Matches(@Nullable Match previous, @Nullable Match last, boolean endsOpen) {
        public static final Matches NONE = new Matches(null, null, false);

        /**
         * Records a newly found match. In the result, {@code next} is the last match, and the old last match is the
         * previous match.
         */
        public Matches then(Match next) {
            return new Matches(last, next, false);
        }

        /** Returns a copy which records that the reply ends inside unclosed markup, such as {@code <answer>1 2}. */
        public Matches thenOpening() {
            return new Matches(previous, last, true);
        }
    }

    /**
     * Returns the last two places in the reply that may hold the answer. Takes time linear in the length of the reply.
     */
    Matches search(Span reply);

    /**
     * Returns true if this extractor matches any line that is not blank. Such a match may be an ordinary sentence, like
     * "Here is my idea", so the caller must not assume that every match is meant as an answer.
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
