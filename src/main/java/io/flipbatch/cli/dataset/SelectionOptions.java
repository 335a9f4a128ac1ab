package io.flipbatch.cli.dataset;

import io.flipbatch.cli.common.Converters;
import io.flipbatch.fault.Refusal;
import io.flipbatch.input.files.FileSelection;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that choose which files in an input folder are read. Both {@code solve} and {@code audit} have them. */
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
            description =
                    "Skip files that changed less than this long ago, such as 90s or 10m, because they may still be"
                            + " being written. Default: 0.")
    Duration minAge = Duration.ZERO;

    public FileSelection toSelection() throws Refusal {
        return new FileSelection(excludes, minAge);
    }

    /**
     * Converts a duration such as {@code 90s}, {@code 10m}, {@code 2h} or {@code 1d}. Only {@code 0} may be written
     * without a unit.
     */
    static final class Age implements CommandLine.ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            if (!text.matches("0|\\d{1,9} ?[smhd]")) {
                throw Converters.wanted(text, "a duration such as 90s, 10m, 2h or 1d");
            }
            String bare = text.equals("0") ? "0s" : text.replace(" ", "");
            return Duration.parse((bare.endsWith("d") ? "P" : "PT") + bare);
        }
    }
}
