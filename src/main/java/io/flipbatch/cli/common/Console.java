package io.flipbatch.cli.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.flipbatch.report.Palette;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The standard streams of a command. Commands use this record in place of {@code System.out}, because it reports a
 * failed write, always writes UTF-8, and can be replaced in tests.
 */
public record Console(InputStream in, Channel out, Channel err) {
    /** Standard output or standard error, together with whether it is connected to a terminal. */
    public record Channel(OutputStream bytes, boolean isTerminal) {
        public void print(String text) throws IOException {
            bytes.write(text.getBytes(UTF_8));
            bytes.flush();
        }

        /**
         * Returns whether this stream is a terminal that understands the escape codes for colours and for erasing a
         * line.
         */
        boolean understandsEscapeCodes() {
            return isTerminal && !"dumb".equals(System.getenv("TERM"));
        }

        public Palette palette() {
            return new Palette(understandsEscapeCodes()
                    && requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty());
        }
    }

    public static Console system() {
        return new Console(
                new FileInputStream(FileDescriptor.in),
                new Channel(ClosedPipe.detectedIn(new FileOutputStream(FileDescriptor.out)), isTerminal(1)),
                new Channel(new FileOutputStream(FileDescriptor.err), isTerminal(2)));
    }

    /**
     * Returns whether one file descriptor is a terminal. Java can only tell whether standard input and output are both
     * terminals, so on Linux this method looks in {@code /proc}.
     */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal(int descriptor) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException notLinux) {
            return System.console() != null;
        }
    }
}
