package io.flipbatch.problem.read;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong at a place in a file. Lines and columns count from 1, and columns count characters.
 *
 * @param excerpt the place itself, where there is something to show
 */
public record Fault(
        FaultCode code,
        long line,
        int column,
        String message,
        @Nullable Excerpt excerpt) {
    /** A fault of a file, or of a set, as a whole. */
    public static Fault of(FaultCode code, String message) {
        return new Fault(code, 1, 1, message, null);
    }

    public static Fault unreadable(String cause) {
        return of(FaultCode.UNREADABLE, "the file cannot be read: " + SafeText.text(cause));
    }

    /** The same fault, with more at the end of its message. */
    public Fault adding(String remark) {
        return new Fault(code, line, column, message + remark, excerpt);
    }

    /** The message after its line, for where the file is named already. */
    public String withLine() {
        return "line " + Phrases.number(line) + ": " + message;
    }

    /** As compilers print a fault, so that editors can jump to it. */
    public String format(String file, String severity) {
        return SafeText.text(file) + ":" + line + ":" + column + ": " + severity + " " + code + ": " + message;
    }
}
