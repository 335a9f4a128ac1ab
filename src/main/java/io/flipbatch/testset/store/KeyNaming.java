package io.flipbatch.testset.store;

import io.flipbatch.testset.store.TestName.Side;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;

/** A way to get from an input's name to its key's: what changes in the folder, in the stem, and as the extension. */
record KeyNaming(Swap folder, Swap stem, String inputExtension, String keyExtension) {
    /** Replaces the last marker that is {@code from}. */
    record Swap(String from, String to) {
        static final Swap NONE = new Swap("", "");

        /** The last marker in which two texts with the same skeleton differ. */
        static Swap between(String input, String key) {
            List<MatchResult> from = TestName.markers(input);
            List<MatchResult> to = TestName.markers(key);
            for (int i = from.size() - 1; i >= 0; i--) {
                if (!from.get(i).group().equalsIgnoreCase(to.get(i).group())) {
                    return new Swap(from.get(i).group(), to.get(i).group());
                }
            }
            return NONE;
        }

        /** Turns a text's last marker into its usual opposite, in the same letter case, if it marks an input. */
        static Swap usual(String text) {
            String from = TestName.lastMarker(text);
            if (TestName.side(from) != Side.INPUT) {
                return NONE;
            }
            String to = from.equals("I") ? "O" : from.toLowerCase(Locale.ROOT).replaceFirst("^in(p$)?", "out");
            if (from.equals(from.toUpperCase(Locale.ROOT))) {
                return new Swap(from, to.toUpperCase(Locale.ROOT));
            }
            return new Swap(from, from.startsWith("I") ? "O" + to.substring(1) : to);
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

    /** The naming that a test shows. */
    static KeyNaming of(TestName input, TestName key) {
        return new KeyNaming(
                Swap.between(input.folder(), key.folder()),
                Swap.between(input.stem(), key.stem()),
                input.extension(),
                key.extension());
    }

    /** The naming that judges use for an input like this one, for a set that shows none. */
    static KeyNaming usual(TestName input) {
        String extension = input.extension();
        Swap folder = input.folderSide() == Side.INPUT ? Swap.usual(input.folderName()) : Swap.NONE;
        if (input.extensionSide() == Side.INPUT) {
            // Library Checker answers in/1.in with out/1.out, but a folder called input often holds both.
            return new KeyNaming(
                    folder.from().equalsIgnoreCase("in") ? folder : Swap.NONE,
                    Swap.NONE,
                    extension,
                    Swap.usual(extension).apply(extension));
        }
        Swap stem = Swap.usual(input.stem());
        if (folder.equals(Swap.NONE) && stem.equals(Swap.NONE)) {
            return new KeyNaming(folder, stem, extension, input.isBareNumber() && extension.isEmpty() ? ".a" : ".out");
        }
        return new KeyNaming(folder, stem, extension, extension);
    }

    boolean fits(TestName input) {
        return inputExtension.equalsIgnoreCase(input.extension())
                && folder.fits(input.folder())
                && stem.fits(input.stem())
                && keyOf(input).answers(input);
    }

    TestName keyOf(TestName input) {
        return new TestName(folder.apply(input.folder()), stem.apply(input.stem()), keyExtension);
    }
}
