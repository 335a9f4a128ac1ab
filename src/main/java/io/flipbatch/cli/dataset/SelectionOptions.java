package io.flipbatch.cli.dataset;

import io.flipbatch.cli.common.Converters;
import io.flipbatch.fault.Refusal;
import io.flipbatch.input.files.FileSelection;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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

    public FileSelection toSelection() throws Refusal {
        return new FileSelection(excludes, minAge);
    }

    /** A whole number with a unit. Only 0 needs none. */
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
