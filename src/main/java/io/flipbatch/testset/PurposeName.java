package io.flipbatch.testset;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Turns the purpose of a generated test into a part of its file name, for {@link TestNamer}. For example, {@code
 * n16-best} becomes {@code n-sixteen-best}.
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
     * Returns the purpose in a form that judges do not misread. Numbers are written as words, because a judge would
     * take digits for a subtask's number. A name such as {@code in-order} gets the prefix {@code with-}, because DMOJ
     * treats any name that starts with "in" as an input, and with "out" as a key.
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
