package io.flipbatch.testset.store;

import java.util.Collection;
import java.util.regex.Pattern;

/**
 * Recognises files that are named like tests but are not tests, such as {@code Makefile.in} or a validator's own test
 * data. {@link Layout} asks this class before it pairs inputs with answer keys.
 */
final class NonTests {
    private static final int FLAGS = Pattern.CASE_INSENSITIVE | Pattern.DOTALL;
    private static final Pattern KATTIS_TESTS = Pattern.compile(".*/data/(sample|secret)/.*", FLAGS);

    /**
     * Matches two places in a Kattis package that hold no tests. {@code data/bad} holds inputs that the validator must
     * reject, and a folder such as {@code 1.files} holds the extra files of a test.
     */
    private static final Pattern KATTIS_NON_TESTS =
            Pattern.compile(".*/data/(bad|(sample|secret)/.*\\.files)/.*", FLAGS);

    /** Matches folders that hold tests for a validator or a checker, and never the tests of the problem itself. */
    private static final Pattern NEVER_TESTS =
            folders("invalid_\\w+|valid_outputs?|(in|out)put_validators?|validator-tests|checker-tests|stresses");

    /**
     * Matches folders such as {@code gen} and {@code solutions}. If the test set is part of a complete problem package,
     * such folders hold tools and documents, and are skipped. In any other set they may hold real tests.
     */
    private static final Pattern TOOL_FOLDERS =
            folders("gen|generators|att|attachments|submissions|solutions?|\\w+_validators?|(problem_)?statements?");

    /**
     * Matches typical files of a problem package, such as {@code problem.xml} or {@code task.yaml}. A package is a
     * folder that holds solutions and generators as well as tests.
     */
    private static final Pattern PACKAGE_SIGNS =
            Pattern.compile(".*/(in/[^/]*\\.in|problem\\.xml|task\\.yaml|info\\.toml)", FLAGS);

    private static final Pattern INVALID_INPUT_FOLDERS = folders("bad|invalid");

    /**
     * Matches templates for build tools, such as {@code Makefile.in}, which end in {@code .in} but are not test inputs.
     */
    private static final Pattern BUILD_TEMPLATES = Pattern.compile(
            "(.*/)?((GNU)?Makefile|configure|Doxyfile|MANIFEST|requirements[^/]*|CMakeLists\\.txt"
                    + "|[^/]*\\.(h|hpp|cpp|py|sh|pc|cmake|tex|md|html|xml|json|yaml|conf))\\.in",
            FLAGS);

    private final String rootPath;
    private final boolean isPackage;

    /**
     * Creates the rules for one test set.
     *
     * @param rootPath the absolute path of the set's folder. It lets the rules recognise a Kattis package even if the
     *     user names only its inner folder {@code data/secret}
     */
    NonTests(String rootPath, Collection<String> names) {
        this.rootPath = rootPath;
        isPackage = names.stream()
                .anyMatch(name ->
                        isKattis(name) || PACKAGE_SIGNS.matcher(rootPath + name).matches());
    }

    private static Pattern folders(String names) {
        return Pattern.compile("(.*/)?(" + names + ")/.*", FLAGS);
    }

    /**
     * Returns whether the file is in {@code data/sample} or {@code data/secret}, where the judge Kattis keeps its
     * tests.
     */
    boolean isKattis(String name) {
        return KATTIS_TESTS.matcher(rootPath + name).matches();
    }

    /**
     * Returns false if the file is in a folder that holds no tests, such as a package's folder of solutions. A folder
     * below Kattis's {@code data/secret} holds tests even if it is named {@code solutions}.
     */
    boolean mayHoldTests(String name) {
        if (KATTIS_NON_TESTS.matcher(rootPath + name).matches()) {
            return false;
        }
        return isKattis(name)
                || !(NEVER_TESTS.matcher(name).matches()
                        || (isPackage && TOOL_FOLDERS.matcher(name).matches()));
    }

    /**
     * Returns whether a file is named like an input but probably is not a test, as with {@code Makefile.in} or {@code
     * invalid/space.in}. Such a file counts as a test only if it has an answer key.
     */
    boolean needsKey(String name) {
        return !isKattis(name)
                && (INVALID_INPUT_FOLDERS.matcher(name).matches()
                        || BUILD_TEMPLATES.matcher(name).matches());
    }
}
