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
 * A file's name, read for its markers: the words, such as {@code in} and {@code out}, that tell an input from a key.
 * An input and its key have the same name but for their markers, wherever those stand.
 *
 * @param folder ends in a slash, unless it is empty
 * @param extension the markers at the name's end, and any {@code .txt} or {@code .dat}: {@code .in}, {@code .out.txt}
 */
public record TestName(String folder, String stem, String extension) {
    /** What a marker says of its file. */
    enum Side {
        KEY,
        NEITHER,
        INPUT
    }

    private static final String INPUT = "(?i:inp?|inputs?)|I";
    private static final String KEY = "(?i:out?|outputs?|ans|answers?|sol)|O";
    private static final Pattern INPUT_WORD = Pattern.compile(INPUT);
    private static final Pattern KEY_WORD = Pattern.compile(KEY);
    private static final Pattern MARKER =
            Pattern.compile("(?:(?<![A-Za-z])(?:" + INPUT + "|" + KEY + ")|(?i:input|output))(?![A-Za-z])");
    private static final Pattern EXTENSION =
            Pattern.compile("(?:\\.(?:" + INPUT + "|" + KEY + ")){0,2}(?i:\\.(?:a|txt|dat))?\\z");

    /** An extension such as {@code .cpp} or {@code .gz}, but not {@code .in1} or {@code .1a}. */
    private static final Pattern FOREIGN_EXTENSION =
            Pattern.compile("\\.(?!(?:" + INPUT + "|" + KEY + ")\\d)[A-Za-z]\\w*$");

    private static final Pattern PHRASE_END = Pattern.compile("(?i)(?<=[a-z])[- ](in|out)(?![a-z])");
    private static final Pattern NUMBER = Pattern.compile("0*(\\d+)");

    static TestName of(String name) {
        String folder = Store.folderOf(name);
        String extension =
                EXTENSION.matcher(name).results().findFirst().orElseThrow().group();
        return new TestName(folder, name.substring(folder.length(), name.length() - extension.length()), extension);
    }

    /** Sorts names as people do, 2 before 10. With each number's length put before it, plain comparison does that. */
    public static List<TestName> inNaturalOrder(Collection<String> names) {
        Map<String, TestName> sorted = new TreeMap<>();
        for (String name : names) {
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

    /** Empty, if the text has none. */
    static String lastMarker(String text) {
        return MARKER.matcher(text).results().map(MatchResult::group).reduce("", (earlier, later) -> later);
    }

    /** What an input and its key have in common. */
    String skeleton() {
        return MARKER.matcher(folder + stem).replaceAll("\0");
    }

    /** Whether this can be the key of {@code input}, a name with the same skeleton. */
    boolean answers(TestName input) {
        List<Side> own = sides();
        List<Side> theirs = input.sides();
        return extensionSide() != Side.INPUT
                && input.extensionSide() != Side.KEY
                && (theirs.contains(Side.INPUT) || input.isBareNumber())
                && differences(input).allMatch(i -> own.get(i).compareTo(theirs.get(i)) < 0)
                && differences(input).anyMatch(i -> own.get(i) == Side.KEY);
    }

    /** The places at which this name's markers are on another side than those of a name with the same skeleton. */
    IntStream differences(TestName other) {
        List<Side> own = sides();
        List<Side> theirs = other.sides();
        return IntStream.range(0, own.size()).filter(i -> own.get(i) != theirs.get(i));
    }

    private List<Side> sides() {
        return Stream.concat(
                        markers(folder + stem).stream().map(marker -> side(marker.group())), Stream.of(extensionSide()))
                .toList();
    }

    /** Polygon's {@code .a} is a marker only after a bare number: elsewhere it is a library. */
    Side extensionSide() {
        return extension.equalsIgnoreCase(".a") && isBareNumber() ? Side.KEY : side(lastMarker(extension));
    }

    /** What the file's own name says. */
    Side fileSide() {
        return extensionSide() != Side.NEITHER ? extensionSide() : side(lastMarker(stem));
    }

    /**
     * Whether the name alone shows the file to be on this side. A marker as the extension does. One elsewhere needs a
     * number beside it, and must not be the end of a phrase such as {@code lights-out}.
     */
    boolean isMarked(Side side) {
        Side said = side(lastMarker(PHRASE_END.matcher(stem).replaceAll("") + extension));
        return extensionSide() == side || (isNumbered() && (said == Side.NEITHER ? folderSide() : said) == side);
    }

    /** What the name of the file's own folder says, if all of it is a marker. */
    Side folderSide() {
        return side(folderName());
    }

    String folderName() {
        String path = folder.substring(0, Math.max(0, folder.length() - 1));
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Whether a key's last marker is one of the {@code out} words, which a program's own output may have too. */
    boolean isOutput() {
        return !extension.equalsIgnoreCase(".a") && lastMarker(toString()).matches("[Oo].*");
    }

    /** Whether the name is that of plain data, and not of source code, a picture or the like. */
    boolean isPlain() {
        return !extension.isEmpty() || !FOREIGN_EXTENSION.matcher(stem).find();
    }

    boolean isBareNumber() {
        return NUMBER.matcher(stem).matches();
    }

    boolean isNumbered() {
        return NUMBER.matcher(stem).find() || NUMBER.matcher(folderName()).matches();
    }

    @Override
    public String toString() {
        return folder + stem + extension;
    }
}
