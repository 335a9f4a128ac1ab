package io.flipbatch.testset.program;

import io.flipbatch.text.Refusal;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Recognises a source file that was given in the place of a program, and says how to run it. */
final class SourceFiles {
    /** By extension; {@code %s} stands for the file. */
    private static final Map<String, String> COMPILERS = Map.of(
            "c", "gcc -O2 -o main %s",
            "cc", "g++ -O2 -o main %s",
            "cpp", "g++ -O2 -o main %s",
            "cxx", "g++ -O2 -o main %s",
            "go", "go build -o main %s",
            "rs", "rustc -O -o main %s",
            "pas", "fpc -O2 -omain %s");

    private static final Map<String, String> RUNNERS = Map.of(
            "py", "python3 %s",
            "js", "node %s",
            "rb", "ruby %s",
            "java", "java %s",
            "jar", "java -jar %s");

    private static final Set<String> OTHER_SOURCES = Set.of("cs", "d", "hs", "kt", "scala", "swift");

    private SourceFiles() {}

    static void refuse(String program) throws Refusal {
        int dot = program.lastIndexOf('.');
        String extension = dot < 0 ? "" : program.substring(dot + 1).toLowerCase(Locale.ROOT);
        String compiler = COMPILERS.get(extension);
        String runner = RUNNERS.get(extension);
        File file = new File(program);
        if (!file.isFile() || (file.canExecute() && isScript(file))) {
            return;
        }
        if (compiler != null) {
            throw new Refusal(program + " is source code; compile it, as with '" + compiler.replace("%s", program)
                    + "', and name ./main");
        } else if (runner != null) {
            throw new Refusal(program + " cannot run by itself; give the command " + runner.replace("%s", program));
        } else if (OTHER_SOURCES.contains(extension)) {
            throw new Refusal(program + " is source code; compile it, and give the command that runs the result");
        }
    }

    private static boolean isScript(File file) {
        try (InputStream in = Files.newInputStream(file.toPath())) {
            return in.read() == '#' && in.read() == '!';
        } catch (IOException saidOnStarting) {
            return true;
        }
    }
}
