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

/** The standard streams. Unlike {@code System.out}, they report a failed write, and their text is always UTF-8. */
public record Console(InputStream in, Channel out, Channel err) {
    /** An output stream, and whether a person is watching it. */
    public record Channel(OutputStream bytes, boolean isTerminal) {
        public void print(String text) throws IOException {
            bytes.write(text.getBytes(UTF_8));
            bytes.flush();
        }

        /** Whether escape codes would be understood. */
        boolean isSmart() {
            return isTerminal && !"dumb".equals(System.getenv("TERM"));
        }

        public Palette palette() {
            return new Palette(isSmart()
                    && requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty());
        }
    }

    public static Console system() {
        return new Console(
                new FileInputStream(FileDescriptor.in),
                new Channel(new FileOutputStream(FileDescriptor.out), isTerminal(1)),
                new Channel(new FileOutputStream(FileDescriptor.err), isTerminal(2)));
    }

    /** Java can only tell whether both standard input and output are a terminal. Linux tells for each stream. */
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
