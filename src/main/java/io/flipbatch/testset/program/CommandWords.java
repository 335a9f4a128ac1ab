package io.flipbatch.testset.program;

import io.flipbatch.fault.Refusal;
import io.flipbatch.text.SafeText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Converts between a command line and its words, for options that name a program to run. It understands spaces and
 * quotes, but no other shell syntax such as variables, pipes or backslashes.
 */
public final class CommandWords {
    /** This pattern matches unquoted text (group 1), white space (group 2), or text in single or double quotes. */
    private static final Pattern PART = Pattern.compile("([^\"'\\s]+)|(\\s+)|\"[^\"]*\"|'[^']*'");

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
        List<String> words = new ArrayList<>();
        Matcher part = PART.matcher(command);
        boolean inWord = false;
        for (int at = 0; at < command.length(); at = part.end()) {
            if (!part.region(at, command.length()).lookingAt()) {
                throw new Refusal("a quote is not closed in the command " + SafeText.quote(command));
            }
            if (part.group(2) == null) {
                String text = part.group(1) != null ? part.group(1) : command.substring(at + 1, part.end() - 1);
                words.add(inWord ? words.remove(words.size() - 1) + text : text);
            }
            inWord = part.group(2) == null;
        }
        if (words.isEmpty()) {
            throw new Refusal("the command is empty");
        }
        return words;
    }
}
