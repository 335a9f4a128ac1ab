package io.flipbatch.testset.store;

import io.flipbatch.testset.store.TestName.Side;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;

/**
 * A rule that turns the name of an input into the name of its answer key. {@link Layout} uses it to name a missing key.
 * For example, the rule for {@code input/input3.txt} replaces "input" by "output" in both the folder and the stem, and
 * keeps {@code .txt}.
 *
 * @param folder the word to replace in the folder
 * @param stem the word to replace in the file's name before its extension
 * @param inputExtension the extension of the inputs to which this rule applies
 */
record KeyNaming(MarkerSwap folder, MarkerSwap stem, String inputExtension, String keyExtension) {
    /**
     * Replaces the last occurrence of one marker word, such as "in", by another, such as "out". {@link TestName}
     * defines marker words.
     */
    record MarkerSwap(String from, String to) {
        static final MarkerSwap NONE = new MarkerSwap("", "");

        /**
         * Returns the replacement that turns part of an input's path into the same part of its key's path. For {@code
         * in/} and {@code ans/}, it replaces "in" by "ans". If several marker words differ, the last is used.
         */
        static MarkerSwap between(String input, String key) {
            List<MatchResult> from = TestName.markers(input);
            List<MatchResult> to = TestName.markers(key);
            for (int i = from.size() - 1; i >= 0; i--) {
                if (!from.get(i).group().equalsIgnoreCase(to.get(i).group())) {
                    return new MarkerSwap(from.get(i).group(), to.get(i).group());
                }
            }
            return NONE;
        }

        /**
         * Returns the replacement that judges usually make for the last marker word in the text: "in" and "inp" become
         * "out", "Input" becomes "Output", and "I" becomes "O". It replaces nothing if that word does not mark an
         * input.
         */
        static MarkerSwap usual(String text) {
            String from = TestName.lastMarker(text);
            if (TestName.side(from) != Side.INPUT) {
                return NONE;
            }
            String to = from.equals("I") ? "O" : from.toLowerCase(Locale.ROOT).replaceFirst("^in(p$)?", "out");
            if (from.equals(from.toUpperCase(Locale.ROOT))) {
                return new MarkerSwap(from, to.toUpperCase(Locale.ROOT));
            }
            return new MarkerSwap(from, from.startsWith("I") ? "O" + to.substring(1) : to);
        }

        boolean fits(String text) {
            return equals(NONE) || !apply(text).equals(text);
        }

        String apply(String text) {
            return TestName.markers(text).stream()
                    .filter(marker -> marker.group().equalsIgnoreCase(from))
                    .reduce((earlier, later) -> later)
                    .map(marker -> text.substring(0, marker.start()) + to + text.substring(marker.end()))
                    .orElse(text);
        }
    }

    /** Returns the rule that an existing input and its key follow. */
    static KeyNaming of(TestName input, TestName key) {
        return new KeyNaming(
                MarkerSwap.between(input.folder(), key.folder()),
                MarkerSwap.between(input.stem(), key.stem()),
                input.extension(),
                key.extension());
    }

    /**
     * Returns the rule that judges usually follow for such an input. It is used when no existing key in the set shows a
     * rule that applies.
     */
    static KeyNaming usual(TestName input) {
        String extension = input.extension();
        MarkerSwap folder = input.folderSide() == Side.INPUT ? MarkerSwap.usual(input.folderName()) : MarkerSwap.NONE;
        if (input.extensionSide() == Side.INPUT) {
            // The judge Library Checker keeps the key of in/1.in in out/1.out. But a folder called "input" often holds
            // the keys too, so the key of input/1.in is input/1.out.
            MarkerSwap keyFolder = folder.from().equalsIgnoreCase("in") ? folder : MarkerSwap.NONE;
            String keyExtension = MarkerSwap.usual(extension).apply(extension);
            return new KeyNaming(keyFolder, MarkerSwap.NONE, extension, keyExtension);
        }
        MarkerSwap stem = MarkerSwap.usual(input.stem());
        if (folder.equals(MarkerSwap.NONE) && stem.equals(MarkerSwap.NONE)) {
            // The input's name has no word such as "in" to replace, so only a new extension can mark the key: "01" gets
            // "01.a", and "1.txt" gets "1.out".
            return new KeyNaming(folder, stem, extension, input.isBareNumber() && extension.isEmpty() ? ".a" : ".out");
        }
        return new KeyNaming(folder, stem, extension, extension);
    }

    /**
     * Returns whether this rule applies to the input, and gives a name that would later be recognised as the input's
     * key.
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
