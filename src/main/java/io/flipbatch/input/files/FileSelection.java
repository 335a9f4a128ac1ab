package io.flipbatch.input.files;

import io.flipbatch.fault.Refusal;
import io.flipbatch.text.SafeText;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Decides which files of an input folder are read. It sees only names, lengths and times, so it serves any file system.
 * A name is a path below the input folder, with slashes.
 */
public final class FileSelection {
    /** Hidden folders, and those in which Hadoop and Spark keep unfinished work and their own records. */
    private static final Pattern NO_DATA_FOLDER = Pattern.compile("\\..*|_temporary|_spark_metadata|_delta_log");

    private static final Pattern NO_DATA_FILE =
            Pattern.compile("""
            \\..* | ~\\$.* | .*~ | thumbs\\.db | desktop\\.ini                        # hidden, or a desktop's own
            | (readme|licen[cs]e|copying) (\\.(txt|md|rst|html))?                   # prose
            | _success | _(common_)?metadata | _(started|committed)_.*             # Hadoop's markers
            | .*\\.(crc|md5|sha\\d+) | (md5|sha\\d+)sums                             # checksums
            | .*\\.(part|partial|filepart|crdownload|tmp|_copying_)                # transfers under way
            | .*\\.(stale|kept)(-\\d+)? | flipbatch\\.log(\\.\\d)?                     # flipbatch's own
            """, Pattern.COMMENTS | Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    /** What becomes of a file. */
    public enum Fate {
        READ,
        /** It may still be growing, and is left to a later run. */
        DEFERRED,
        /** It may hold data, so the user must be told that it was not read. */
        NOT_READ,
        /** It is excluded, or holds no data. */
        IGNORED
    }

    private final List<PathMatcher> excludes = new ArrayList<>();
    private final Duration minAge;

    /**
     * Checks the globs.
     *
     * @param globs each leaves out the files and folders whose own name, or path below the input folder, it matches
     */
    public FileSelection(List<String> globs, Duration minAge) throws Refusal {
        this.minAge = minAge;
        for (String glob : globs) {
            String bare = composed(glob).replaceAll("^\\./|/$", "");
            try {
                excludes.add(FileSystems.getDefault().getPathMatcher("glob:" + bare));
                // Java's ** stands for at least one folder; everybody else's also stands for none.
                excludes.add(FileSystems.getDefault().getPathMatcher("glob:" + bare.replace("**/", "")));
            } catch (PatternSyntaxException e) {
                throw new Refusal("--exclude " + SafeText.quote(glob) + " is not a glob: " + e.getDescription());
            }
        }
    }

    /** Whether a subfolder is searched. */
    public boolean enters(String name) {
        return !NO_DATA_FOLDER.matcher(ownName(name)).matches() && !isExcluded(name);
    }

    public Fate fateOf(String name, long length, Instant changed) {
        if (NO_DATA_FILE.matcher(ownName(name)).matches() || isExcluded(name)) {
            return Fate.IGNORED;
        }
        if (!FileNames.isData(ownName(name))) {
            return length == 0 ? Fate.IGNORED : Fate.NOT_READ;
        }
        return isTooNew(changed) ? Fate.DEFERRED : Fate.READ;
    }

    /** Whether all the folders above a file are searched, for a listing that is not made folder by folder. */
    boolean reaches(String name) {
        int slash = name.lastIndexOf('/');
        return slash < 0 || (enters(name.substring(0, slash)) && reaches(name.substring(0, slash)));
    }

    /** The fate of a file in such a listing, if it is neither empty nor new. */
    Fate fateByName(String name) {
        return reaches(name) ? fateOf(name, 1, Instant.EPOCH) : Fate.IGNORED;
    }

    /** A time far in the future is a wrong clock's, and must not keep a file waiting for ever. */
    boolean isTooNew(Instant changed) {
        return Duration.between(changed, Instant.now()).abs().compareTo(minAge) < 0;
    }

    private boolean isExcluded(String name) {
        try {
            Path path = Path.of(composed(name));
            return excludes.stream().anyMatch(glob -> glob.matches(path) || glob.matches(path.getFileName()));
        } catch (InvalidPathException notInThisLocale) {
            return false;
        }
    }

    /** macOS stores a Korean syllable or an accented letter as several characters (NFD), but users type it as one. */
    private static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    private static String ownName(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }
}
