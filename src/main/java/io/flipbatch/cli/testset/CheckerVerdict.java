package io.flipbatch.cli.testset;

import io.flipbatch.cli.common.Exit;
import java.io.StringWriter;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * What {@code check} tells a judge, in each of the forms that judges read.
 *
 * @param reason one line of visible text
 */
record CheckerVerdict(Kind kind, String reason) {
    /** The verdicts, with testlib's words for them. */
    enum Kind {
        RIGHT("ok", "accepted"),
        WRONG("wrong answer", "wrong-answer"),
        /** The fault is not the contestant's. */
        FAILED("FAIL", "fail");

        private final String words;
        private final String outcome;

        Kind(String words, String outcome) {
            this.words = words;
            this.outcome = outcome;
        }
    }

    /** Hydro takes the verdict from the start of this line, and needs the space after it. */
    String line() {
        return kind.words + " " + reason + "\n";
    }

    /** The report that testlib writes for {@code -appes}. */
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
