package io.flipbatch.cli.option;

import static java.util.Objects.requireNonNull;

import io.flipbatch.input.source.Selection;
import io.flipbatch.text.Refusal;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that say which files of an input folder are read. */
public final class SelectionOptions {
    @Option(
            names = "--exclude",
            paramLabel = "GLOB",
            description = "Leave out files and subfolders of an input folder, as in '*.xml' or drafts. Repeatable.")
    List<String> excludes = new ArrayList<>();

    @Option(
            names = "--min-age",
            paramLabel = "DURATION",
            converter = Age.class,
            description = "Leave files that changed more recently, such as 90s or 10m, to a later run. Default: 0.")
    Duration minAge = Duration.ZERO;

    public Selection toSelection() throws Refusal {
        return new Selection(excludes, minAge);
    }

    /** A whole number with a unit. Only 0 needs none. */
    static final class Age implements CommandLine.ITypeConverter<Duration> {
        private static final Pattern AGE = Pattern.compile("(\\d{1,9}) ?([smhd])");
        private static final Map<String, ChronoUnit> UNITS =
                Map.of("s", ChronoUnit.SECONDS, "m", ChronoUnit.MINUTES, "h", ChronoUnit.HOURS, "d", ChronoUnit.DAYS);

        @Override
        public Duration convert(String text) {
            Matcher age = AGE.matcher(text.equals("0") ? "0s" : text);
            if (!age.matches()) {
                throw Converters.wanted(text, "a duration such as 90s, 10m, 2h or 1d");
            }
            return Duration.of(Long.parseLong(age.group(1)), requireNonNull(UNITS.get(age.group(2))));
        }
    }
}
