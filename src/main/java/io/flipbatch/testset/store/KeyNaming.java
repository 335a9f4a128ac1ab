package io.flipbatch.testset.store;

import io.flipbatch.testset.store.TestName.Side;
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
record KeyNaming(MarkerSwap folder, MarkerSwap stem, String inputExtension, String keyExtension) {
    /**
     * Replaces a word that marks an input, such as "in", by a word that marks an answer key, such as "out". Only the
     * last occurrence is replaced, so {@code in-range-in} becomes {@code in-range-out}.
     */
    record MarkerSwap(String from, String to) {
        static final MarkerSwap NONE = new MarkerSwap("", "");

        /**
         * Returns the word replacement that turns an input's name into the name of its answer key. For example, for the
         * folders {@code in/} and {@code ans/}, it returns "replace in by ans". The arguments are either two folders,
         * or two file names without their extensions. If several words differ, the last one is used.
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
         * Returns the usual word replacement that turns an input's name into the name of its answer key. "in" and "inp"
         * become "out", "Input" becomes "Output", and "I" becomes "O". Only the last word such as "in" or "out" in the
         * text is considered. Returns {@link #NONE} if there is no such word, or if it does not mean "input".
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

    /** Returns the naming rule that turns this input's name into this answer key's name, such as ".in becomes .ans". */
    static KeyNaming of(TestName input, TestName key) {
        return new KeyNaming(
                MarkerSwap.between(input.folder(), key.folder()),
                MarkerSwap.between(input.stem(), key.stem()),
                input.extension(),
                key.extension());
    }

    /**
     * Returns the usual way to name this input's answer key, such as {@code 1.out} for {@code 1.in}. It is the fallback
     * when the test set has no existing key whose name could be imitated.
     */
    static KeyNaming usual(TestName input) {
        String extension = input.extension();
        MarkerSwap folder = input.folderSide() == Side.INPUT ? MarkerSwap.usual(input.folderName()) : MarkerSwap.NONE;
        if (input.extensionSide() == Side.INPUT) {
            // Put the answer key in a different folder only if the input's folder is called "in". So in/1.in gets
            // out/1.out, as on the judge Library Checker. But input/1.in gets input/1.out, because a folder called
            // "input" often holds the answer keys too.
            MarkerSwap keyFolder = folder.from().equalsIgnoreCase("in") ? folder : MarkerSwap.NONE;
            String keyExtension = MarkerSwap.usual(extension).apply(extension);
            return new KeyNaming(keyFolder, MarkerSwap.NONE, extension, keyExtension);
        }
        MarkerSwap stem = MarkerSwap.usual(input.stem());
        if (folder.equals(MarkerSwap.NONE) && stem.equals(MarkerSwap.NONE)) {
            // The input's name has no word such as "in" that could be changed to "out". So the answer key gets a
            // different extension instead: the key of "01" is "01.a", and the key of "1.txt" is "1.out".
            return new KeyNaming(folder, stem, extension, input.isBareNumber() && extension.isEmpty() ? ".a" : ".out");
        }
        return new KeyNaming(folder, stem, extension, extension);
    }

    /**
     * Returns whether this rule can name the answer key of the given input. For example, the rule "in/X.txt becomes
     * out/X.txt" works for {@code in/3.txt}, but not for {@code in/3.dat} or {@code tests/3.txt}. The new name must
     * also be one that flipbatch will pair with this input when it next reads the test set.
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
