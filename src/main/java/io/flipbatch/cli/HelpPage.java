package io.flipbatch.cli;

import io.flipbatch.cli.common.Action;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/**
 * Formats a command's {@code --help}. A long list of options is grouped under headings, with the most common options
 * first.
 */
final class HelpPage {
    private static final int WIDTH = 100;

    /** A command with at most this many options lists them without headings. */
    private static final int MOST_WITHOUT_HEADINGS = 10;

    /** A heading, and the names of its options with spaces between them. */
    private record Section(String heading, String options) {}

    /** The headings in their order. An option that is under no heading is listed first, as a common option. */
    private static final List<Section> SECTIONS = List.of(
            new Section("Difficulty and repeats", "--answer --unsolvable-rate --distinct --avoid"),
            new Section("A judge's tests", "--fix --solution --wrong-solution --time-limit"),
            new Section("Reading a data set", "--format --records --column --value --encoding --exclude"),
            new Section("Reading boards", "--symbols --hole --cells --bit-order --origin"),
            new Section("Reading attempts", "--notation --extract"),
            new Section("More in the results", "--keep --group-by --explain --results-format"),
            new Section(
                    "On a schedule",
                    "--skip-unchanged --min-age --attention --max-rejects --max-unsolvable-rate --config"),
            new Section("Other options", "--effort --threads --force --help --version"));

    private HelpPage() {}

    static String of(CommandLine command) {
        boolean isRunnable = command.getCommand() instanceof Action;
        command.getCommandSpec().usageMessage().width(WIDTH).sortOptions(false).abbreviateSynopsis(isRunnable);
        command.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, HelpPage::optionList);
        return command.getUsageMessage(Help.Ansi.OFF);
    }

    private static String optionList(Help help) {
        List<OptionSpec> common = new ArrayList<>(help.commandSpec().options());
        if (common.size() <= MOST_WITHOUT_HEADINGS) {
            return help.optionList();
        }
        common.sort(Comparator.comparingInt(OptionSpec::order));
        StringBuilder sections = new StringBuilder();
        for (Section section : SECTIONS) {
            List<OptionSpec> options = Stream.of(section.options().split(" "))
                    .map(help.commandSpec().optionsMap()::get)
                    .filter(Objects::nonNull)
                    .toList();
            common.removeAll(options);
            if (!options.isEmpty()) {
                sections.append("\n").append(section.heading()).append(":\n").append(list(options, help));
            }
        }
        return list(common, help) + sections;
    }

    private static String list(List<OptionSpec> options, Help help) {
        return help.optionListExcludingGroups(options, help.createDefaultLayout(), null, help.parameterLabelRenderer());
    }
}
