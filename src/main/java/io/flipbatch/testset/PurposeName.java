package io.flipbatch.testset;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Turns the label that says what a generated test is for into a part of the test's file name. For example, the label
 * {@code n16-best} becomes {@code n-sixteen-best}. {@link TestNamer} builds the whole name.
 */
final class PurposeName {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
    private static final List<String> UNITS = List.of(
            ("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
                            + "seventeen eighteen nineteen")
                    .split(" "));
    private static final List<String> TENS =
            List.of("twenty thirty forty fifty sixty seventy eighty ninety".split(" "));

    private PurposeName() {}

    /**
     * Rewrites a test's label so that online judges do not misread it in a file name.
     *
     * <p>Digits could be read as a subtask number, so {@code n16-best} becomes {@code n-sixteen-best}.
     *
     * <p>The judge DMOJ uses the prefixes "in" and "out" to tell inputs from answer keys. A label must not start with
     * either, so {@code in-order} becomes {@code with-in-order}.
     */
    static String of(String purpose) {
        String name = NUMBER.matcher(purpose)
                .replaceAll(digits -> "-" + inWords(Integer.parseInt(digits.group())) + "-")
                .replaceAll("[^A-Za-z]+", "-")
                .replaceAll("^-|-$", "");
        return name.matches("(?i)(in|out).*") ? "with-" + name : name;
    }

    private static String inWords(int number) {
        if (number < 20) {
            return UNITS.get(number);
        }
        if (number < 100) {
            return withRemainder(TENS.get(number / 10 - 2), number % 10);
        }
        if (number < 1000) {
            return withRemainder(inWords(number / 100) + "-hundred", number % 100);
        }
        return withRemainder(inWords(number / 1000) + "-thousand", number % 1000);
    }

    private static String withRemainder(String words, int remainder) {
        return remainder == 0 ? words : words + "-" + inWords(remainder);
    }
}
