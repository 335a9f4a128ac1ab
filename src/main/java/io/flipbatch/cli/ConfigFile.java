package io.flipbatch.cli;

import com.typesafe.config.ConfigException;
import com.typesafe.config.ConfigList;
import com.typesafe.config.ConfigObject;
import com.typesafe.config.ConfigValue;
import io.flipbatch.fault.Refusal;
import io.flipbatch.text.SafeText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/**
 * Applies a configuration file to the {@code solve} command. {@link Main} calls this class after it has parsed the
 * command line.
 *
 * <p>Each setting is turned into a command-line argument: {@code threads = 4} becomes {@code --threads=4}. Settings and
 * options therefore have the same names, and the same code checks both.
 *
 * @param given the options that the user typed on the command line
 */
record ConfigFile(CommandLine command, CommandLine.ParseResult given) {
    static final Path DEFAULT = Path.of("config", "flipbatch.conf");

    private static final String INPUT = "input";
    private static final Set<String> NOT_SETTINGS = Set.of("help", "version", "config");

    /**
     * Reads the configuration file, and parses its settings and {@code args} together into {@code command}. Where both
     * give the same option, {@code args} wins.
     *
     * @param chosen the file that {@code --config} names, or null to use the default file if that exists
     */
    static void apply(@Nullable Path chosen, CommandLine command, List<String> args) throws Refusal {
        if (chosen == null && !Files.exists(DEFAULT)) {
            return;
        }
        ConfigFile config = new ConfigFile(command, command.getParseResult());
        List<String> options = new ArrayList<>();
        List<String> inputs = new ArrayList<>();
        for (Map.Entry<String, ConfigValue> setting :
                parse(chosen == null ? DEFAULT : chosen).entrySet()) {
            if (setting.getKey().equals(INPUT)) {
                inputs.addAll(values(setting.getValue()));
            } else {
                options.addAll(config.arguments(setting.getKey(), setting.getValue()));
            }
        }
        options.addAll(args);
        if (config.given.matchedPositionals().isEmpty()) {
            options.addAll(args.contains("--") ? List.of() : List.of("--"));
            options.addAll(inputs);
        }
        command.parseArgs(options.toArray(String[]::new));
    }

    private static Map<String, ConfigValue> parse(Path file) throws Refusal {
        try {
            return new TreeMap<>(
                    new HoconParser(file, 0).parse().toConfig().resolve().root());
        } catch (ConfigException e) {
            // The parser also suggests renaming the file to .properties, a format that flipbatch does not read.
            throw refusal(String.valueOf(e.getMessage()).replaceFirst(", or you may be able to rename[^)]*", ""));
        }
    }

    /**
     * Returns the command-line arguments for one setting, or an empty list if the command line overrides that setting.
     * A wrong value is refused even if it is overridden.
     */
    private List<String> arguments(String key, ConfigValue value) throws Refusal {
        OptionSpec option = command.getCommandSpec().optionsMap().get("--" + key);
        if (option == null || NOT_SETTINGS.contains(key)) {
            String advice = "the settings are 'input' and the long options of solve";
            throw refusal(value, "unknown setting " + SafeText.quote(key) + "; " + advice);
        }
        boolean isSwitch = option.typeInfo().isBoolean();
        List<String> arguments = values(value).stream()
                .map(text -> "--" + key + "=" + (isSwitch ? booleanText(text) : text))
                .toList();
        try {
            command.parseArgs(arguments.toArray(String[]::new));
        } catch (ParameterException e) {
            throw refusal(value, String.valueOf(e.getMessage()));
        }
        return given.hasMatchedOption(option) && !isMerged(option) ? List.of() : arguments;
    }

    /**
     * Returns true if an option's values from the configuration file and from the command line are combined. For most
     * options, the command line replaces the file's value. But {@code --exclude} patterns add up, and {@code --column
     * start=board} keeps the file's settings for the other columns.
     */
    private static boolean isMerged(OptionSpec option) {
        return option.typeInfo().isMap() || option.longestName().equals("--exclude");
    }

    /**
     * Translates yes/on to "true" and no/off to "false". A configuration file may use these words, but picocli rejects
     * them.
     */
    private static String booleanText(String text) {
        return switch (text) {
            case "yes", "on" -> "true";
            case "no", "off" -> "false";
            default -> text;
        };
    }

    /**
     * Returns a setting's values as text. A list gives one value for each item, and an object gives {@code key=value}
     * for each member.
     */
    private static List<String> values(ConfigValue value) {
        List<String> values = new ArrayList<>();
        if (value instanceof ConfigList list) {
            list.forEach(element -> values.addAll(values(element)));
        } else if (value instanceof ConfigObject pairs) {
            pairs.forEach((key, member) -> values(member).forEach(text -> values.add(key + "=" + text)));
        } else if (value.unwrapped() != null) {
            // Every value is read as a string, so that a folder named 007 does not become the number 7.
            values.add(value.atKey("value").getString("value"));
        }
        return values;
    }

    private static Refusal refusal(ConfigValue value, String message) {
        return refusal(value.origin().description() + ": " + message);
    }

    /**
     * Turns a message from the configuration library into an error for the user. The library writes a location as
     * {@code file: 3}. This method removes the space, because editors can jump to {@code file:3}.
     */
    private static Refusal refusal(String message) {
        return new Refusal(message.replaceFirst(": (\\d+:)", ":$1"));
    }
}
