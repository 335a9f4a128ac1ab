package io.flipbatch.testset.store;

import static io.flipbatch.testset.store.FileRole.INPUT;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;

/**
 * A rule that turns the name of an input into the name of its answer key. {@link Layout} uses it to name a missing key.
 * For example, one rule turns {@code input/input3.txt} into {@code output/output3.txt}.
 *
 * @param folder the word to replace in the folder's name, and its replacement
 * @param stem the word to replace in the file's name before its extension, and its replacement
 * @param inputExtension the extension of the inputs to which this rule applies
 */
record KeyNaming(WordSwap folder, WordSwap stem, String inputExtension, String keyExtension) {
    /**
     * Replaces a word that marks an input, such as "in", by a word that marks an answer key, such as "out". Only the
     * last occurrence is replaced, so {@code in-range-in} becomes {@code in-range-out}.
     */
    record WordSwap(String from, String to) {
        static final WordSwap NONE = new WordSwap("", "");

        /**
         * Returns a rule that replaces a word in the input's name by the matching word in the answer key's name. For
         * example, {@code in/} and {@code ans/} give the rule "replace in by ans". If several words differ, only the
         * last is used.
         */
        static WordSwap between(String input, String key) {
            List<MatchResult> from = FileRole.wordsIn(input);
            List<MatchResult> to = FileRole.wordsIn(key);
            for (int i = from.size() - 1; i >= 0; i--) {
                if (!from.get(i).group().equalsIgnoreCase(to.get(i).group())) {
                    return new WordSwap(from.get(i).group(), to.get(i).group());
                }
            }
            return NONE;
        }

        /**
         * Returns a rule that replaces a word for "input" by the matching word for "output": "in" by "out", or "Input"
         * by "Output". Returns {@link #NONE} if {@code from} does not mean "input".
         */
        static WordSwap opposite(String from) {
            if (FileRole.of(from) != INPUT) {
                return NONE;
            }
            String to = from.equals("I") ? "O" : from.toLowerCase(Locale.ROOT).replaceFirst("^in(p$)?", "out");
            if (from.equals(from.toUpperCase(Locale.ROOT))) {
                return new WordSwap(from, to.toUpperCase(Locale.ROOT));
            }
            return new WordSwap(from, from.startsWith("I") ? "O" + to.substring(1) : to);
        }

        boolean fits(String text) {
            return equals(NONE) || !apply(text).equals(text);
        }

        String apply(String text) {
            return FileRole.wordsIn(text).stream()
                    .filter(word -> word.group().equalsIgnoreCase(from))
                    .reduce((earlier, later) -> later)
                    .map(word -> text.substring(0, word.start()) + to + text.substring(word.end()))
                    .orElse(text);
        }
    }

    /** Returns the naming rule that turns this input's name into this answer key's name, such as ".in becomes .ans". */
    static KeyNaming of(TestName input, TestName key) {
        WordSwap folder = WordSwap.between(input.folder(), key.folder());
        return new KeyNaming(folder, WordSwap.between(input.stem(), key.stem()), input.extension(), key.extension());
    }

    /**
     * Returns the conventional name for the answer file of an input, such as {@code 1.out} for {@code 1.in}. This is
     * the default when the test set has no naming scheme of its own.
     */
    static TestName usualKeyOf(TestName input) {
        String keyFolder = WordSwap.opposite(input.folderName()).apply(input.folder());
        if (input.extensionRole() == INPUT) {
            // The answer for in/1.in goes to out/1.out, which is the layout of the Library Checker website. But the
            // answer for input/1.in goes to input/1.out, because a folder called "input" often holds the answers too.
            String folder = input.folderName().equalsIgnoreCase("in") ? keyFolder : input.folder();
            return new TestName(folder, input.stem(), withOppositeWord(input.extension()));
        }
        TestName key = new TestName(keyFolder, withOppositeWord(input.stem()), input.extension());
        // An answer key cannot have the same path as its input. If replacing "in" by "out" changed nothing, use a new
        // extension instead: the input "01" gets "01.a", and the input "1.txt" gets "1.out".
        return key.equals(input) ? new TestName(keyFolder, input.stem(), input.isPolygonInput() ? ".a" : ".out") : key;
    }

    private static String withOppositeWord(String text) {
        return WordSwap.opposite(FileRole.lastWordIn(text)).apply(text);
    }

    /**
     * Returns whether this rule can name the answer key of the given input. For example, the rule "in/X.txt becomes
     * out/X.txt" works for {@code in/3.txt}, but not for {@code in/3.dat} or {@code tests/3.txt}.
     */
    boolean fits(TestName input) {
        return inputExtension.equalsIgnoreCase(input.extension())
                && folder.fits(input.folder())
                && stem.fits(input.stem())
                && keyOf(input).canBeKeyOf(input);
    }

    TestName keyOf(TestName input) {
        return new TestName(folder.apply(input.folder()), stem.apply(input.stem()), keyExtension);
    }
}
