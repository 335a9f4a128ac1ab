package io.flipbatch.testset.store;

import static io.flipbatch.testset.store.FileRole.INPUT;
import static io.flipbatch.testset.store.FileRole.KEY;
import static io.flipbatch.testset.store.FileRole.NEITHER;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The path of a file in a test set, split into the parts that show whether the file is an input or an answer key.
 * {@link Layout} uses it to pair inputs with keys.
 *
 * @param folder the path up to and including its last slash, or empty
 * @param stem the file's name without the extension
 * @param extension an ending that is usual for test files, such as {@code .in}, {@code .out.txt} or {@code .dat}. Any
 *     other ending, such as {@code .cpp}, stays in the stem
 */
record TestName(String folder, String stem, String extension) {
    /** Matches the extension of a test file, such as {@code .in} or {@code .out.txt}. The match may be empty. */
    private static final Pattern EXTENSION =
            Pattern.compile("(?:\\." + FileRole.WORD + "){0,2}(?i:\\.(?:a|txt|dat))?\\z");

    /**
     * Matches an extension that no test has, such as {@code .cpp}, or the end of an editor's backup file, such as
     * {@code 1.in~}. It does not match {@code .in1} or {@code .1a}.
     */
    private static final Pattern FOREIGN_EXTENSION = Pattern.compile("\\.(?!" + FileRole.WORD + "\\d)[A-Za-z]\\w*$|~$");

    /**
     * Matches the "-out" in {@code lights-out} and the "-in" in {@code built-in}. These words are part of a name, and
     * do not mean "output" or "input".
     */
    private static final Pattern PHRASE_END = Pattern.compile("(?i)(?<=[a-z])[- ](in|out)(?![a-z])");

    /** Matches a number. Group 1 is the number without its leading zeros. */
    private static final Pattern NUMBER = Pattern.compile("0*(\\d+)");

    private static final Pattern NUMBER_OR_LAST_LETTER = Pattern.compile("\\d+|(?<![A-Za-z])[A-Za-z]$");

    static TestName of(String path) {
        String folder = Store.folderOf(path);
        MatchResult extension = EXTENSION.matcher(path).results().findFirst().orElseThrow();
        return new TestName(folder, path.substring(folder.length(), extension.start()), extension.group());
    }

    /** Sorts file names as people do, so that {@code 2.in} comes before {@code 10.in}. */
    static List<TestName> inNaturalOrder(Collection<String> paths) {
        Map<String, TestName> sorted = new TreeMap<>();
        for (String path : paths) {
            // To make text order agree with numeric order, put each number's length in front of it. The prefix is 1000
            // plus the number of digits. So "2" becomes "1001" + "2", which sorts before "1002" + "10".
            String padded = NUMBER.matcher(path)
                    .replaceAll(number -> 1000 + number.group(1).length() + number.group(1));
            sorted.put(padded + "\0" + path, of(path));
        }
        return List.copyOf(sorted.values());
    }

    /**
     * Returns the part of the path that an input shares with its answer key. The extension is dropped, and words such
     * as "in" and "out" are blanked out. So {@code in/01.txt} and {@code out/01.txt} give the same result.
     */
    String sharedPart() {
        return FileRole.WORD_IN_PATH.matcher(folder + stem).replaceAll("\0");
    }

    /**
     * Returns whether this file can be the answer key of {@code input}. Both must have the same {@link #sharedPart}.
     *
     * <p>For example, {@code out/1.out} can be the answer key of {@code in/1.in}. But {@code in/1.out} cannot be the
     * answer key of {@code out/1.in}: the extensions fit, but the folders are the wrong way round.
     */
    boolean canBeKeyOf(TestName input) {
        if (extensionRole() == INPUT || input.extensionRole() == KEY) {
            return false;
        }
        List<FileRole> keyRoles = roles();
        List<FileRole> inputRoles = input.roles();
        boolean looksLikeInput =
                inputRoles.contains(INPUT) || input.isBareNumber() || (input.isPlainText() && extensionRole() == KEY);
        return looksLikeInput
                && differences(input).allMatch(i -> keyRoles.get(i).compareTo(inputRoles.get(i)) < 0)
                && differences(input).anyMatch(i -> keyRoles.get(i) == KEY);
    }

