package io.flipbatch.cli.common;

import io.flipbatch.batch.Thresholds;
import io.flipbatch.batch.rows.OutputOptions;
import io.flipbatch.fault.Refusal;
import io.flipbatch.input.InputFormat;
import io.flipbatch.input.reply.Extractors;
import io.flipbatch.io.FileErrors;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.file.ProblemCatalog;
import io.flipbatch.problem.file.PuzzleChoice;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.attempt.Extractor;
import io.flipbatch.puzzle.attempt.Notation;
import io.flipbatch.puzzle.encoding.Packing;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/**
 * Converts the text of each option to its Java type, for picocli. When the text is wrong, the error says what was
 * expected. Settings from a configuration file use the same converters.
 */
public final class Converters {
    private static final int MOST_THREADS = 1024;

    private Converters() {}

    public static void register(CommandLine root) {
        root.registerConverter(PuzzleChoice.class, text -> lookUp(ProblemCatalog::named, text));
        root.registerConverter(Problem.class, text -> lookUp(ProblemCatalog::problem, text));
        root.registerConverter(Size.Grid.class, Converters::size);
        root.registerConverter(Role.class, text -> choice(text, Role.values()));
        root.registerConverter(InputFormat.class, text -> choice(text, InputFormat.values()));
        root.registerConverter(OutputOptions.Format.class, text -> choice(text, OutputOptions.Format.values()));
        root.registerConverter(Thresholds.Scope.class, text -> choice(text, Thresholds.Scope.values()));
        root.registerConverter(Notation.class, text -> choice(text, Notation.values()));
        root.registerConverter(Extractor.class, text -> lookUp(Extractors::named, text));
        root.registerConverter(Packing.Cells.class, text -> choice(text, Packing.Cells.values()));
        root.registerConverter(Packing.BitOrder.class, text -> choice(text, Packing.BitOrder.values()));
        root.registerConverter(Charset.class, Converters::charset);
        root.registerConverter(Path.class, Converters::path);
    }

    /** Returns an error such as "'abc' is not a path", where {@code what} is "a path". */
    public static TypeConversionException wanted(String text, String what) {
        return new TypeConversionException(SafeText.quote(text) + " is not " + what);
    }

    private static <E extends Enum<E>> E choice(String text, E[] values) {
        List<String> names = Arrays.stream(values)
                .map(value -> value.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
        int index = names.indexOf(text.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw wanted(text, Phrases.either(names));
        }
        return values[index];
    }

    /** A method that looks something up by name, and refuses a name that it does not know. */
    private interface Finder<T> {
        T find(String name) throws Refusal;
    }

    private static <T> T lookUp(Finder<T> finder, String name) {
        try {
            return finder.find(name);
        } catch (Refusal e) {
            throw new TypeConversionException(e.getMessage());
        }
    }

    private static Size.Grid size(String text) {
        String what = "a size such as 5x5, with sides up to " + Phrases.number(Size.Grid.MAX_SIDE);
        Size.Grid size = Size.parse(text).orElseThrow(() -> wanted(text, what)).asGrid();
        if (Math.max(size.rows(), size.columns()) > Size.Grid.MAX_SIDE) {
            throw wanted(text, what);
        }
        return size;
    }

    private static Charset charset(String text) {
        try {
            // In Java, "cp949" is an IBM code page. Users mean the encoding of Korean Windows, which Java calls MS949.
            return Charset.forName(text.equalsIgnoreCase("cp949") ? "MS949" : text);
        } catch (IllegalArgumentException e) {
            throw wanted(text, "a known encoding, such as UTF-8, MS949 or windows-1252");
        }
    }

    private static Path path(String text) {
        if (text.isEmpty()) {
            throw wanted(text, "a path");
        }
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new TypeConversionException(FileErrors.cause(e));
        }
    }

    /** Parses a number from {@code least} to {@code most}, written as {@code 1000}, {@code 1_000} or {@code 1e3}. */
    private static BigDecimal number(String text, double least, double most, boolean whole, String what) {
        try {
            BigDecimal number = new BigDecimal(text.replace("_", ""));
            double value = number.doubleValue();
            if (value < least || value > most || (whole && value != Math.rint(value))) {
                throw wanted(text, what);
            }
            return number;
        } catch (NumberFormatException e) {
            throw wanted(text, what);
        }
    }

    /**
     * Converts the path of an output folder. It refuses {@code -o -}, because the user then expects standard output and
     * not a folder named "-".
     */
    public static final class Folder implements CommandLine.ITypeConverter<Path> {
        @Override
        public Path convert(String text) {
            Path folder = path(text);
            if (folder.toString().equals("-")) {
                throw new TypeConversionException("-o names a folder here, since several files are written");
            }
            return folder;
        }
    }

    /**
     * Converts a whole number that is not negative. A number that is too large for a {@code long} becomes the largest
     * {@code long}.
     */
    public static final class Count implements CommandLine.ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            BigDecimal count = number(text, 0, Double.MAX_VALUE, true, "a whole number from 0");
            return count.min(BigDecimal.valueOf(Long.MAX_VALUE)).longValue();
        }
    }

    /** Converts the value of {@code --threads}. */
    public static final class Threads implements CommandLine.ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return number(text, 1, MOST_THREADS, true, "a whole number from 1 to " + MOST_THREADS)
                    .intValue();
        }
    }

    /** Converts a fraction from 0 to 1, such as the value of {@code --max-unsolvable-rate}. */
    public static final class Rate implements CommandLine.ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return number(text, 0, 1, false, "a share from 0 to 1, such as 0.25")
                    .doubleValue();
        }
    }

    /** Converts a time limit in seconds, such as {@code 2} or {@code 0.5}. */
    public static final class Seconds implements CommandLine.ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            double seconds = number(text, 0.001, 86_400, false, "a number of seconds, up to a day")
                    .doubleValue();
            return Duration.ofMillis(Math.round(1000 * seconds));
        }
    }
}
