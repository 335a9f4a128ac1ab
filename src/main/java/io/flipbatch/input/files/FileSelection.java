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
 * Decides which files of an input folder are read, applying {@code --exclude} and {@code --min-age}. It looks only at
 * names, lengths and times, so it works for local folders, zip files and Hadoop alike. Each name is a path relative to
 * the input folder, with forward slashes.
 */
public final class FileSelection {
    /** Matches hidden folders, and the folders in which Hadoop and Spark keep unfinished output or their logs. */
    private static final Pattern NO_DATA_FOLDER = Pattern.compile("\\..*|_temporary|_spark_metadata|_delta_log");

    /** Matches the names of files that never hold records, and so are skipped without a warning. */
    private static final Pattern NO_DATA_FILE =
            Pattern.compile("""
            \\..* | ~\\$.* | .*~ | thumbs\\.db | desktop\\.ini                        # hidden or system files
            | (readme|licen[cs]e|copying) (\\.(txt|md|rst|html))?                   # documentation
            | _success | _(common_)?metadata | _(started|committed)_.*             # Hadoop's markers
            | .*\\.(crc|md5|sha\\d+) | (md5|sha\\d+)sums                             # checksums
            | .*\\.(part|partial|filepart|crdownload|tmp|_copying_)                # unfinished transfers
            | .*\\.(stale|kept)(-\\d+)? | flipbatch\\.log(\\.\\d)?                     # written by flipbatch
            """, Pattern.COMMENTS | Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    /** The decision about one file of an input folder. */
    public enum Decision {
        READ,
        /** The file changed recently and may still be growing, so it is left for a later run. */
        DEFERRED,
        /** The file has an unknown extension. It may hold data, so the user must be told that it was not read. */
        NOT_READ,
        /** The file is skipped silently, because the user excluded it or because it holds no data. */
        IGNORED
    }

    private final List<PathMatcher> excludes = new ArrayList<>();
    private final Duration minAge;

    /**
     * Creates a selection from the user's options.
     *
     * @param globs the patterns of {@code --exclude}. A file or folder is left out if a pattern matches its name, or
     *     its path below the input folder
     * @throws Refusal if a pattern is not a valid glob
     */
    public FileSelection(List<String> globs, Duration minAge) throws Refusal {
        this.minAge = minAge;
        for (String glob : globs) {
            String bare = toComposedUnicode(glob).replaceAll("^\\./|/$", "");
            try {
                excludes.add(FileSystems.getDefault().getPathMatcher("glob:" + bare));
                // In Java, "**/a.txt" needs at least one folder before a.txt. Users expect it to match a top-level
                // a.txt too, so the pattern is also added without that prefix.
                excludes.add(FileSystems.getDefault().getPathMatcher("glob:" + bare.replace("**/", "")));
            } catch (PatternSyntaxException e) {
                throw new Refusal("--exclude " + SafeText.quote(glob) + " is not a glob: " + e.getDescription());
            }
        }
    }

    /** Returns whether the subfolder with this name should be searched for inputs. */
    public boolean searchesFolder(String name) {
        return !NO_DATA_FOLDER.matcher(lastPart(name)).matches() && !isExcluded(name);
    }

    /** Decides whether a file is read, given its length in bytes and the time when it last changed. */
    public Decision decide(String name, long length, Instant changed) {
        if (NO_DATA_FILE.matcher(lastPart(name)).matches() || isExcluded(name)) {
            return Decision.IGNORED;
        }
        if (!FileNames.isData(lastPart(name))) {
            return length == 0 ? Decision.IGNORED : Decision.NOT_READ;
        }
        return isTooNew(changed) ? Decision.DEFERRED : Decision.READ;
    }

    /**
     * Returns whether every folder in a file's path may be searched. For example, {@code .git/a.csv} gives false,
     * because {@code .git} is hidden. Only zip files need this test, because a search on disk never enters {@code
     * .git}.
     */
    boolean searchesFoldersAbove(String name) {
        int slash = name.lastIndexOf('/');
        return slash < 0
                || (searchesFolder(name.substring(0, slash)) && searchesFoldersAbove(name.substring(0, slash)));
    }

    /** Decides whether to read a file inside a zip file. Only the path counts: the length and age are not checked. */
    Decision decideByName(String name) {
        return searchesFoldersAbove(name) ? decide(name, 1, Instant.EPOCH) : Decision.IGNORED;
    }

    /**
     * Returns whether a file changed less than {@code --min-age} ago. A wrong clock may date a file far in the future.
     * Such a file counts as old, so that it is not postponed for ever.
     */
    boolean isTooNew(Instant changed) {
        return Duration.between(changed, Instant.now()).abs().compareTo(minAge) < 0;
    }

    private boolean isExcluded(String name) {
        try {
            Path path = Path.of(toComposedUnicode(name));
            return excludes.stream().anyMatch(glob -> glob.matches(path) || glob.matches(path.getFileName()));
        } catch (InvalidPathException notInThisLocale) {
            return false;
        }
    }

    /**
     * Returns the text in Unicode's composed form (NFC). macOS stores a Korean syllable or an accented letter as
     * several characters, but users type it as one character.
     */
    private static String toComposedUnicode(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    private static String lastPart(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }
}
