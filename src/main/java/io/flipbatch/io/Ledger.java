package io.flipbatch.io;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.flipbatch.text.SafeText;
import java.io.Closeable;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Writes files into a folder without ever destroying a user's file. The commands {@code solve} and {@code audit} use it
 * for their output folders.
 *
 * <p>The ledger is a hidden file in the folder, which lists the checksum of each file that flipbatch wrote. A file is
 * replaced only if it still has that checksum. Any other file is first renamed to {@code *.kept}, with a warning.
 *
 * <p>Each line of the ledger is a URL-encoded file name followed by checksums, and a later line for a name overrides an
 * earlier line. Just before a file is replaced, a line with both the old and the new checksum is added. So the ledger
 * is right even if the process is killed at that moment. Afterwards, a line with only the new checksum is added. If a
 * line is ever lost, the only harm is that a file is renamed needlessly.
 *
 * <p>Several processes may use the same ledger, as when an audit runs during a solve. Several threads may
 * use one {@code Ledger} object, as long as they work on different files.
 */
public final class Ledger implements Closeable {
    /** The suffix for a file that is renamed instead of being overwritten. */
    private static final String KEPT = ".kept";

    private static final Logger LOG = LoggerFactory.getLogger(Ledger.class);
    private static final Pattern LINE = Pattern.compile("^(\\S+)( [ :0-9]+ )$", Pattern.MULTILINE);
    private static final String EMPTY = mark(Checksum.EMPTY);
    /** No more than this is read from the ledger file, so that a damaged ledger cannot fill the heap. */
    private static final int MOST_BYTES = 1 << 25;

    private final Path folder;
    private final Path ledgerFile;

    /**
     * Maps each URL-encoded file name to the checksum that the file had when flipbatch wrote it. While a file is being
     * replaced, the value holds both the old and the new checksum.
     */
    private final Map<String, String> marks = new ConcurrentHashMap<>();

    /** The file names whose entries this process has changed. */
    private final Set<String> changedKeys = new HashSet<>();

    /** Loads the folder's ledger. If the folder or its ledger file does not exist yet, the ledger starts empty. */
    public Ledger(Path folder) throws IOException {
        this.folder = folder;
        ledgerFile = folder.resolve(".flipbatch.ledger");
        if (Files.isRegularFile(ledgerFile)) {
            try (FileChannel channel = openLocked(READ)) {
                marks.putAll(read(channel));
            }
        }
    }

    /** Opens the ledger file and locks it, waiting until no other process is changing it. */
    private FileChannel openLocked(StandardOpenOption... options) throws IOException {
        FileChannel channel = FileChannel.open(ledgerFile, options);
        try {
            channel.lock(0, Long.MAX_VALUE, Set.of(options).equals(Set.of(READ)));
        } catch (IOException noLockService) {
            // This file system has no locks, so continue without one. Two "audit" commands could then overwrite each
            // other's lines in the ledger ("solve" refuses to run without locks). The only harm is that a later run
            // does not recognise its own output, and keeps a needless *.kept copy.
        }
        return channel;
    }

    private static Map<String, String> read(FileChannel channel) throws IOException {
        Map<String, String> marks = new HashMap<>();
        Matcher line = LINE.matcher(new String(Channels.newInputStream(channel).readNBytes(MOST_BYTES), US_ASCII));
        while (line.find()) {
            marks.put(line.group(1), line.group(2));
        }
        return marks;
    }

    private static void write(FileChannel channel, String lines) throws IOException {
        Channels.newOutputStream(channel).write(lines.getBytes(US_ASCII));
    }

    /**
     * Writes {@code content} to {@code target}. If the user has created or edited a file with that name, the user's
     * file is first renamed to {@code *.kept}.
     */
    public void write(Path target, byte[] content) throws IOException {
        try (AtomicFile file = AtomicFile.beside(target)) {
            file.stream().write(content);
            publish(file);
        }
    }

    /**
     * Renames a completed temporary file to its target name. If the user has created or edited a file with that name,
     * the user's file is first renamed to {@code *.kept}, unless it is empty or identical to the new file.
     */
    public void publish(AtomicFile file) throws IOException {
        Path target = file.target();
        String oldMark = markOf(target);
        boolean replaceable =
                hasListedMark(target, oldMark) || oldMark.equals(mark(file.finish())) || oldMark.equals(EMPTY);
        if (!replaceable) {
            moveAsideUnmatched(target);
        }
        String newMark = mark(file.finish());
        String bothMarks = replaceable && !oldMark.equals(newMark) ? oldMark.stripTrailing() + newMark : newMark;
        addLine(target, bothMarks);
        file.publish();
        if (!bothMarks.equals(newMark)) {
            addLine(target, newMark);
        }
    }

