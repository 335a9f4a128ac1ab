package io.flipbatch.testset.program;

import io.flipbatch.fault.Refusal;
import io.flipbatch.text.SafeText;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Converts between a command line and its words, for options that name a program to run. It understands spaces and
 * quotes, but no other shell syntax such as variables, pipes or backslashes.
 */
public final class CommandWords {
    /** Matches text in double quotes (group 1) or in single quotes (group 2). */
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");

    private static final Pattern WORD = Pattern.compile("(?:[^\"'\\s]+|" + QUOTED + ")++");

    private CommandWords() {}

    /** Joins words into a command that a user can paste into a POSIX shell, adding quotes where they are needed. */
    public static String join(List<String> words) {
        return words.stream()
                .map(word -> word.matches("[\\p{L}\\d_./:=+,@-]+") ? word : "'" + word.replace("'", "'\"'\"'") + "'")
                .collect(Collectors.joining(" "));
    }

    /**
     * Splits a command at white space outside quotes. Adjacent parts form one word, so {@code a"b c"} is {@code ab c}.
     */
    public static List<String> split(String command) throws Refusal {
        if (!QUOTED.matcher(command).replaceAll("").matches("[^\"']*")) {
            throw new Refusal("a quote is not closed in the command " + SafeText.quote(command));
        }
        List<String> words = WORD.matcher(command)
                .results()
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
                .toList();
        if (words.isEmpty()) {
            throw new Refusal("the command is empty");
        }
        return words;
    }
}
