package io.flipbatch.cli.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.flipbatch.fault.Refusal;
import io.flipbatch.io.FileErrors;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import picocli.CommandLine.ParameterException;

/**
 * Runs a command, and turns any exception into a one-line message and an exit code. It prints a stack trace only for a
 * bug in flipbatch, and never for a user's mistake.
 */
public final class FailureHandler {
    private FailureHandler() {}

    public static int run(Action action, Console console) {
        // A PrintStream ignores write errors. That suits us, because a failure of standard error cannot be reported
        // anywhere.
        PrintStream err = new PrintStream(console.err().bytes(), true, UTF_8);
        try {
            return action.run(console);
        } catch (ParameterException e) {
            String help = e.getCommandLine().getCommandSpec().qualifiedName() + " --help";
            return fail(err, Exit.USAGE, e.getMessage() + ". See '" + help + "'.");
        } catch (Refusal | IOException | UncheckedIOException | InvalidPathException | OutOfMemoryError e) {
            return fail(err, exitCode(e), describe(e));
        } catch (RuntimeException | Error bug) {
            // If another thread found standard output closed, its ClosedPipe exception is wrapped in a
            // CompletionException. So check the cause too.
            if (bug instanceof ClosedPipe || bug.getCause() instanceof ClosedPipe) {
                return Exit.CLOSED_PIPE;
            }
            bug.printStackTrace(err);
            return fail(err, Exit.FAILED, "this is a bug in flipbatch; please report it with the lines above");
        }
    }

    public static int exitCode(Throwable fault) {
        return fault instanceof Refusal ? Exit.USAGE : Exit.FAILED;
    }

    /** Returns a description of an exception that is suitable for users. */
    public static String describe(Throwable fault) {
        if (fault instanceof IOException e) {
            return FileErrors.describe(e);
        }
        if (fault instanceof UncheckedIOException e) {
            return FileErrors.describe(requireNonNull(e.getCause()));
        }
        if (fault instanceof InvalidPathException e) {
            return e.getInput() + ": " + FileErrors.cause(e);
        }
        if (fault instanceof OutOfMemoryError) {
            return "out of memory; give Java more, as with FLIPBATCH_OPTS=-Xmx2g";
        }
        return fault instanceof Refusal ? String.valueOf(fault.getMessage()) : fault.toString();
    }

    private static int fail(PrintStream err, int exit, String message) {
        err.print("flipbatch: " + SafeText.text(message) + "\n");
        return exit;
    }
}
