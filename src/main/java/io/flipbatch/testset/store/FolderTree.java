package io.flipbatch.testset.store;

import io.flipbatch.io.Folders;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Lists everything in and below a folder, except hidden files and folders. It follows symbolic links. */
public final class FolderTree {
    private FolderTree() {}

    /**
     * Returns the folder itself, its subfolders and its files. Each folder comes before its content.
     *
     * @param depth how many levels to list. With 1, the content of subfolders is left out
     * @param skipUnreadable whether to skip what cannot be read, instead of throwing. A loop of symbolic links and the
     *     folder {@code lost+found} are always skipped
     */
    public static Map<Path, BasicFileAttributes> list(Path root, int depth, boolean skipUnreadable) throws IOException {
        Map<Path, BasicFileAttributes> found = new LinkedHashMap<>();
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), depth, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : visitFile(folder, attributes);
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!isHidden(file)) {
                    found.put(file, attributes);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                boolean holdsNoTests = isHidden(file) || Folders.isLostAndFound(String.valueOf(file.getFileName()));
                if (skipUnreadable || holdsNoTests || failure instanceof FileSystemLoopException) {
                    return FileVisitResult.CONTINUE;
                }
                throw failure;
            }

            private boolean isHidden(Path path) {
                return !path.equals(root) && Store.isHidden(String.valueOf(path.getFileName()));
            }
        });
        return found;
    }
}
