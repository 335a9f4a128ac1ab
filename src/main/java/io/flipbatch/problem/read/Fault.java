package io.flipbatch.problem.read;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import org.jspecify.annotations.Nullable;

/**
 * An error at one position in a judge's input, an answer key or a program's output. The audit and the validator show
 * these to the user. Lines and columns are counted from 1, and columns count characters rather than bytes.
 *
 * @param excerpt the text at that position, or null if there is nothing to show
 */
public record Fault(
        FaultCode code,
        long line,
        int column,
        String message,
        @Nullable Excerpt excerpt) {
    /** Returns a fault that concerns a whole file or a whole test set. Its position is line 1, column 1. */
    public static Fault of(FaultCode code, String message) {
        return new Fault(code, 1, 1, message, null);
    }

    public static Fault unreadable(String cause) {
        return of(FaultCode.UNREADABLE, "the file cannot be read: " + SafeText.text(cause));
    }

    /** Returns a copy of this fault with the remark appended to its message. */
    public Fault adding(String remark) {
        return new Fault(code, line, column, message + remark, excerpt);
    }

    /** Returns the message with its line number in front, such as "line 3: N is 0; expected 2 to 18". */
    public String withLine() {
        return "line " + Phrases.number(line) + ": " + message;
    }

    /** Returns this fault in the {@code file:line:column:} form that compilers use, so that editors can jump to it. */
    public String format(String file, String severity) {
        return SafeText.text(file) + ":" + line + ":" + column + ": " + severity + " " + code + ": " + message;
    }
}
