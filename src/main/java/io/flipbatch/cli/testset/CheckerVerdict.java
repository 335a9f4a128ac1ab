package io.flipbatch.cli.testset;

import io.flipbatch.cli.common.Exit;
import io.flipbatch.report.XmlElement;

/**
 * The result of {@link CheckCommand}, in each form that a judge reads: a line of text, an XML report or an exit code.
 *
 * @param reason an explanation on one line, with no control characters
 */
record CheckerVerdict(Kind kind, String reason) {
    /** The possible results, each with the words that testlib uses for it on standard error and in an XML report. */
    enum Kind {
        RIGHT("ok", "accepted"),
        WRONG("wrong answer", "wrong-answer"),
        /** The output could not be judged, because the input, the answer file or the problem file is bad. */
        FAILED("FAIL", "fail");

        private final String words;
        private final String outcome;

        Kind(String words, String outcome) {
            this.words = words;
            this.outcome = outcome;
        }
    }

    /** Returns the verdict and its reason as one line. The Hydro judge needs the verdict first, followed by a space. */
    String line() {
        return kind.words + " " + reason + "\n";
    }

    /** Returns the verdict as the XML report that testlib checkers write when they are given {@code -appes}. */
    String xml() {
        XmlElement result = new XmlElement("result").attribute("outcome", kind.outcome);
        return XmlElement.DECLARATION + result.text(reason) + "\n";
    }

    int exit(boolean kattis) {
        if (kind == Kind.FAILED) {
            return Exit.FAILED;
        }
        return kattis ? ValidateCommand.kattisExit(kind == Kind.RIGHT) : Exit.attentionIf(kind == Kind.WRONG);
    }
}
