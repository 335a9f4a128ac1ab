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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Writes files into a folder without destroying any. A hidden file there lists the checksum of each file that flipbatch
 * wrote, and only a file that still has its checksum is replaced. Any other is first moved aside, with a warning.
 *
 * <p>A line is added just before a file takes its name, and holds the checksums of the old file and the new one, so a
 * kill at any moment leaves a list that is true. The next line drops the old one. If a line is lost, a file is moved
 * aside that need not have been. Several processes may share the list, as an audit does with a running solve.
 */
public final class Ledger implements Closeable {
    /** What is added to the name of a file that is moved aside. */
    private static final String KEPT = ".kept";

    private static final Logger LOG = LoggerFactory.getLogger(Ledger.class);
    private static final Pattern LINE = Pattern.compile("^(\\S+)( [ :0-9]+ )$", Pattern.MULTILINE);
    private static final String EMPTY = mark(Checksum.EMPTY);
    private static final int MOST_BYTES = 1 << 25;

    private final Path folder;
    private final Path list;

    /** By each file's URL-encoded name, the {@link #mark}s of the contents that flipbatch may have left in it. */
    private final Map<String, String> marks = new HashMap<>();

    /** The keys of the {@link #marks} that this process has set. */
    private final Set<String> noted = new HashSet<>();

    /** Opens the ledger of a folder, which need not exist yet. */
    public Ledger(Path folder) throws IOException {
        this.folder = folder;
        list = folder.resolve(".flipbatch.ledger");
        if (Files.isRegularFile(list)) {
            try (FileChannel channel = openLocked(READ)) {
                marks.putAll(read(channel));
            }
        }
    }

    /** Opens the list, once no other process is changing it. */
    private FileChannel openLocked(StandardOpenOption... options) throws IOException {
        FileChannel channel = FileChannel.open(list, options);
        try {
            channel.lock(0, Long.MAX_VALUE, Set.of(options).equals(Set.of(READ)));
        } catch (IOException noLockService) {
            // No solve can run in such a folder, and the worst that two audits can do is to lose a line.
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

    /** Writes a whole file in the folder. */
    public void write(Path target, byte[] content) throws IOException {
        try (AtomicFile file = AtomicFile.beside(target)) {
            file.stream().write(content);
            publish(file);
        }
    }

    /** Gives a file its name, after moving aside whatever has that name and would be lost. */
    public void publish(AtomicFile file) throws IOException {
        Path target = file.target();
        String old = markOf(target);
        boolean replaceable = vouchesFor(target, old) || old.equals(mark(file.finish())) || old.equals(EMPTY);
        if (!replaceable) {
            keep(target);
        }
        note(target, (replaceable ? old.stripTrailing() : "") + mark(file.finish()));
        file.publish();
        note(target, mark(file.finish()));
    }

    /** Frees a name: deletes the file if it is just as flipbatch wrote it, and otherwise moves it aside. */
    public void remove(Path file) throws IOException {
        if (vouchesFor(file)) {
            Files.delete(file);
        } else {
            keep(file);
        }
    }

    private void keep(Path file) throws IOException {
        boolean known = !marks.getOrDefault(key(file), EMPTY).equals(EMPTY);
        moveAside(file, known ? "was edited" : "is not known to be flipbatch's own");
    }

    /** Takes a file for flipbatch's own, for as long as it has this checksum: the empty one, if none is known. */
    public void adopt(Path file, Checksum checksum) throws IOException {
        note(file, mark(checksum));
    }

    /** Whether flipbatch has written a file of this name, edited since or not. */
    public boolean lists(Path file) {
        return marks.containsKey(key(file));
    }

    /** Whether the file is just as flipbatch wrote it. */
    public boolean vouchesFor(Path file) {
        return lists(file) && vouchesFor(file, markOf(file));
    }

    private boolean vouchesFor(Path file, String mark) {
        return !mark.isEmpty() && marks.getOrDefault(key(file), "").contains(mark);
    }

    /** Moves a file, if there is one, out of the way for good, and warns that it {@code why}, as in "was edited". */
    public void moveAside(Path file, String why) throws IOException {
        if (Files.exists(file, NOFOLLOW_LINKS)) {
            Path kept = Files.move(file, keptName(file));
            LOG.warn("{} {}, so it is kept as {}", SafeText.text(file.toString()), why, SafeText.text(kept.toString()));
        }
    }

    /** Gives a file another name, which is {@link #remove freed} first. A file that was ours stays ours. */
    public void rename(Path file, Path renamed) throws IOException {
        remove(renamed);
        Files.move(file, renamed);
        String mark = marks.get(key(file));
        if (mark != null) {
            note(renamed, mark);
        }
    }

    private static Path keptName(Path file) {
        Path free = file.resolveSibling(file.getFileName() + KEPT);
        for (int number = 2; Files.exists(free, NOFOLLOW_LINKS); number++) {
            free = file.resolveSibling(file.getFileName() + KEPT + "-" + number);
        }
        return free;
    }

    private void note(Path file, String mark) throws IOException {
        try (FileChannel channel = openLocked(CREATE, APPEND)) {
            write(channel, "\n" + key(file) + mark);
        }
        marks.put(key(file), mark);
        noted.add(key(file));
    }

    private String key(Path file) {
        return URLEncoder.encode(Folders.nameBelow(folder, file), UTF_8);
    }

    /** A checksum between spaces, so that it can be looked for in a line. */
    private static String mark(Checksum checksum) {
        return " " + checksum.bytes() + ":" + checksum.crc32c() + " ";
    }

    /** The mark of a file's content, or nothing for what is missing or cannot be read. */
    private static String markOf(Path file) {
        try {
            return Files.isRegularFile(file) ? mark(Checksum.of(file)) : "";
        } catch (IOException e) {
            return "";
        }
    }

    /**
     * Shortens the list to a line for each file, with those that others have added meanwhile. It is rewritten in place,
     * so that the lock holds. A kill before the cut leaves its latest lines at the end, where they still count.
     */
    @Override
    public void close() throws IOException {
        if (!noted.isEmpty()) {
            try (FileChannel channel = openLocked(CREATE, READ, WRITE)) {
                Map<String, String> all = read(channel);
                noted.forEach(key -> all.put(key, marks.get(key)));
                StringBuilder lines = new StringBuilder();
                all.forEach((key, mark) -> lines.append('\n').append(key).append(mark));
                write(channel.position(0), lines.toString());
                channel.truncate(channel.position());
            }
        }
    }
}
