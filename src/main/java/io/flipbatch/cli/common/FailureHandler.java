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

/** Turns whatever stops a command into a message and an exit code. Only a fault of ours shows a stack trace. */
public final class FailureHandler {
    private FailureHandler() {}

    public static int run(Action action, Console console) {
        // A PrintStream swallows write errors, and there is nowhere left to report one.
        PrintStream err = new PrintStream(console.err().bytes(), true, UTF_8);
        try {
            return action.run(console);
        } catch (ParameterException e) {
            String help = e.getCommandLine().getCommandSpec().qualifiedName() + " --help";
            return fail(err, Exit.USAGE, e.getMessage() + ". See '" + help + "'.");
        } catch (Refusal e) {
            return fail(err, Exit.USAGE, describe(e));
        } catch (IOException | UncheckedIOException | InvalidPathException | OutOfMemoryError e) {
            return fail(err, Exit.FAILED, describe(e));
        } catch (RuntimeException | Error bug) {
            bug.printStackTrace(err);
            return fail(err, Exit.FAILED, "this is a fault in flipbatch; please report it with the lines above");
        }
    }

    /** What stopped a command, in its user's words. */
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

    private static int fail(PrintStream err, Exit exit, String message) {
        err.print("flipbatch: " + SafeText.text(message) + "\n");
        return exit.code();
    }
}
