package io.flipbatch.generate;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.duplicate.SeenInstances;
import io.flipbatch.fault.Refusal;
import io.flipbatch.text.Phrases;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Makes the levels for the {@code generate} command. The solver computes the answer of each level.
 *
 * <p>The same seed gives the same output on any machine, because Java specifies the algorithm of {@link Random} and no
 * choice depends on time.
 */
public final class Generator {
    private final GenerateRequest request;
    private final boolean avoids;
    private final Random random;
    private final LevelPicker levels;
    private final AnswerCycle cycle;
    private final long unsolvableWanted;
    /** How many moves the hardest level made so far needs. It stays -1 unless the user gave {@code --answer}. */
    private int mostMovesMade = -1;

    private Generator(GenerateRequest request, @Nullable SeenInstances seen, boolean avoids) throws Refusal {
        this.avoids = avoids;
        this.request = request;
        // The seed is scrambled first, because seeds such as 1 and 2 would begin with nearly the same numbers.
        random = new Random(new Random(request.seed()).nextLong());
        levels = new LevelPicker(request, random, seen);
        AnswerRange answers = requireNonNullElse(request.answers(), AnswerRange.of(0));
        cycle = new AnswerCycle(answers.least(), Math.min(answers.most(), levels.mostMovesPossible()));
        unsolvableWanted = Math.round(requireNonNullElse(request.unsolvableRate(), 0.0) * (double) request.count());
    }

    /**
     * Generates the requested levels and writes them.
     *
     * @return a note for the user if the levels are easier than requested, for example if {@code --answer 5..20} was
     *     given but no level needs more than 15 moves
     * @throws Refusal if the request cannot be met. With {@code --distinct}, {@code --answer} or {@code --avoid}, this
     *     can happen after some levels have been written
     */
    public static Optional<String> write(GenerateRequest request, AvoidedLevels avoided, LevelWriter out)
            throws IOException, Refusal {
        long remembered = request.distinct() ? request.count() : 0;
        if (remembered > SeenInstances.MAX_CAPACITY) {
            throw new Refusal("--distinct takes a --count of at most " + Phrases.number(SeenInstances.MAX_CAPACITY));
        }
        if (avoided.isEmpty()) {
            try (SeenInstances seen = request.distinct() ? new SeenInstances((int) remembered) : null) {
                return new Generator(request, seen, false).write(out);
            }
        }
        try (SeenInstances seen = new SeenInstances(SeenInstances.MAX_CAPACITY)) {
            avoided.addTo(seen);
            if (seen.remainingCapacity() <= remembered) {
                throw new Refusal("the levels to --avoid, with any that must be --distinct, have to be fewer than "
                        + Phrases.number(SeenInstances.MAX_CAPACITY));
            }
            if (!request.distinct()) {
                // A new level is rejected if it is in "seen". Without --distinct, only the levels from the --avoid
                // files should be rejected, so do not let the new levels be added to "seen".
                seen.seal();
            }
            return new Generator(request, seen, true).write(out);
        }
    }

    private Optional<String> write(LevelWriter out) throws IOException, Refusal {
        List<String> fields = out.begin(request.puzzles());
        long unsolvableMade = 0;
        for (long row = 0; row < request.count(); row++) {
            // Put the unsolvable levels in random rows, while making exactly the requested number of them. To do so,
            // make this row unsolvable with the probability (unsolvable levels still needed) / (rows left).
            boolean mustBeUnsolvable = random.nextDouble() * (double) (request.count() - row)
                    < (double) (unsolvableWanted - unsolvableMade);
            Optional<Level> level = mustBeUnsolvable ? levels.take(AnswerRange.UNSOLVABLE) : takeOrdinaryLevel();
            if (level.isEmpty()) {
                String reason = mustBeUnsolvable
                        ? tooFew(unsolvableMade, unsolvableWanted, "unsolvable level", "")
                        : shortageMessage(row - unsolvableMade);
                throw new Refusal(reason);
            }
            unsolvableMade += mustBeUnsolvable ? 1 : 0;
            out.write(fields, "p" + (row + 1), level.get());
        }
        out.end();
        return remark();
    }

    /**
     * Returns the next level to write, or empty if no suitable level is left. With {@code --answer 5..8}, about a
     * quarter of the calls return a 5-move level, a quarter a 6-move level, and so on.
     *
     * <p>If the user gave {@code --unsolvable-rate}, this method returns only solvable levels. The caller adds the
     * unsolvable levels.
     */
    private Optional<Level> takeOrdinaryLevel() throws IOException {
        if (request.answers() == null) {
            return levels.take(request.unsolvableRate() == null ? AnswerRange.ANY : AnswerRange.SOLVABLE);
        }
        while (cycle.hasNext()) {
            int answer = cycle.next();
            Optional<Level> level = levels.take(AnswerRange.of(answer));
            if (level.isPresent()) {
                mostMovesMade = Math.max(mostMovesMade, answer);
                return level;
            }
            cycle.drop(answer);
        }
        return Optional.empty();
    }

    /**
     * Returns the error message for a run that has run out of levels.
     *
     * @param made how many levels were found, not counting the unsolvable levels that the user asked for
     */
    private String shortageMessage(long made) {
        AnswerRange answers = request.answers();
        long needed = request.count() - unsolvableWanted;
        if (answers == null) {
            return tooFew(made, needed, request.unsolvableRate() == null ? "level" : "solvable level", "");
        }
        boolean wereAllAvoided = avoids && answers.least() <= levels.mostMovesFound();
        if (made > 0 || wereAllAvoided) {
            return tooFew(made, needed, "level", " for --answer " + answers);
        }
        return "--answer " + answers + (levels.isShortageProven() ? " cannot be met: " : " was not met: ")
                + describeLargestAnswer();
    }

    /** Returns a message that too few levels were found. The message says whether it is proven that no more exist. */
    private String tooFew(long made, long needed, String noun, String condition) {
        String foundLevels = Phrases.count(made, (request.distinct() ? "distinct " : "") + noun)
                + condition
                + (avoids ? " outside --avoid" : "");
        return levels.isShortageProven()
                ? "these sizes have only " + foundLevels + ", so " + Phrases.number(needed)
                        + " cannot be made; a level that is turned or mirrored counts as the same"
                : "the search found only " + foundLevels + ", of the " + Phrases.number(needed)
                        + " that are needed; more may exist, but try a larger size";
    }

    /** Returns text that tells the user how hard a level can be, such as "no level ... needs more than 15 moves". */
    private String describeLargestAnswer() {
        return levels.isShortageProven()
                ? "no level of these sizes needs more than " + Phrases.count(levels.mostMovesPossible(), "move")
                : "the search found no level with a proven minimum above " + Phrases.number(levels.mostMovesFound())
                        + ", though one may exist";
    }

    /**
     * Returns a note for the user if the hardest requested levels could not be made. For example, the user gave {@code
     * --answer 5..20}, but no level needs more than 15 moves.
     */
    private Optional<String> remark() {
        AnswerRange answers = request.answers();
        int largestAvailable = levels.isShortageProven() ? levels.mostMovesPossible() : levels.mostMovesFound();
        return answers != null && mostMovesMade == largestAvailable && largestAvailable < answers.most()
                ? Optional.of("the answers go up to " + Phrases.number(largestAvailable) + " only: "
                        + describeLargestAnswer())
                : Optional.empty();
    }
}
