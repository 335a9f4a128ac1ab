package io.flipbatch.input.source;

import io.flipbatch.input.FileNames;
import io.flipbatch.input.OtherFormats;
import io.flipbatch.io.Failures;
import io.flipbatch.io.Folders;
import io.flipbatch.text.Refusal;
import io.flipbatch.text.Visible;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the inputs that the command line names. */
public final class Inputs {
    private static final Logger LOG = LoggerFactory.getLogger(Inputs.class);

    private final Predicate<Path> isOutput;
    private final List<Input> found = new ArrayList<>();

    private Inputs(Predicate<Path> isOutput) {
        this.isOutput = isOutput;
    }

    /**
     * The inputs in name order.
     *
     * @param isOutput tells the files and subfolders of an input folder that hold flipbatch's output
     * @throws Refusal if two inputs have one name
     */
    public static List<Input> find(List<String> arguments, InputStream stdin, Predicate<Path> isOutput)
            throws IOException, Refusal {
        Inputs inputs = new Inputs(isOutput);
        for (String argument : arguments) {
            if (argument.equals("-")) {
                inputs.found.add(new Input.Piped(stdin));
            } else {
                inputs.addPath(argument);
            }
        }
        List<Input> sorted =
                inputs.found.stream().sorted(Comparator.comparing(Input::name)).toList();
        for (int i = 1; i < sorted.size(); i++) {
            // Names that the locale cannot spell may look alike; those inputs fail anyway.
            if (sorted.get(i).name().equals(sorted.get(i - 1).name()) && !(sorted.get(i) instanceof Input.Unusable)) {
                throw new Refusal("two inputs are named " + sorted.get(i).name() + ", so their results would collide;"
                        + " rename one, give the folder that holds both, or solve them into different folders");
            }
        }
        return sorted;
    }

    private void addPath(String argument) throws IOException {
        try {
            Path path = Path.of(argument);
            if (Files.isDirectory(path)) {
                Files.walkFileTree(path, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new Walk(path));
            } else {
                addFile(String.valueOf(path.getFileName()), path);
            }
        } catch (InvalidPathException e) {
            found.add(new Input.Unusable(argument, Failures.cause(e)));
        }
    }

    private void addFile(String name, Path path) {
        try {
            // The results are named after the input, so its name has to be one that Java can write.
            path.getFileSystem().getPath(name);
            Optional<String> advice = OtherFormats.adviceByName(name);
            found.add(advice.isPresent() ? new Input.Unusable(name, advice.get()) : new Input.Stored(name, path));
        } catch (InvalidPathException e) {
            found.add(new Input.Unusable(name, Failures.cause(e)));
        }
    }

    /** The search of one input folder. */
    private final class Walk extends SimpleFileVisitor<Path> {
        private final Path root;

        Walk(Path root) {
            this.root = root;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            boolean skipped = !folder.equals(root) && (isHidden(folder) || isOutput(folder));
            return skipped ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (isHidden(file) || isOutput(file)) {
                return FileVisitResult.CONTINUE;
            }
            if (FileNames.isData(String.valueOf(file.getFileName())) && !attributes.isOther()) {
                addFile(Folders.nameBelow(root, file), file);
            } else {
                LOG.info("{}: not read: only .csv, .tsv, .txt and .in files are", Visible.text(file.toString()));
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            if (failure instanceof FileSystemLoopException) {
                LOG.info("{}: not read again: it links to a folder above it", Visible.text(file.toString()));
            } else if (file.equals(root) || !isHidden(file)) {
                String name = file.equals(root) ? file.toString() : Folders.nameBelow(root, file);
                found.add(new Input.Unusable(name, "cannot be read: " + Failures.cause(failure)));
            }
            return FileVisitResult.CONTINUE;
        }

        private boolean isOutput(Path path) {
            boolean output = isOutput.test(path);
            if (output) {
                LOG.info("{}: not read: it is flipbatch's output", Visible.text(path.toString()));
            }
            return output;
        }

        private boolean isHidden(Path path) {
            return String.valueOf(path.getFileName()).startsWith(".");
        }
    }
}
