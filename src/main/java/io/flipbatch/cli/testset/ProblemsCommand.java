package io.flipbatch.cli.testset;

import io.flipbatch.cli.common.Action;
import io.flipbatch.cli.common.Console;
import io.flipbatch.cli.common.Exit;
import io.flipbatch.cli.common.HelpOptions;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.file.ProblemCatalog;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/**
 * The command {@code flipbatch problems}, which lists the built-in problems, or prints the file that defines one of
 * them.
 */
@Command(
        description = "List the problems that flipbatch knows, or print the file of one.",
        footer = {
            "%nExamples:",
            "  flipbatch problems",
            "  flipbatch problems poj-3279 > mine.conf    a start for a problem of your own"
        })
public final class ProblemsCommand implements Action {
    @Parameters(paramLabel = "P", arity = "0..1", description = "The problem whose file is printed.")
    @Nullable
    Problem problem;

    @Mixin
    HelpOptions help = new HelpOptions();

    @Override
    public int run(Console console) throws IOException {
        console.out().print(problem == null ? list() : problem.source());
        return Exit.OK;
    }

    /**
     * Returns a table of the built-in problems. Each description is the comment on the first line of the problem file.
     */
    private static String list() {
        StringBuilder text = new StringBuilder();
        for (Problem shipped : ProblemCatalog.shipped().toList()) {
            String description =
                    shipped.source().substring("# ".length(), shipped.source().indexOf('\n'));
            text.append(String.format(Locale.ROOT, "%-16s %-25s %s\n", shipped.name(), shipped.puzzle(), description));
        }
        return text.toString();
    }
}
