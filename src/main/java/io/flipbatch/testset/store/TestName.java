package io.flipbatch.testset.store;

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
 * <p>A <em>marker</em> is a word in the path, such as {@code in}, {@code output} or {@code ans}, that says what the
 * file is. A marker may be in the folder, the stem or the extension. The <em>skeleton</em> is the folder and the stem
 * with each marker blanked out. An input and its key always have the same skeleton:
 *
 * <pre>
 * input             key                 skeleton
 * 1.in              1.ans               1
 * in/01.txt         out/01.txt          _/01
 * input/input0.txt  output/output0.txt  _/_0
 * lamp.in3          lamp.ou3            lamp._3
 * tests/01          tests/01.a          tests/01
 * </pre>
 *
 * @param folder the path up to and including its last slash, or empty
 * @param stem the file's name without the extension
 * @param extension the markers at the end of the name, and any {@code .txt}, {@code .dat} or {@code .a}. Examples are
 *     {@code .in} and {@code .out.txt}. Any other ending, such as {@code .cpp}, stays in the stem
 */
public record TestName(String folder, String stem, String extension) {
    /**
     * What a word in a file's path suggests about the file: "out" suggests an answer key, and "in" suggests an input.
     * Keep the constants in this order, from key to input, because {@link #canBeKeyOf} compares them.
     */
    enum Side {
        KEY,
        NEITHER,
        INPUT
    }

    /**
     * The words in a path that mark a file as an input, such as "in" and "input". Letter case is ignored, except that
     * the single letter {@code I} must be a capital, as in {@code I.1}.
     */
    private static final String INPUT = "(?i:inp?|inputs?)|I";

    private static final String KEY = "(?i:out?|outputs?|ans|answers?|sol)|O";
    private static final Pattern INPUT_WORD = Pattern.compile(INPUT);
    private static final Pattern KEY_WORD = Pattern.compile(KEY);
    /**
     * Finds words such as "in", "out" and "ans" in a path. The word must not be part of a longer word, so the "in" of
     * {@code lamp.in3} matches and the "in" of {@code main} does not. As an exception, "input" and "output" may
     * directly follow another letter, as in {@code testinput1}.
     */
    private static final Pattern MARKER =
            Pattern.compile("(?:(?<![A-Za-z])(?:" + INPUT + "|" + KEY + ")|(?i:input|output))(?![A-Za-z])");
    /**
     * Matches the extension of a test file, such as {@code .in}, {@code .out.txt} or {@code .dat}. The extension has up
     * to two words such as "in" or "out", and then an optional {@code .a}, {@code .txt} or {@code .dat}. The match is
     * empty if the name has no such extension.
     */
    private static final Pattern EXTENSION =
            Pattern.compile("(?:\\.(?:" + INPUT + "|" + KEY + ")){0,2}(?i:\\.(?:a|txt|dat))?\\z");

    /**
     * Matches the extension of a file that is not test data, such as {@code .cpp} or {@code .gz}. It does not match
     * {@code .in1} or {@code .1a}.
     */
    private static final Pattern FOREIGN_EXTENSION =
            Pattern.compile("\\.(?!(?:" + INPUT + "|" + KEY + ")\\d)[A-Za-z]\\w*$");

    /**
     * Matches an "in" or "out" that is part of an English phrase, as in {@code lights-out} or {@code built-in}. Such a
     * word does not mean that the file is an input or an output.
     */
    private static final Pattern PHRASE_END = Pattern.compile("(?i)(?<=[a-z])[- ](in|out)(?![a-z])");
    /** Matches a number. Group 1 is the number without its leading zeros. */
    private static final Pattern NUMBER = Pattern.compile("0*(\\d+)");

    static TestName of(String name) {
        String folder = Store.folderOf(name);
        String extension =
                EXTENSION.matcher(name).results().findFirst().orElseThrow().group();
        return new TestName(folder, name.substring(folder.length(), name.length() - extension.length()), extension);
    }

    /** Sorts file names as people do, so that {@code 2.in} comes before {@code 10.in}. */
    public static List<TestName> inNaturalOrder(Collection<String> names) {
        Map<String, TestName> sorted = new TreeMap<>();
        for (String name : names) {
            // To make text order agree with numeric order, put each number's length in front of it. The prefix is 1000
            // plus the number of digits. So "2" becomes "1001" + "2", which sorts before "1002" + "10".
            String padded = NUMBER.matcher(name)
                    .replaceAll(number -> 1000 + number.group(1).length() + number.group(1));
            sorted.put(padded + "\0" + name, of(name));
        }
        return List.copyOf(sorted.values());
    }

    static List<MatchResult> markers(String text) {
        return MARKER.matcher(text).results().toList();
    }

    static Side side(String word) {
        if (INPUT_WORD.matcher(word).matches()) {
            return Side.INPUT;
        }
        return KEY_WORD.matcher(word).matches() ? Side.KEY : Side.NEITHER;
    }

    /**
     * Returns the last word in the text that marks an input or an answer key, such as "in", "out" or "ans". Returns an
     * empty string if the text has no such word.
     */
    static String lastMarker(String text) {
        return MARKER.matcher(text).results().map(MatchResult::group).reduce("", (earlier, later) -> later);
    }

    /**
     * Returns the path without its extension, and with words such as "in" and "out" blanked out. An input and its
     * answer key give the same result, which is how they are paired. For example, {@code in/01.txt} and {@code
     * out/01.txt} both give {@code _/01}.
     */
    String skeleton() {
        return MARKER.matcher(folder + stem).replaceAll("\0");
    }

