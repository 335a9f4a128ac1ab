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

/**
 * Copies a text file without its byte order mark and trailing spaces, and ends every line with LF. It works one
 * character at a time, so that it never holds a long line in memory.
 */
final class WhiteSpaceCleaner {
    private final Writer out;
    private final Set<FaultCode> fixedFaults = EnumSet.noneOf(FaultCode.class);

    /**
     * Remembers a run of spaces and tabs that has been read but not yet written. The run is dropped if the line ends
     * next, and is written if other text follows. Bit {@code i} is set if character {@code i} of the run is a tab.
     */
    private final BitSet tabs = new BitSet();

    private int pendingBlanks;
    private int pendingReturns;
    private boolean inLine;

    private WhiteSpaceCleaner(Writer out) {
        this.out = out;
    }

    /**
     * Writes the cleaned copy, and returns the kinds of fault that were fixed. Returns an empty set if the file is not
     * text, and the copy must then be discarded.
     */
    static Set<FaultCode> clean(InputStream from, OutputStream to) throws IOException {
        ByteOrderMarkedInput in = ByteOrderMarkedInput.of(from);
        Charset mark = in.mark();
        // Reading and writing as Latin-1 copies every byte unchanged, whatever the file's real encoding is.
        Charset charset = mark == null || mark.equals(UTF_8) ? ISO_8859_1 : mark;
        boolean mustConvertToUtf8 = !charset.equals(ISO_8859_1);
        WhiteSpaceCleaner copy = new WhiteSpaceCleaner(
                new BufferedWriter(new OutputStreamWriter(to, mustConvertToUtf8 ? UTF_8 : ISO_8859_1)));
        if (mark != null) {
            copy.fixedFaults.add(FaultCode.BOM);
        }
        try {
            return copy.copy(new InputStreamReader(in.bytes(), charset.newDecoder())) ? copy.fixedFaults : Set.of();
        } catch (CharacterCodingException notText) {
            return Set.of();
        }
    }

    /** Copies and cleans the text. Returns false at the first NUL character, which shows that the file is binary. */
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
        endLinesAtPendingReturns(0);
        if (inLine) {
            fixedFaults.add(FaultCode.MISSING_NEWLINE);
            endLine();
        }
        dropBlanks();
        out.flush();
        return true;
    }

    private void accept(char c) throws IOException {
        if (c == '\r') {
            fixedFaults.add(FaultCode.CRLF);
            pendingReturns++;
            return;
        }
        // A file that was converted to CRLF twice has CR CR LF, which counts as a single line end.
        endLinesAtPendingReturns(c == '\n' ? 2 : 0);
        if (c == '\n') {
            endLine();
        } else if (c == ' ' || c == '\t') {
            tabs.set(pendingBlanks++, c == '\t');
        } else {
            for (int i = 0; i < pendingBlanks; i++) {
                out.write(tabs.get(i) ? '\t' : ' ');
            }
            pendingBlanks = 0;
            inLine = true;
            out.write(c);
        }
    }

    /**
     * Writes one line end (LF) for each carriage return (CR) that has been read but not yet written. The last {@code
     * ignored} carriage returns are dropped instead. The caller uses this when an LF comes next, so that CR LF gives
     * one line end and not two.
     */
    private void endLinesAtPendingReturns(int ignored) throws IOException {
        for (; pendingReturns > ignored; pendingReturns--) {
            endLine();
        }
        pendingReturns = 0;
    }

    private void endLine() throws IOException {
        dropBlanks();
        inLine = false;
        out.write('\n');
    }

    private void dropBlanks() {
        if (pendingBlanks > 0) {
            fixedFaults.add(FaultCode.TRAILING_SPACE);
        }
        pendingBlanks = 0;
    }
}
