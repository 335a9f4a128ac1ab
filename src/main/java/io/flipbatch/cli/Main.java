package io.flipbatch.cli;

import io.flipbatch.cli.common.Action;
import io.flipbatch.cli.common.Console;
import io.flipbatch.cli.common.Converters;
import io.flipbatch.cli.common.Exit;
import io.flipbatch.cli.common.FailureHandler;
import io.flipbatch.cli.common.HelpOptions;
import io.flipbatch.cli.dataset.GenerateCommand;
import io.flipbatch.cli.dataset.SolveCommand;
import io.flipbatch.cli.testset.AuditCommand;
import io.flipbatch.cli.testset.CheckCommand;
import io.flipbatch.cli.testset.CounterexampleCommand;
import io.flipbatch.cli.testset.KeyCommand;
import io.flipbatch.cli.testset.ProblemsCommand;
import io.flipbatch.cli.testset.StrengthenCommand;
import io.flipbatch.cli.testset.ValidateCommand;
import io.flipbatch.cli.testset.ValidatorsCommand;
import io.flipbatch.fault.Refusal;
import io.flipbatch.io.Release;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;

/** The entry point of flipbatch. It parses the command line with picocli, and runs the command that the user named. */
@Command(
        name = "flipbatch",
        description = "Solves toggle puzzles in bulk, writes answer keys, and audits test files.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "%nExamples:",
            "  flipbatch solve                           solve the files in input/ into output/",
            "  flipbatch key tests --puzzle 2138         write an answer key for each test",
            "  flipbatch audit tests                     check the tests and their keys",
            "  flipbatch strengthen tests                add the tests that the set lacks",
            "%nExit codes: 0 fine, 1 the data needs attention, 2 wrong options, 3 could not finish.",
            "'flipbatch help COMMAND' or 'flipbatch COMMAND --help' gives a command's options."
        })
public final class Main {
    @Mixin
    HelpOptions help = new HelpOptions();

    private Main() {}

    public static void main(String[] args) {
        // Standard output may carry results. If a library prints something, it must go to standard error.
        System.setOut(System.err);
        // By default, picocli spends a tenth of the start-up time on loading converters that no option uses.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        System.setProperty("picocli.disable.closures", "true");

        System.exit(run(Console.system(), args));
    }

    /**
     * Runs flipbatch with the given streams, and returns the exit code. Tests call this method in place of {@link
     * #main}.
     */
    static int run(Console console, String... args) {
        int exit = FailureHandler.run(streams -> dispatch(streams, args), console);
        // Bad options normally give exit code 2, but "flipbatch check" gives 3 instead. An online judge would read 2 as
        // "the contestant's output is malformed", and a bad option is not the contestant's fault.
        boolean isChecker = args.length > 0 && args[0].equals("check");
        return isChecker && exit == Exit.USAGE ? Exit.FAILED : exit;
    }

    private static int dispatch(Console console, String... args) throws IOException, Refusal {
        // An online judge runs "flipbatch key -" or "flipbatch check" once for each test, so start-up time matters. The
        // picocli parser is slow to start, so the usual arguments of these two commands are parsed without it.
        Optional<Action> shortcut =
                KeyCommand.asSolution(List.of(args)).or(() -> CheckCommand.asChecker(List.of(args)));
        if (shortcut.isPresent()) {
            return shortcut.get().run(console);
        }
        String command = args.length > 0 ? args[0] : "";
        if (!command.equals("help")) {
            return execute(commandLine(command), console, args);
        }
        if (args.length == 1 || List.of("help", "-h", "--help").contains(args[1])) {
            return dispatch(console, "--help");
        }
        if (!isCommand(args[1])) {
            throw new Refusal("there is no command " + SafeText.quote(args[1]) + ". See 'flipbatch help'.");
        }
        return dispatch(console, args[1], "--help");
    }

    /** Parses the arguments, and then prints the help, prints the version or runs the command. */
    static int execute(CommandLine root, Console console, String[] args) throws IOException, Refusal {
        CommandLine.ParseResult parsed = root.parseArgs(args);
        CommandLine chosen =
                parsed.hasSubcommand() ? parsed.subcommand().commandSpec().commandLine() : root;
        if (root.isVersionHelpRequested() || chosen.isVersionHelpRequested()) {
            console.out().print("flipbatch " + Release.VERSION + "\n");
            return Exit.OK;
        }
        if (root.isUsageHelpRequested() || chosen.isUsageHelpRequested()) {
            console.out().print(HelpPage.of(chosen));
            return Exit.OK;
        }
        if (!(chosen.getCommand() instanceof Action action)) {
            console.err().print(HelpPage.of(root));
            return Exit.USAGE;
        }
        refuseForgottenValues(chosen, List.of(args));
        if (action instanceof SolveCommand solve) {
            ConfigFile.apply(solve.config, chosen, List.of(args).subList(1, args.length));
        }
        return action.run(console);
    }

    /**
     * Reports an error if the user forgot an option's value. In {@code -o --force}, picocli would take "--force" as the
     * output name. A value that looks like an option is still allowed after an equals sign, as in {@code --symbols=-o}.
     * Picocli has no setting that tells these two cases apart.
     */
    private static void refuseForgottenValues(CommandLine command, List<String> args) {
        for (OptionSpec option : command.getParseResult().matchedOptions()) {
            for (String value : option.originalStringValues()) {
                String attached = option.longestName() + "=" + value;
                if (command.getCommandSpec().optionsMap().containsKey(value.split("=", 2)[0])
                        && !args.contains(attached)) {
                    throw new CommandLine.ParameterException(
                            command,
                            option.longestName() + " needs a value, but " + SafeText.quote(value)
                                    + " is an option; if it is meant as the value, write " + SafeText.text(attached));
                }
            }
        }
    }

    /**
     * Returns a parser for the given command, or for all commands if no command has that name. Picocli is slow to read
     * a command's annotations, so a normal run sets up only the command that the user named.
     */
    static CommandLine commandLine(String wanted) {
        CommandLine root = new CommandLine(new Main());
        for (Class<?> command : commands()) {
            if (nameOf(command).equals(wanted) || !isCommand(wanted)) {
                root.addSubcommand(nameOf(command), command);
            }
        }
        return configure(root);
    }

    static CommandLine configure(CommandLine root) {
        Converters.register(root);
        // An input may have a name such as "@data.csv", so stop picocli from treating it as a file of arguments. Each
        // subcommand needs this setting too, because ConfigFile calls a subcommand's parser directly.
        root.getSubcommands().values().forEach(command -> command.setExpandAtFiles(false));
        return root.setExpandAtFiles(false).setAllowOptionsAsOptionParameters(true);
    }

    /** Returns the classes of all commands, in the order in which the help lists them. */
    private static List<Class<? extends Action>> commands() {
        return List.of(
                SolveCommand.class,
                KeyCommand.class,
                AuditCommand.class,
                StrengthenCommand.class,
                CounterexampleCommand.class,
                ValidateCommand.class,
                CheckCommand.class,
                ValidatorsCommand.class,
                ProblemsCommand.class,
                GenerateCommand.class);
    }

    /** Returns the name that users type for a command. For example, {@code SolveCommand} is named "solve". */
    private static String nameOf(Class<?> command) {
        return command.getSimpleName().replace("Command", "").toLowerCase(Locale.ROOT);
    }

    private static boolean isCommand(String name) {
        return commands().stream().map(Main::nameOf).anyMatch(name::equals);
    }
}