    /**
     * Returns whether this file can be the answer key of {@code input}. The two paths must be equal apart from their
     * extensions and words such as "in" and "out".
     *
     * <p>For example, {@code out/1.out} can be the answer key of {@code in/1.in}. But {@code in/1.out} cannot be the
     * answer key of {@code out/1.in}: the extensions fit, but the folders are the wrong way round.
     */
    boolean canBeKeyOf(TestName input) {
        if (extensionSide() == Side.INPUT || input.extensionSide() == Side.KEY) {
            return false;
        }
        List<Side> keySides = sides();
        List<Side> inputSides = input.sides();
        boolean looksLikeInput = inputSides.contains(Side.INPUT)
                || input.isBareNumber()
                || (input.isNumberedText() && extensionSide() == Side.KEY);
        return looksLikeInput
                && differences(input).allMatch(i -> keySides.get(i).compareTo(inputSides.get(i)) < 0)
                && differences(input).anyMatch(i -> keySides.get(i) == Side.KEY);
    }

    /**
     * Returns the positions at which one path has a word such as "in" and the other has a word such as "out". Only such
     * words are counted as positions, from 0. For example, {@code in/1.in} and {@code in/1.out} agree at position 0
     * (the folder) and differ at position 1 (the extension), so the result is 1.
     */
    IntStream differences(TestName other) {
        List<Side> sides = sides();
        List<Side> otherSides = other.sides();
        return IntStream.range(0, sides.size()).filter(i -> sides.get(i) != otherSides.get(i));
    }

    /**
     * Returns, for each word such as "in" or "out" in the path, whether it suggests an input or an answer key. The last
     * element is always for the extension. For example, {@code in/1.out} gives {@code [INPUT, KEY]}.
     */
    private List<Side> sides() {
        Stream<Side> beforeExtension = markers(folder + stem).stream().map(marker -> side(marker.group()));
        return Stream.concat(beforeExtension, Stream.of(extensionSide())).toList();
    }

    /**
     * Returns whether the extension suggests an input ({@code .in}), an answer key ({@code .out}), or neither. The
     * extension {@code .a} means an answer key only after a number, as in Polygon's {@code 01.a}, because {@code
     * libfoo.a} is a library.
     */
    Side extensionSide() {
        return extension.equalsIgnoreCase(".a") && isBareNumber() ? Side.KEY : side(lastMarker(extension));
    }

    /** Returns whether the file's name suggests an input, an answer key, or neither. The folder is not considered. */
    Side fileSide() {
        return extensionSide() != Side.NEITHER ? extensionSide() : side(lastMarker(stem));
    }

    /**
     * Returns whether the path clearly shows that the file is of the given kind: an input or an answer key. An
     * extension such as {@code .in} is clear by itself. A word such as "in" elsewhere in the path counts only if the
     * path also has a test number. So {@code in/1.txt} is an input, and {@code in/README.txt} is not. The "out" in
     * {@code lights-out-1.txt} is ignored.
     */
    boolean isMarked(Side side) {
        if (extensionSide() == side) {
            return true;
        }
        Side byFileName = side(lastMarker(PHRASE_END.matcher(stem).replaceAll("") + extension));
        Side byPath = byFileName == Side.NEITHER ? folderSide() : byFileName;
        return isNumbered() && byPath == side;
    }

    /**
     * Returns whether the name of the file's folder suggests inputs ({@code in/}), answer keys ({@code output/}), or
     * neither ({@code tests/}, {@code in-range/}).
     */
    Side folderSide() {
        return side(folderName());
    }

    String folderName() {
        String path = folder.substring(0, Math.max(0, folder.length() - 1));
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /**
     * Returns whether the path marks the file with "out" or "output", as in {@code 1.out}, and not with a word such as
     * "ans". Such a file may be a program's saved output instead of an answer key.
     */
    boolean isOutput() {
        return !extension.equalsIgnoreCase(".a") && lastMarker(toString()).matches("[Oo].*");
    }

    /**
     * Returns whether the file may be test data. It is not if it has an extension such as {@code .cpp} or {@code .png}.
     */
    boolean mayBeTestData() {
        return !extension.isEmpty() || !FOREIGN_EXTENSION.matcher(stem).find();
    }

    /**
     * Returns whether this is a {@code .txt} or {@code .dat} file with a number in its name, such as {@code
     * case_1.txt}. Such a file is an input if there is an answer key with the same stem, such as {@code case_1.out}.
     */
    boolean isNumberedText() {
        return extension.matches("(?i)\\.(txt|dat)") && NUMBER.matcher(stem).find();
    }

    /**
     * Returns the path with every number in the file's name replaced by #. For example, {@code case_1.txt} gives {@code
     * case_#.txt}. The folder and the extension are not changed.
     */
    String withoutNumbers() {
        return folder + NUMBER.matcher(stem).replaceAll("#") + extension;
    }

    boolean isBareNumber() {
        return NUMBER.matcher(stem).matches();
    }

    /**
     * Returns whether the path has a test number, either in the file's name or as the folder's name ({@code
     * 3/input.txt}).
     */
    boolean isNumbered() {
        return NUMBER.matcher(stem).find() || NUMBER.matcher(folderName()).matches();
    }

    @Override
    public String toString() {
        return folder + stem + extension;
    }
}
