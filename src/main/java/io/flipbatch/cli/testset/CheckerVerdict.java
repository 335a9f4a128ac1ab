package io.flipbatch.cli.testset;

import io.flipbatch.cli.common.Exit;
import java.io.StringWriter;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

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
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("result");
            xml.writeAttribute("outcome", kind.outcome);
            xml.writeCharacters(reason);
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException("writing to a string cannot fail", e);
        }
        return text + "\n";
    }

    int exit(boolean kattis) {
        if (kind == Kind.FAILED) {
            return Exit.FAILED.code();
        }
        return kattis ? ValidateCommand.kattisExit(kind == Kind.RIGHT) : Exit.attentionIf(kind == Kind.WRONG);
    }
}
