package io.flipbatch.problem.file;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigException;
import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigIncludeContext;
import com.typesafe.config.ConfigIncluder;
import com.typesafe.config.ConfigIncluderClasspath;
import com.typesafe.config.ConfigIncluderFile;
import com.typesafe.config.ConfigIncluderURL;
import com.typesafe.config.ConfigObject;
import com.typesafe.config.ConfigParseOptions;
import com.typesafe.config.ConfigResolveOptions;
import com.typesafe.config.ConfigValue;
import com.typesafe.config.ConfigValueType;
import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.format.ProblemFormat;
import io.flipbatch.problem.format.Range;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.io.File;
import java.net.URL;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * Gives typed access to the keys of a problem file, which is written in HOCON. Every error is a {@link Refusal} that
 * names the file and the line. {@link ProblemFile} and its helpers read all values through this class.
 */
final class Settings {
    private final String file;
    private final Config config;

    Settings(String file, String text, List<String> keys) throws Refusal {
        this.file = file;
        try {
            ConfigParseOptions options =
                    ConfigParseOptions.defaults().setOriginDescription(file).setIncluder(new NoIncludes());
            config = ConfigFactory.parseString(text, options).resolve(ConfigResolveOptions.noSystem());
        } catch (ConfigException e) {
            int line = e.origin() == null ? 1 : Math.max(1, e.origin().lineNumber());
            // Remove the file name and line number from the start of the parser's message, because refuse() adds them
            // again.
            String reason = String.valueOf(e.getMessage()).replaceFirst("^\\Q" + file + "\\E[^ ]* ([\\d-]+: )?", "");
            String remedy = "write each value that is more than a word in double quotes, and each list in brackets";
            throw refuse(line, reason.replaceFirst(" \\(.*", "") + "; " + remedy);
        } catch (UnsupportedOperationException include) {
            long line = 1
                    + text.lines()
                            .takeWhile(any -> !any.strip().startsWith("include"))
                            .count();
            throw refuse(line, "a problem file cannot include another file; copy the included lines into it");
        }
        for (String key : config.root().keySet()) {
            if (!keys.contains(key)) {
                throw refuse(key, "unknown key " + SafeText.quote(key) + "; expected " + Phrases.either(keys));
            }
        }
    }

    /**
     * Rejects every HOCON {@code include}. Only the text of the problem file itself is stored in test sets and copied
     * to judges, so an included file would be lost.
     */
    private static final class NoIncludes
            implements ConfigIncluder, ConfigIncluderFile, ConfigIncluderURL, ConfigIncluderClasspath {
        @Override
        public ConfigIncluder withFallback(ConfigIncluder fallback) {
            return this;
        }

        @Override
        public ConfigObject include(ConfigIncludeContext context, String what) {
            throw new UnsupportedOperationException(what);
        }

        @Override
        public ConfigObject includeFile(ConfigIncludeContext context, File what) {
            return include(context, what.toString());
        }

        @Override
        public ConfigObject includeURL(ConfigIncludeContext context, URL what) {
            return include(context, what.toString());
        }

        @Override
        public ConfigObject includeResources(ConfigIncludeContext context, String what) {
            return include(context, what);
        }
    }

    boolean has(String key) {
        return config.hasPath(key);
    }

    /** Throws an error that points at the line of this key, unless the condition is true. */
    void require(boolean condition, String key, String reason) throws Refusal {
        if (!condition) {
            throw refuse(key, reason);
        }
    }

    /** Returns an error that points at the line of this key, or at line 1 if the file does not have the key. */
    Refusal refuse(String key, String reason) {
        ConfigValue value = config.root().get(key);
        return refuse(value == null ? 1 : value.origin().lineNumber(), reason);
    }

    /**
     * Returns an error that points at one element of a list. For example, the key "input" and the index 1 point at
     * <code>{start}</code> in <code>input = ["{n}", "{start}"]</code>.
     */
    Refusal refuse(String key, int index, String reason) {
        return config.getValue(key).valueType() == ConfigValueType.LIST
                ? refuse(config.getList(key).get(index).origin().lineNumber(), reason)
                : refuse(key, reason);
    }

    private Refusal refuse(long line, String reason) {
        return new Refusal(file + ":" + line + ": " + reason);
    }

    /** Returns the text of a required key. If the key is missing, the error message shows the example value. */
    String text(String key, String example) throws Refusal {
        return get(key, example, config::getString);
    }

    /** Returns the boolean value of a key, or false if the file does not have the key. */
    boolean flag(String key) throws Refusal {
        return has(key) && get(key, "true", config::getBoolean);
    }

    /** Returns the value of a key as a number in the given range, or empty if the file does not have the key. */
    OptionalInt number(String key, int least, int most) throws Refusal {
        if (!has(key)) {
            return OptionalInt.empty();
        }
        long value = ProblemFormat.number(text(key, Integer.toString(least)));
        if (value < least || value > most) {
            String upTo = most == Range.OPEN ? "" : " to " + Phrases.number(most);
            throw refuse(key, key + " must be a number from " + Phrases.number(least) + upTo + ", in plain digits");
        }
        return OptionalInt.of((int) value);
    }

    /** Returns the value of a required key as a list of strings. A single string counts as a list of one. */
    List<String> lines(String key, String example) throws Refusal {
        boolean isList = has(key) && config.getValue(key).valueType() == ConfigValueType.LIST;
        return isList ? get(key, example, config::getStringList) : List.of(text(key, example));
    }

    /**
     * Reads a range such as {@code 5} or {@code 2..18}, which must be within {@code least} and {@code most}. A range
     * with no upper limit, such as {@code 1..}, is allowed only if {@code most} is {@link Range#OPEN}.
     */
    Range range(String key, int least, int most) throws Refusal {
        return range(key, least, most, "");
    }

    /**
     * Reads a range whose upper limit may be left open with the word {@code openEnd}, such as the "n" in {@code 2..n}.
     */
    Range range(String key, int least, int most, String openEnd) throws Refusal {
        String example = "\"" + least + ".." + (openEnd.isEmpty() ? "15" : openEnd) + "\"";
        String[] ends = text(key, example).replace(" ", "").split("\\.\\.", -1);
        long min = ProblemFormat.number(ends[0]);
        boolean isOpen = ends.length == 2 && ends[1].equals(openEnd);
        long max = isOpen ? Range.OPEN : ProblemFormat.number(ends[ends.length - 1]);
        String found = key + " is " + SafeText.quote(config.getString(key));
        boolean isWellFormed = ends.length <= 2 && min >= 0 && max >= min;
        require(isWellFormed, key, found + "; expected plain digits, or a rising range such as " + example);
        String allowed = Phrases.number(least) + " to " + Phrases.number(most);
        require(min >= least && max <= most, key, found + "; keep it within " + allowed);
        return new Range((int) min, (int) max);
    }

    private <T> T get(String key, String example, Function<String, T> getter) throws Refusal {
        try {
            return getter.apply(key);
        } catch (ConfigException e) {
            String fault = has(key) ? " has the wrong kind of value" : " is missing";
            throw refuse(key, key + fault + "; write it like " + key + " = " + example);
        }
    }
}
