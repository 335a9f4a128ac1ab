package io.flipbatch.problem;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.text.Span;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** An input or a key as lines and words, and the faults that any such file can have in its white space. */
public final class TextFile {
    private static final String UTF_8_MARK = "\u00EF\u00BB\u00BF";

    private final byte[] bytes;
    private final Charset charset;
    private final int markLength;
    private final String text;

    public TextFile(byte[] bytes) {
        this.bytes = bytes;
        String head = new String(bytes, 0, Math.min(3, bytes.length), ISO_8859_1);
        charset = head.startsWith("\u00FF\u00FE") ? UTF_16LE : head.startsWith("\u00FE\u00FF") ? UTF_16BE : UTF_8;
        markLength = !charset.equals(UTF_8) ? 2 : head.equals(UTF_8_MARK) ? 3 : 0;
        text = new String(bytes, markLength, bytes.length - markLength, charset);
    }

    public boolean hasByteOrderMark() {
        return markLength > 0;
    }

    public boolean isText() {
        return text.indexOf(0) < 0;
    }

    /** The runs of characters between white space, as a judge's checker or a solution would read them. */
    public List<String> words() {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || Span.isSpace(text.charAt(i))) {
                if (i > start) {
                    words.add(text.substring(start, i));
                }
                start = i + 1;
            }
        }
        return words;
    }

    /** The lines. Adds the faults that {@link #mended} mends. */
    List<Line> lines(Faults faults) {
        if (hasByteOrderMark()) {
            String message =
                    "the file starts with a byte order mark" + (charset.equals(UTF_8) ? "" : ", and is UTF-16");
            faults.add(
                    Code.BOM,
                    Line.of(
                            1,
                            "\uFEFF"
                                    + Span.of(text.lines().findFirst().orElse(""))
                                            .head(80)),
                    0,
                    1,
                    message);
        }
        List<Line> lines = new ArrayList<>();
        split(text, (content, ending) -> {
            Line line = Line.of(lines.size() + 1, content);
            lines.add(line);
            int end = content.length();
            if (line.to() < end) {
                faults.add(Code.TRAILING_SPACE, line, line.to(), end, "the line ends in white space");
            }
            if (ending.isEmpty() && !line.isEmpty()) {
                faults.add(Code.MISSING_NEWLINE, line, end, end, "the last line has no line end");
            } else if (ending.startsWith("\r")) {
                String message = "the line ends in " + (ending.endsWith("\n") ? "CRLF" : "CR") + "; expected LF";
                faults.add(
                        Code.CRLF,
                        message,
                        line.number(),
                        () -> Line.of(line.number(), content + "\r").fault(Code.CRLF, end, end + 1, message));
            }
        });
        return lines;
    }

    /** Hands on each line's content and its ending. CR CR LF, which a second conversion to CRLF leaves, is one. */
    private static void split(String text, BiConsumer<String, String> action) {
        int start = 0;
        while (start < text.length()) {
            int end = start;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            int length = text.startsWith("\r\r\n", end) ? 3 : text.startsWith("\r\n", end) ? 2 : 1;
            int next = Math.min(text.length(), end + length);
            action.accept(text.substring(start, end), text.substring(end, next));
            start = next;
        }
    }

    /** The faults that {@link #mended} mends. */
    public List<Fault> mendableFaults() {
        Faults faults = new Faults();
        lines(faults);
        return faults.list();
    }

    /** The file with no byte order mark, no trailing spaces, and LF after each line. Every other byte is kept. */
    public byte[] mended() {
        // Latin-1 carries bytes that are not UTF-8 through unharmed.
        boolean wide = !charset.equals(UTF_8);
        String source = wide ? text : new String(bytes, markLength, bytes.length - markLength, ISO_8859_1);
        StringBuilder mended = new StringBuilder(source.length() + 1);
        split(source, (content, ending) -> {
            Line line = Line.of(0, content);
            if (!line.isEmpty() || !ending.isEmpty()) {
                mended.append(content, 0, line.to()).append('\n');
            }
        });
        return mended.toString().getBytes(wide ? UTF_8 : ISO_8859_1);
    }
}
