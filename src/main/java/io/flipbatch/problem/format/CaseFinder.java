package io.flipbatch.problem.format;

import io.flipbatch.problem.format.WordReader.Word;
import io.flipbatch.puzzle.BadRecord;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds where cases start and end in a file that may have lost or gained words. */
sealed interface CaseFinder permits HeaderFinder, BlockFinder {
    /**
     * The words of a case.
     *
     * @param doubt why they may belong to several cases, however well they read
     */
    record Found(List<Word> words, @Nullable BadRecord doubt) {}

    /** Takes the next case. T, if there is one, still promises {@code casesLeft}, this one included. */
    Found take(long casesLeft) throws IOException;

    /** Whether the next word is the T of another input. */
    boolean isAtCount(long casesLeft) throws IOException;
}
