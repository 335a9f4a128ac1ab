package io.flipbatch.testset.program;

import io.flipbatch.fault.Refusal;
import io.flipbatch.text.SafeText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Splits a command into words at spaces, respecting quotes. Nothing else that a shell does is done. */
public final class CommandWords {
    /** Bare text, white space, or text in either kind of quotes. */
    private static final Pattern PART = Pattern.compile("([^\"'\\s]+)|(\\s+)|\"[^\"]*\"|'[^']*'");

    private CommandWords() {}

    /** The words as a shell must be given them, for a command that a user may copy. */
    public static String join(List<String> words) {
        return words.stream()
                .map(word -> word.matches("[\\p{L}\\d_./:=+,@-]+") ? word : "'" + word.replace("'", "'\"'\"'") + "'")
                .collect(Collectors.joining(" "));
    }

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
