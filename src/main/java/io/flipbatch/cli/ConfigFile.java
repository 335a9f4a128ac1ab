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
import picocli.CommandLine.ParameterException;

/** Sets a command's options from a HOCON file. Each setting becomes the argument that would have said the same. */
final class ConfigFile {
    static final Path DEFAULT = Path.of("config", "flipbatch.conf");

    private static final String INPUT = "input";
    private static final Set<String> NOT_SETTINGS = Set.of("help", "version", "config");

    private final Path file;
    private final CommandLine command;
    private final CommandLine.ParseResult given;

    private ConfigFile(Path file, CommandLine command) {
        this.file = file;
        this.command = command;
        given = command.getParseResult();
    }

    /** Parses {@code args} into {@code command} again, after the settings that they do not override. */
    static void apply(@Nullable Path chosen, CommandLine command, List<String> args) throws Refusal {
        if (chosen == null && !Files.exists(DEFAULT)) {
            return;
        }
        ConfigFile config = new ConfigFile(chosen == null ? DEFAULT : chosen, command);
        List<String> options = new ArrayList<>();
        List<String> inputs = new ArrayList<>();
        for (Map.Entry<String, ConfigValue> setting : new TreeMap<>(config.parse()).entrySet()) {
            if (setting.getKey().equals(INPUT)) {
                inputs.addAll(config.values(setting.getValue()));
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

    private ConfigObject parse() throws Refusal {
        try {
            return new Hocon(file, 0).parse().toConfig().resolve().root();
        } catch (ConfigException e) {
            throw refusal(String.valueOf(e.getMessage()));
        }
    }

    /** The arguments for a setting, or none if the command line overrides it. It is checked in either case. */
    private List<String> arguments(String key, ConfigValue value) throws Refusal {
        CommandLine.Model.OptionSpec option =
                command.getCommandSpec().optionsMap().get("--" + key);
        if (option == null || NOT_SETTINGS.contains(key)) {
            throw refusal(
                    value,
                    "unknown setting " + SafeText.quote(key)
                            + "; the settings are 'input' and the long options of solve");
        }
        boolean isSwitch = option.typeInfo().isBoolean();
        List<String> arguments = values(value).stream()
                .map(text -> "--" + key + "=" + (isSwitch ? truth(text) : text))
                .toList();
        try {
            command.parseArgs(arguments.toArray(String[]::new));
        } catch (ParameterException e) {
            throw refusal(value, String.valueOf(e.getMessage()));
        }
        return given.hasMatchedOption(option) && !isMerged(option) ? List.of() : arguments;
    }

    /**
     * Returns whether the command line adds to the file's values of an option, instead of replacing them. It adds to
     * {@code --exclude}. In a map such as {@code --column}, it replaces only the roles that it names.
     */
    private static boolean isMerged(CommandLine.Model.OptionSpec option) {
        return option.typeInfo().isMap() || option.longestName().equals("--exclude");
    }

    private static String truth(String text) {
        return switch (text) {
            case "yes", "on" -> "true";
            case "no", "off" -> "false";
            default -> text;
        };
    }

    private List<String> values(ConfigValue value) throws Refusal {
        List<String> values = new ArrayList<>();
        if (value instanceof ConfigList list) {
            for (ConfigValue element : list) {
                values.addAll(values(element));
            }
        } else if (value instanceof ConfigObject pairs) {
            for (Map.Entry<String, ConfigValue> pair : pairs.entrySet()) {
                values(pair.getValue()).forEach(text -> values.add(pair.getKey() + "=" + text));
            }
        } else if (value.unwrapped() != null) {
            // As a string, a number keeps its spelling: a folder named 007 is not 7.
            values.add(value.atKey("value").getString("value"));
        }
        return values;
    }

    private static Refusal refusal(ConfigValue value, String message) {
        return refusal(value.origin().description() + ": " + message);
    }

    /** The library writes {@code file: 3}, where editors look for {@code file:3}. */
    private static Refusal refusal(String message) {
        return new Refusal(message.replaceFirst(": (\\d+:)", ":$1"));
    }
}
