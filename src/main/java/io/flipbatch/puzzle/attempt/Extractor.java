package io.flipbatch.puzzle.attempt;

import io.flipbatch.text.Span;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Finds the places in a language model's reply that may hold the answer, such as LaTeX boxes or code fences. Each value
 * of {@code --extract} is one extractor.
 *
 * <p>An extractor's {@code toString} must describe all its settings. flipbatch saves that text with the results, so
 * that a later run can tell whether the options have changed.
 */
public interface Extractor extends Serializable {
    /**
     * A place in a language model's reply that may hold the answer, such as a LaTeX box or a code fence.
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
         * A prompt may say <code>Put your answer in \boxed{...}</code>, and the language model may repeat that sentence
         * in its reply. The three dots must not be taken for an answer.
         */
        private static final Span PLACEHOLDER = Span.of("...");

        /**
         * Returns these matches with {@code found} added. Only the last two are kept, so adding C to (A, B) gives (B,
         * C). A match such as <code>\boxed{...}</code> is ignored, because the model has only copied it from the
         * prompt.
         */
        public Matches then(Match found) {
            return found.text().equals(PLACEHOLDER) ? this : new Matches(last, found, false);
        }

        /**
         * Returns the same matches with {@code endsOpen} set. Call this when the model's reply is cut off inside
         * markup, as in {@code <answer>1 2}.
         */
        public Matches thenOpening() {
            return new Matches(previous, last, true);
        }
    }

    /**
     * Searches a reply for possible answers, and returns the last two. The last is graded, and the one before it is
     * used to detect hedging such as <code>\boxed{1} or \boxed{2}</code>. The search runs in linear time.
     */
    Matches search(Span reply);

    /**
     * Returns true if this extractor needs no markup, and takes every non-blank line as a possible answer. A match may
     * then be an ordinary sentence, such as "Here is my idea".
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
