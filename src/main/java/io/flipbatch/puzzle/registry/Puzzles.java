package io.flipbatch.puzzle.registry;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.fault.Refusal;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.declared.DeclaredMovesPuzzle;
import io.flipbatch.puzzle.lightsout.LightsOut;
import io.flipbatch.puzzle.lightsout.Rules;
import io.flipbatch.puzzle.lightsout.VariantName;
import io.flipbatch.puzzle.row.Bulbs;
import io.flipbatch.puzzle.row.Othello;
import io.flipbatch.puzzle.row.Rgb;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The list of every puzzle that flipbatch knows. Options, records and problem files name a puzzle, and this class looks
 * the name up. To add a puzzle, add a line to {@link #LISTED}.
 */
public final class Puzzles {
    private static final List<Listing> LISTED = List.of(
            new Listing(Bulbs.PUZZLE, "2138"),
            new Listing(Rgb.PUZZLE, "30023"),
            new Listing(LightsOut.PUZZLE, "14939", "14927"),
            new Listing(Othello.PUZZLE, "13413"),
            new Listing(DeclaredMovesPuzzle.WINDOW),
            new Listing(DeclaredMovesPuzzle.SWITCHES));

    public static final List<Puzzle> ALL = LISTED.stream().map(Listing::puzzle).toList();

    /** A puzzle and its problem IDs on the Baekjoon Online Judge. A user may write the ID "2138" for "bulbs". */
    private record Listing(Puzzle puzzle, List<String> problemIds) {
        Listing(Puzzle puzzle, String... problemIds) {
            this(puzzle, List.of(problemIds));
        }
    }

    private Puzzles() {}

    /**
     * Returns the puzzle with this name, such as {@code bulbs}, {@code 2138} or {@code lights-out+mod3}. Letter case,
     * hyphens, underscores and spaces are ignored.
     *
     * @throws BadRecord if there is no such puzzle. The message lists the names that are allowed
     */
    public static Puzzle named(String name) throws BadRecord {
        int plus = name.indexOf('+');
        String family = key(name.substring(0, Math.max(0, plus)));
        try {
            return switch (family) {
                case "lightsout" -> new LightsOut(VariantName.parse(name.substring(plus + 1)));
                case "window" -> declaredMovesVariant(name.substring(plus + 1), DeclaredMovesPuzzle.WINDOW);
                case "switches" -> declaredMovesVariant(name.substring(plus + 1), DeclaredMovesPuzzle.SWITCHES);
                default -> findListed(name);
            };
        } catch (Refusal e) {
            throw unknown(name, ": " + e.getMessage());
        }
    }

    /**
     * Returns the puzzle for a name such as {@code window+mod3+lit}, which means the puzzle {@code window} with three
     * colours and the goal "lit".
     *
     * @param words the part of the name after the first plus sign, such as {@code mod3+lit}
     */
    private static Puzzle declaredMovesVariant(String words, DeclaredMovesPuzzle family) throws Refusal {
        if (!Stream.of(words.split("\\+", -1)).allMatch(word -> key(word).matches("mod[2-9]|dark|lit|uniform"))) {
            throw new Refusal("its words are mod2 to mod9; and dark, lit or uniform");
        }
        Rules rules = VariantName.parse(words);
        return family.variant(rules.colours(), rules.goal());
    }

    private static Puzzle findListed(String name) throws BadRecord {
        String key = key(name);
        for (Listing listing : LISTED) {
            if (key.equals(key(listing.puzzle.name())) || listing.problemIds.contains(key)) {
                return listing.puzzle;
            }
        }
        List<String> names = Stream.concat(
                        ALL.stream().map(Puzzle::name), LISTED.stream().flatMap(listing -> listing.problemIds.stream()))
                .toList();
        throw unknown(name, "; expected " + Phrases.either(names) + ", or a variant such as lights-out+mod3+wrap");
    }

    private static BadRecord unknown(String name, String advice) {
        return new BadRecord(FaultCode.UNKNOWN_PUZZLE, Role.PUZZLE, "unknown puzzle " + SafeText.quote(name) + advice);
    }

    /** Returns the form in which names are compared, so that {@code Lights Out} matches {@code lights_out}. */
    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "");
    }
}
