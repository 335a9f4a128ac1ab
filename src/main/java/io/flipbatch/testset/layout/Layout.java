package io.flipbatch.testset.layout;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How judges name inputs and keys. Each pattern is matched against a file's whole path, with the folders above the
 * set, so that a wrapping folder, or starting from an inner one, changes nothing. The first layout that fits wins.
 */
public enum Layout {
    KATTIS("(.*/data/(?:sample|secret)/.*)\\.in", "$1.ans"),
    LIBRARY_CHECKER("(.*/)in/([^/]*)\\.in", "$1out/$2.out", "$1in/$2.out", "$1in/$2.ans"),
    PLAIN("(.*)\\.in", "$1.out", "$1.ans"),
    CMS("(.*/)input/input([._-]?\\d+)\\.txt", "$1output/output$2.txt", "$1input/output$2.txt"),
    CMS_FLAT("(.*/)input([._-]?\\d+)\\.txt", "$1output$2.txt"),
    POLYGON("(.*/\\d+)", "$1.a");

    private static final int FLAGS = Pattern.CASE_INSENSITIVE | Pattern.DOTALL;
    private static final Map<Layout, Pattern> INPUTS = new EnumMap<>(Layout.class);
    private static final Pattern KEYS = Pattern.compile(
            "(?!.*/data/(sample|secret)/.*\\.out$).*(\\.out|\\.ans|/\\d+\\.a|/output[._-]?\\d+\\.txt)", FLAGS);

    /** The folders of Kattis and Polygon packages whose files look like tests, and are none. */
    private static final Pattern NEVER_TESTS = Pattern.compile(
            "(.*/)?(invalid_inputs?|invalid_outputs?|invalid_answers?|valid_outputs?|validator-tests|checker-tests)/.*",
            FLAGS);

    /** The folders that hold no tests in a package which keeps its tests elsewhere. */
    private static final Pattern TOOLS = Pattern.compile(
            "(.*/)?(gen|generators|attachments|submissions|\\w+_validators?|statement|problem_statement)/.*", FLAGS);

    private static final Pattern PACKAGE_TESTS = Pattern.compile(".*/(data/(sample|secret)/.*|(in|out)/[^/]*)", FLAGS);

    static {
        for (Layout layout : values()) {
            INPUTS.put(layout, Pattern.compile(layout.input, FLAGS));
        }
    }

    private final String input;
    private final String keys;

    Layout(String input, String... keys) {
        this.input = input;
        this.keys = String.join(" ", keys);
    }

    /** The layout in which the file {@code name}, below the folders {@code above}, is an input. */
    public static Optional<Layout> ofInput(String above, String name) {
        return Arrays.stream(values())
                .filter(layout -> layout.matcher(above + name).matches())
                .findFirst();
    }

    private Matcher matcher(String path) {
        return requireNonNull(INPUTS.get(this)).matcher(path);
    }

    public static boolean looksLikeKey(String above, String name) {
        return KEYS.matcher(above + name).matches();
    }

    public static boolean isOutsideTests(String above, String name, boolean inPackage) {
        return NEVER_TESTS.matcher(name).matches()
                || (inPackage
                        && TOOLS.matcher(name).matches()
                        && !PACKAGE_TESTS.matcher(above + name).matches());
    }

    /** The names that an input's key may have, the usual one first. */
    public List<String> keys(String above, String name) {
        Matcher matcher = matcher(above + name);
        return Arrays.stream(keys.split(" "))
                .map(matcher::replaceFirst)
                .filter(path -> path.startsWith(above))
                .map(path -> path.substring(above.length()))
                .toList();
    }

    /** The same for an input that was named by itself, and so is one whatever it is called. */
    public static List<String> keysOfLoneInput(String above, String name) {
        String stem = name.replaceFirst("\\.[^./]*$", "");
        return ofInput(above, name)
                .map(layout -> layout.keys(above, name))
                .orElse(Stream.of(stem + ".out", stem + ".ans", name + ".out")
                        .filter(key -> !key.equals(name))
                        .toList());
    }

    /** Whether tests go by numbers, and not by names of the setter's choice. */
    public boolean isNumbered() {
        return this == CMS || this == CMS_FLAT || this == POLYGON;
    }
}
