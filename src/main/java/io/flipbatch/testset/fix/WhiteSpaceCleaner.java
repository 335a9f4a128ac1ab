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
import org.apache.commons.io.input.UnsynchronizedBufferedReader;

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
        // UTF-16 and UTF-32 are converted to UTF-8. Any other file is treated as Latin-1, which copies its bytes
        // unchanged.
        Charset charset = mark == null || mark.equals(UTF_8) ? ISO_8859_1 : mark;
        Writer out = new OutputStreamWriter(to, charset.equals(ISO_8859_1) ? ISO_8859_1 : UTF_8);
        WhiteSpaceCleaner cleaner = new WhiteSpaceCleaner(new BufferedWriter(out));
        if (mark != null) {
            cleaner.fixedFaults.add(FaultCode.BOM);
        }
        try {
            Reader text = new UnsynchronizedBufferedReader(new InputStreamReader(in.bytes(), charset.newDecoder()));
            return cleaner.copy(text) ? cleaner.fixedFaults : Set.of();
        } catch (CharacterCodingException notText) {
            return Set.of();
        }
    }

    /** Copies and cleans the text. Returns false at the first NUL character, which shows that the file is binary. */
    private boolean copy(Reader in) throws IOException {
        for (int c = in.read(); c >= 0; c = in.read()) {
            switch (c) {
                case 0 -> {
                    return false;
                }
                case '\r' -> {
                    fixedFaults.add(FaultCode.CRLF);
                    if (!isLineFeedNext(in)) {
                        endLine();
                    }
                }
                case '\n' -> endLine();
                case ' ', '\t' -> tabs.set(pendingBlanks++, c == '\t');
                default -> writeAfterBlanks(c);
            }
        }
        if (inLine) {
            fixedFaults.add(FaultCode.MISSING_NEWLINE);
            endLine();
        }
        dropBlanks();
        out.flush();
        return true;
    }

    /**
     * Returns whether the CR that was just read begins a longer line end: CR LF or CR CR LF. The second form appears in
     * files that were converted to Windows line ends twice. This method looks ahead without consuming any text.
     */
    private static boolean isLineFeedNext(Reader in) throws IOException {
        in.mark(3);
        int next = in.read();
        boolean isLineFeed = next == '\n' || (next == '\r' && in.read() == '\n');
        in.reset();
        return isLineFeed;
    }

    private void writeAfterBlanks(int c) throws IOException {
        for (int i = 0; i < pendingBlanks; i++) {
            out.write(tabs.get(i) ? '\t' : ' ');
        }
        pendingBlanks = 0;
        inLine = true;
        out.write(c);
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
