package io.flipbatch.problem;

import io.flipbatch.puzzle.Setup;
import io.flipbatch.text.Span;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads an input's cases as an accepted solution would: word by word, whatever white space is between. */
public final class CaseReader {
    private final Format format;
    private final Iterator<String> words;

    private CaseReader(Format format, Iterator<String> words) {
        this.format = format;
        this.words = words;
    }

    /** The cases, unless the input has a fault in more than its white space. {@link StrictReader} tells which. */
    public static Optional<List<Setup>> read(Format format, List<String> words) {
        CaseReader reader = new CaseReader(format, words.iterator());
        int count = format.manyCases() ? reader.number() : 1;
        List<Setup> cases = new ArrayList<>();
        while (cases.size() < count) {
            Setup setup = reader.nextCase();
            if (setup == null) {
                return Optional.empty();
            }
            cases.add(setup);
        }
        return count < 1 || reader.words.hasNext() ? Optional.empty() : Optional.of(cases);
    }

    private int number() {
        String word = words.hasNext() ? words.next() : "";
        return word.startsWith("0") || word.length() > 9 ? -1 : Span.of(word).digits();
    }

    private @Nullable Setup nextCase() {
        int n = format.statesN() ? number() : format.maxN();
        if (!format.allows(n)) {
            return null;
        }
        StringBuilder cells = new StringBuilder();
        for (int i = 0; i < format.words(n); i++) {
            String word = words.hasNext() ? words.next() : "";
            if (word.length() != format.wordLength(n) || !format.spells(word)) {
                return null;
            }
            cells.append(word);
        }
        return format.setup(n, cells.toString());
    }
}
