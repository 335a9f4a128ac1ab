package io.flipbatch.puzzle.registry;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.fault.Refusal;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Ending;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.declared.Switches;
import io.flipbatch.puzzle.declared.WindowPuzzle;
import io.flipbatch.puzzle.lightsout.LightsOut;
import io.flipbatch.puzzle.lightsout.Rules;
import io.flipbatch.puzzle.row.Bulbs;
import io.flipbatch.puzzle.row.Othello;
import io.flipbatch.puzzle.row.Rgb;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Every puzzle that flipbatch knows. A new one needs a line here. */
public final class Puzzles {
    private static final List<Listing> LISTED = List.of(
            new Listing(Bulbs.PUZZLE, "2138"),
            new Listing(Rgb.PUZZLE, "30023"),
            new Listing(LightsOut.PUZZLE, "14939", "14927"),
            new Listing(Othello.PUZZLE, "13413"),
            new Listing(WindowPuzzle.PUZZLE),
            new Listing(Switches.PUZZLE));

    public static final List<Puzzle> ALL = LISTED.stream().map(Listing::puzzle).toList();

    /** A puzzle, and its numbers at the Baekjoon Online Judge. */
    private record Listing(Puzzle puzzle, List<String> numbers) {
        Listing(Puzzle puzzle, String... numbers) {
            this(puzzle, List.of(numbers));
        }
    }

    private Puzzles() {}

    /**
     * Looks up a puzzle's name or number, or a variant's name, in any letter case and with any joint between words.
     *
     * @throws BadRecord with what is allowed, if there is no such puzzle
     */
    public static Puzzle named(String name) throws BadRecord {
        int plus = name.indexOf('+');
        String family = key(name.substring(0, Math.max(0, plus)));
        try {
            return switch (family) {
                case "lightsout" -> new LightsOut(Rules.parse(name.substring(plus + 1)));
                case "window" -> wiredRow(name.substring(plus + 1), WindowPuzzle::new);
                case "switches" -> wiredRow(name.substring(plus + 1), Switches::new);
                default -> listed(name);
            };
        } catch (Refusal e) {
            throw unknown(name, ": " + e.getMessage());
        }
    }

    private static Puzzle wiredRow(String words, BiFunction<Integer, Ending, Puzzle> family) throws Refusal {
        if (!Stream.of(words.split("\\+", -1)).allMatch(word -> key(word).matches("mod[2-9]|dark|lit|uniform"))) {
            throw new Refusal("its words are mod2 to mod9; and dark, lit or uniform");
        }
        Rules rules = Rules.parse(words);
        return family.apply(rules.colours(), rules.goal());
    }

    private static Puzzle listed(String name) throws BadRecord {
        String key = key(name);
        for (Listing listing : LISTED) {
            if (key.equals(key(listing.puzzle.name())) || listing.numbers.contains(key)) {
                return listing.puzzle;
            }
        }
        List<String> names = Stream.concat(
                        ALL.stream().map(Puzzle::name), LISTED.stream().flatMap(listing -> listing.numbers.stream()))
                .toList();
        throw unknown(name, "; expected " + Phrases.either(names) + ", or a variant such as lights-out+mod3+wrap");
    }

    private static BadRecord unknown(String name, String advice) {
        return new BadRecord(FaultCode.UNKNOWN_PUZZLE, Role.PUZZLE, "unknown puzzle " + SafeText.quote(name) + advice);
    }

    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "");
    }
}
