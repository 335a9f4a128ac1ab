package io.flipbatch.problem.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.flipbatch.fault.Refusal;
import io.flipbatch.io.ByteOrderMarkedInput;
import io.flipbatch.io.FileErrors;
import io.flipbatch.problem.Problem;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.registry.Puzzles;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks up the value of the option {@code --puzzle}. The value names either a puzzle (the rules of a game, such as
 * "bulbs") or a problem (a puzzle with one judge's file format and limits, such as "2138"). A problem is either built
 * in, or is the user's own {@code .conf} file. A built-in problem is parsed when it is first needed.
 */
public final class ProblemCatalog {
    /**
     * The names of the built-in problems. If several are about the same puzzle, the first is that puzzle's default. For
     * example, {@code --puzzle bulbs} selects problem 2138.
     */
    private static final List<String> SHIPPED = List.of("""
        2138 30023 14939 14927 13413 1080 1505
        uva-10309 kattis-flipfive acwing-95
        poj-1222 poj-1753 poj-2965 poj-3279 poj-1681 poj-3185 poj-1830
        usaco-lights gcj-pancakes
        """.split("\\s+"));

    private static final String EXTENSION = ".conf";
    /**
     * The largest size of a problem file, in bytes. A real problem file has only a few lines. The limit keeps a huge
     * file from being read into memory if the user names it by mistake.
     */
    private static final int LONGEST_FILE = 1 << 16;

    private static final Map<String, Problem> PARSED = new ConcurrentHashMap<>();

    private ProblemCatalog() {}

    /** Returns all problems that ship with flipbatch. */
    public static Stream<Problem> shipped() {
        return SHIPPED.stream().map(ProblemCatalog::read);
    }

    /**
     * Resolves the value of {@code --puzzle}. The value can be:
     * <ul>
     *   <li>the name of a puzzle or of a shipped problem. Letter case, hyphens, underscores and spaces are ignored;
     *   <li>the path of a problem file, which must end in {@code .conf};
     *   <li>the content of a problem file, which is recognised by having a line break.
     * </ul>
     */
    public static PuzzleChoice named(String name) throws Refusal {
        boolean isContent = name.indexOf('\n') >= 0;
        if (isContent || name.toLowerCase(Locale.ROOT).endsWith(EXTENSION)) {
            Problem own = isContent ? ProblemFile.parse("the problem", name) : ProblemFile.parse(name, content(name));
            return new PuzzleChoice(name, own.puzzle(), own);
        }
        try {
            return new PuzzleChoice(name, Puzzles.named(name), null);
        } catch (BadRecord noPuzzle) {
            Problem problem = shipped(name);
            if (problem == null) {
                throw new Refusal(noPuzzle.reason() + "; or one of 'flipbatch problems', or a " + EXTENSION + " file");
            }
            return new PuzzleChoice(name, problem.puzzle(), null);
        }
    }

    /**
     * Returns the problem that a value of {@code --puzzle} selects. Throws if the value names a puzzle that has no
     * built-in problem.
     */
    public static Problem problem(String name) throws Refusal {
        Problem problem = named(name).problem();
        if (problem == null) {
            throw new Refusal(SafeText.quote(name) + " is a puzzle with no input format; name one of 'flipbatch"
                    + " problems', or declare your own in a " + EXTENSION + " file");
        }
        return problem;
    }

    /**
     * Returns the built-in problem with this name, such as "2138". For a puzzle name such as "bulbs", it returns that
     * puzzle's default problem. Returns null if neither exists.
     */
    static @Nullable Problem shippedFor(String name, Puzzle puzzle) {
        Problem named = shipped(name);
        if (named != null || !Puzzles.ALL.contains(puzzle)) {
            return named;
        }
        return shipped()
                .filter(problem -> problem.puzzle().equals(puzzle))
                .findFirst()
                .orElse(null);
    }

    private static @Nullable Problem shipped(String name) {
        for (String candidate : SHIPPED) {
            if (candidate.replace("-", "").equalsIgnoreCase(name.replaceAll("[-_ ]", ""))) {
                return read(candidate);
            }
        }
        return null;
    }

    private static Problem read(String shipped) {
        return PARSED.computeIfAbsent(shipped + EXTENSION, file -> {
            try (InputStream text = requireNonNull(ProblemCatalog.class.getResourceAsStream(file))) {
                return ProblemFile.parse(file, new String(text.readAllBytes(), UTF_8));
            } catch (IOException | Refusal e) {
                throw new IllegalStateException("the jar's " + file + " is damaged", e);
            }
        });
    }

    /** Returns the text of a problem file, or nothing if the file is larger than 64 KiB. */
    public static Optional<String> readText(InputStream file) throws IOException {
        ByteOrderMarkedInput text = ByteOrderMarkedInput.of(file);
        byte[] content = text.bytes().readNBytes(LONGEST_FILE + 1);
        return content.length > LONGEST_FILE
                ? Optional.empty()
                : Optional.of(new String(content, Objects.requireNonNullElse(text.mark(), UTF_8)));
    }

    private static String content(String file) throws Refusal {
        try (InputStream bytes = Files.newInputStream(Path.of(file))) {
            return readText(bytes)
                    .orElseThrow(() -> new Refusal(file + " is too long for a problem file, which has at most 64 KiB"));
        } catch (InvalidPathException e) {
            throw new Refusal(file + " cannot be read: " + FileErrors.cause(e));
        } catch (IOException e) {
            throw new Refusal(file + " cannot be read: " + FileErrors.cause(e));
        }
    }
}