    /** Deletes the file if it is exactly as flipbatch wrote it. Otherwise renames the file to {@code *.kept}. */
    public void remove(Path file) throws IOException {
        if (isUnedited(file)) {
            Files.delete(file);
        } else {
            moveAsideUnmatched(file);
        }
    }

    private void moveAsideUnmatched(Path file) throws IOException {
        boolean known = !marks.getOrDefault(key(file), EMPTY).equals(EMPTY);
        moveAside(file, known ? "was edited" : "is not known to be flipbatch's own");
    }

    /**
     * Records that flipbatch wrote this file.
     *
     * @param checksum the file's checksum at the time of writing, or {@link Checksum#EMPTY} if that is unknown. With
     *     {@code EMPTY}, the file counts as edited by the user, so it will be renamed to {@code *.kept} instead of
     *     being overwritten
     */
    public void register(Path file, Checksum checksum) throws IOException {
        addLine(file, mark(checksum));
    }

    /** Returns whether flipbatch has written a file of this name, even if the file has been edited since. */
    public boolean isListed(Path file) {
        return marks.containsKey(key(file));
    }

    /** Returns whether flipbatch wrote the file, and nobody has changed it since. */
    public boolean isUnedited(Path file) {
        return isListed(file) && hasListedMark(file, markOf(file));
    }

    private boolean hasListedMark(Path file, String mark) {
        return !mark.isEmpty() && marks.getOrDefault(key(file), "").contains(mark);
    }

    /**
     * Renames a file to {@code *.kept} and logs a warning, or does nothing if the file does not exist.
     *
     * @param why the reason, which follows the file's name in the warning, such as "was edited"
     */
    public void moveAside(Path file, String why) throws IOException {
        if (Files.exists(file, NOFOLLOW_LINKS)) {
            Path kept = Files.move(file, freeKeptName(file));
            LOG.warn("{} {}, so it is kept as {}", SafeText.text(file.toString()), why, SafeText.text(kept.toString()));
        }
    }

    /**
     * Renames a file, and lists its checksum under the new name. Another file may already have the new name. That file
     * is deleted if it is exactly as flipbatch wrote it, and is saved as {@code *.kept} if not.
     */
    public void rename(Path file, Path renamed) throws IOException {
        remove(renamed);
        Files.move(file, renamed);
        String mark = marks.get(key(file));
        if (mark != null) {
            addLine(renamed, mark);
        }
    }

    private static Path freeKeptName(Path file) {
        Path free = file.resolveSibling(file.getFileName() + KEPT);
        for (int number = 2; Files.exists(free, NOFOLLOW_LINKS); number++) {
            free = file.resolveSibling(file.getFileName() + KEPT + "-" + number);
        }
        return free;
    }

    private synchronized void addLine(Path file, String mark) throws IOException {
        try (FileChannel channel = openLocked(CREATE, APPEND)) {
            write(channel, "\n" + key(file) + mark);
        }
        marks.put(key(file), mark);
        changedKeys.add(key(file));
    }

    private String key(Path file) {
        return URLEncoder.encode(Folders.nameBelow(folder, file), UTF_8);
    }

    /**
     * Returns a checksum as it is written in the ledger, such as {@code " 60:4006935689 "}. The spaces around it ensure
     * that a substring search matches only a whole checksum.
     */
    private static String mark(Checksum checksum) {
        return " " + checksum.bytes() + ":" + checksum.crc32c() + " ";
    }

    /** Returns the file's current checksum as ledger text, or "" if the file is missing or cannot be read. */
    private static String markOf(Path file) {
        try {
            return Files.isRegularFile(file) ? mark(Checksum.of(file)) : "";
        } catch (IOException e) {
            return "";
        }
    }

    /**
     * Compacts the ledger file to one line for each output file, with that file's newest checksum. Lines that other
     * processes added are included.
     *
     * <p>The ledger file is overwritten and then truncated. Replacing it with a new file would break the lock that
     * other processes wait on.
     *
     * <p>A crash between those two steps is safe. The end of the old ledger remains, and the end is where the newest
     * checksums were. At worst, one line is cut in half. A later run may then mistake one output file for a user's
     * file, and keep a needless backup of it.
     */
    @Override
    public synchronized void close() throws IOException {
        if (!changedKeys.isEmpty()) {
            try (FileChannel channel = openLocked(CREATE, READ, WRITE)) {
                Map<String, String> merged = read(channel);
                changedKeys.forEach(key -> merged.put(key, marks.get(key)));
                StringBuilder lines = new StringBuilder();
                merged.forEach((key, mark) -> lines.append('\n').append(key).append(mark));
                write(channel.position(0), lines.toString());
                channel.truncate(channel.position());
            }
        }
    }
}
