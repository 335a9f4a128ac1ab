package io.flipbatch.puzzle.attempt;

import io.flipbatch.text.Span;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Finds the places in a longer reply that may hold the answer, such as the boxes or the code fences. Two extractors
 * that behave differently must have different {@code toString} values.
 */
public interface Extractor extends Serializable {
    /**
     * One place in a reply.
     *
     * @param start the index of the first byte of the place, including an opening such as {@code <answer>}
     * @param end the index after the last byte of the place, including its closing
     * @param text the text between the opening and the closing
     */
    record Match(int start, int end, Span text) {}

    /**
     * The last two matches in a reply.
     *
     * @param endsOpen whether a box, tag or fence is opened after the last match and is never closed
     */
    record Matches(@Nullable Match previous, @Nullable Match last, boolean endsOpen) {
        public static final Matches NONE = new Matches(null, null, false);

        /** Returns these matches followed by a later match. */
        public Matches then(Match next) {
            return new Matches(last, next, false);
        }

        /** Returns these matches followed by an opening that is not closed. */
        public Matches thenOpening() {
            return new Matches(previous, last, true);
        }
    }

    /** Searches a reply, in time linear in its length. */
    Matches search(Span reply);

    /** Returns true if every line is a match, so that a match is no sign that its author meant it as an answer. */
    default boolean matchesEveryLine() {
        return false;
    }

    /** Returns true if authors use these places only for answers. A box is such a place, but a code fence is not. */
    default boolean holdsOnlyAnswers() {
        return false;
    }
}
