package io.flipbatch.testset.fix;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.io.ByteOrderMarkedInput;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.Set;

/** Copies a file without its byte order mark and trailing spaces, and with LF after each line. It holds no line. */
final class WhiteSpaceCleaner {
    private final Writer out;
    private final Set<FaultCode> mended = EnumSet.noneOf(FaultCode.class);

    /** The blanks since the last other character, a bit each: set for a tab. A line end would show them to trail. */
    private final BitSet tabs = new BitSet();

    private int blanks;
    private int carriageReturns;
    private boolean inLine;

    private WhiteSpaceCleaner(Writer out) {
        this.out = out;
    }

    /** The kinds of fault that were mended; none if the file is not text, where a line end may be anything. */
    static Set<FaultCode> mend(InputStream from, OutputStream to) throws IOException {
        ByteOrderMarkedInput in = ByteOrderMarkedInput.of(from);
        Charset mark = in.mark();
        // Latin-1 carries every byte through unchanged, whatever its real encoding.
        Charset charset = mark == null || mark.equals(UTF_8) ? ISO_8859_1 : mark;
        boolean wide = !charset.equals(ISO_8859_1);
        WhiteSpaceCleaner copy =
                new WhiteSpaceCleaner(new BufferedWriter(new OutputStreamWriter(to, wide ? UTF_8 : ISO_8859_1)));
        if (mark != null) {
            copy.mended.add(FaultCode.BOM);
        }
        try {
            return copy.copy(new InputStreamReader(in.bytes(), charset.newDecoder())) ? copy.mended : Set.of();
        } catch (CharacterCodingException notText) {
            return Set.of();
        }
    }

    private boolean copy(Reader in) throws IOException {
        char[] block = new char[1 << 14];
        for (int count = in.read(block); count >= 0; count = in.read(block)) {
            for (int i = 0; i < count; i++) {
                if (block[i] == 0) {
                    return false;
                }
                accept(block[i]);
            }
        }
        endBareReturns(0);
        if (inLine) {
            mended.add(FaultCode.MISSING_NEWLINE);
            endLine();
        }
        dropBlanks();
        out.flush();
        return true;
    }

    private void accept(char c) throws IOException {
        if (c == '\r') {
            mended.add(FaultCode.CRLF);
            carriageReturns++;
            return;
        }
        // A second conversion to CRLF leaves CR CR LF, which is one line end.
        endBareReturns(c == '\n' ? 2 : 0);
        if (c == '\n') {
            endLine();
        } else if (c == ' ' || c == '\t') {
            tabs.set(blanks++, c == '\t');
        } else {
            for (int i = 0; i < blanks; i++) {
                out.write(tabs.get(i) ? '\t' : ' ');
            }
            blanks = 0;
            inLine = true;
            out.write(c);
        }
    }

    /** Each waiting CR but the last {@code spared} ends a line of its own. */
    private void endBareReturns(int spared) throws IOException {
        for (; carriageReturns > spared; carriageReturns--) {
            endLine();
        }
        carriageReturns = 0;
    }

    private void endLine() throws IOException {
        dropBlanks();
        inLine = false;
        out.write('\n');
    }

    private void dropBlanks() {
        if (blanks > 0) {
            mended.add(FaultCode.TRAILING_SPACE);
        }
        blanks = 0;
    }
}