    /**
     * Returns the positions at which two paths disagree about being an input or an answer key. For example, {@code
     * in/1.in} and {@code in/1.out} agree in the folder (position 0) and disagree in the extension (position 1), so the
     * result is 1. The positions are indexes into {@link #roles}.
     */
    IntStream differences(TestName other) {
        List<FileRole> roles = roles();
        List<FileRole> otherRoles = other.roles();
        return IntStream.range(0, roles.size()).filter(i -> roles.get(i) != otherRoles.get(i));
    }

    /**
     * Returns a role for each word such as "in" or "out" in the path, followed by one role for the extension. For
     * example, {@code in/1.out} gives {@code [INPUT, KEY]}, and {@code in/1.txt} gives {@code [INPUT, NEITHER]}.
     */
    private List<FileRole> roles() {
        Stream<FileRole> words = FileRole.wordsIn(folder + stem).stream().map(word -> FileRole.of(word.group()));
        return Stream.concat(words, Stream.of(extensionRole())).toList();
    }

    /**
     * Returns {@code INPUT} for an extension such as {@code .in}, {@code KEY} for one such as {@code .out}, and {@code
     * NEITHER} for the rest. The extension {@code .a} depends on the name: {@code 01.a} is an answer key, but {@code
     * libfoo.a} is a C library.
     */
    FileRole extensionRole() {
        return extension.equalsIgnoreCase(".a") && isBareNumber() ? KEY : FileRole.of(FileRole.lastWordIn(extension));
    }

    /** Returns whether the file's name, without its folder, suggests an input, an answer key, or neither. */
    FileRole fileRole() {
        return extensionRole() != NEITHER ? extensionRole() : FileRole.of(FileRole.lastWordIn(stem));
    }

    /** Returns whether the folder is named for inputs ({@code in/}), for keys ({@code output/}), or for neither. */
    FileRole folderRole() {
        return FileRole.of(folderName());
    }

    /**
     * Returns whether the path clearly marks the file as an input or as an answer key, whichever {@code role} asks for.
     *
     * <p>An extension is enough, as in {@code lamp.in}. A word such as "in" elsewhere in the path counts only together
     * with a test number. So {@code in/1.txt} is clearly an input, but {@code in/README.txt} is not.
     */
    boolean isClearly(FileRole role) {
        FileRole byName =
                FileRole.of(FileRole.lastWordIn(PHRASE_END.matcher(stem).replaceAll("") + extension));
        FileRole byPath = byName == NEITHER ? folderRole() : byName;
        return extensionRole() == role || (isNumbered() && byPath == role);
    }

    /** Returns the name of the folder that directly holds the file: {@code secret} for {@code data/secret/1.in}. */
    String folderName() {
        return Store.fileNameOf(folder.substring(0, Math.max(0, folder.length() - 1)));
    }

    /**
     * Returns whether the file is named like {@code 1.out}, and not like {@code 1.ans}. Such a file may be a program's
     * saved output instead of an answer key.
     */
    boolean isOutput() {
        return !extension.equalsIgnoreCase(".a")
                && FileRole.lastWordIn(toString()).matches("[Oo].*");
    }

    /** Returns false if the file's extension shows that it is not test data, as {@code .cpp} or {@code .png} does. */
    boolean mayBeTestData() {
        return !extension.isEmpty() || !FOREIGN_EXTENSION.matcher(stem).find();
    }

    /** Returns whether this is a {@code .txt} or {@code .dat} file. */
    boolean isPlainText() {
        return extension.matches("(?i)\\.(txt|dat)");
    }

    /**
     * Returns the path without its test number or letter, so that related files give equal results. For example, both
     * {@code case_1.txt} and {@code case_b.txt} give {@code case_#.txt}.
     */
    String series() {
        return folder + NUMBER_OR_LAST_LETTER.matcher(stem).replaceAll("#") + extension;
    }

    /** Returns whether the name before the extension is only a number, as in {@code 01} and {@code 7.txt}. */
    boolean isBareNumber() {
        return NUMBER.matcher(stem).matches();
    }

    /**
     * Returns whether the file's name is a number without an extension, such as {@code 01}. Inputs made with the
     * problem editor Polygon have such names.
     */
    boolean isPolygonInput() {
        return isBareNumber() && extension.isEmpty();
    }

    /** Returns whether the path has a test number, as {@code input3.txt} and {@code 3/input.txt} do. */
    boolean isNumbered() {
        return NUMBER.matcher(stem).find() || NUMBER.matcher(folderName()).matches();
    }

    @Override
    public String toString() {
        return folder + stem + extension;
    }
}
