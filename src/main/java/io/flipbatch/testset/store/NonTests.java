package io.flipbatch.testset.store;

import java.util.Collection;
import java.util.regex.Pattern;

/** Knows where in a judge's package files look like tests and are none. */
final class NonTests {
    private static final int FLAGS = Pattern.CASE_INSENSITIVE | Pattern.DOTALL;
    private static final Pattern KATTIS_TESTS = Pattern.compile(".*/data/(sample|secret)/.*", FLAGS);

    /** Kattis keeps inputs that must be refused in {@code data/bad}, and a test's extra files in {@code 1.files}. */
    private static final Pattern KATTIS_OTHERS = Pattern.compile(".*/data/(bad|(sample|secret)/.*\\.files)/.*", FLAGS);

    /**
     * The tests of validators and checkers, and Polygon's recipes for stress tests. Also Kattis's own validators,
     * whose files are named like an input and its key.
     */
    private static final Pattern NEVER_TESTS =
            folders("invalid_\\w+|valid_outputs?|(in|out)put_validators?|validator-tests|checker-tests|stresses");

    /** These hold no tests in a package, which keeps its tests elsewhere. */
    private static final Pattern TOOLS =
            folders("gen|generators|att|attachments|submissions|solutions?|\\w+_validators?|(problem_)?statements?");

    private static final Pattern PACKAGE_SIGNS =
            Pattern.compile(".*/(in/[^/]*\\.in|problem\\.xml|task\\.yaml|info\\.toml)", FLAGS);

    private static final Pattern REJECTS = folders("bad|invalid");

    /** The templates that build tools fill in end in {@code .in} too. */
    private static final Pattern TEMPLATES = Pattern.compile(
            "(.*/)?((GNU)?Makefile|configure|Doxyfile|MANIFEST|requirements[^/]*|CMakeLists\\.txt"
                    + "|[^/]*\\.(h|hpp|cpp|py|sh|pc|cmake|tex|md|html|xml|json|yaml|conf))\\.in",
            FLAGS);

    private final String above;
    private final boolean isPackage;

    /** {@code above} is the path of the set's root, so that starting from an inner folder changes nothing. */
    NonTests(String above, Collection<String> names) {
        this.above = above;
        isPackage = names.stream()
                .anyMatch(name ->
                        isKattis(name) || PACKAGE_SIGNS.matcher(above + name).matches());
    }

    private static Pattern folders(String names) {
        return Pattern.compile("(.*/)?(" + names + ")/.*", FLAGS);
    }

    boolean isKattis(String name) {
        return KATTIS_TESTS.matcher(above + name).matches();
    }

    /** Whether a file here can be part of a test. A group of Kattis tests may have any name. */
    boolean mayHoldTests(String name) {
        if (KATTIS_OTHERS.matcher(above + name).matches()) {
            return false;
        }
        return isKattis(name)
                || !(NEVER_TESTS.matcher(name).matches()
                        || (isPackage && TOOLS.matcher(name).matches()));
    }

    /** Whether a file is a test only if it has a key. */
    boolean needsKey(String name) {
        return !isKattis(name)
                && (REJECTS.matcher(name).matches() || TEMPLATES.matcher(name).matches());
    }
}
