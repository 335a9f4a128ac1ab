package io.flipbatch.input.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Workspace;
import io.flipbatch.fault.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Tests the search of an input folder with vanishing files, links and compressed files. */
class InputFinderTest extends Workspace {
    private List<Input> find(Predicate<Path> isOutput) throws IOException, Refusal {
        FileSelection all = new FileSelection(List.of(), Duration.ZERO);
        return InputFinder.find(List.of(folder.toString()), InputStream.nullInputStream(), all, isOutput)
                .list();
    }

    /** Both files are deleted while the first is examined, so the second is listed but no longer exists. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aFileThatVanishesDuringTheSearchFailsAndIsNotSkipped() throws IOException, Refusal {
        List<Path> files = List.of(write("a.csv", "x"), write("b.csv", "x"));
        List<Input> found = find(first -> {
            files.forEach(file -> assertThat(file.toFile().delete()).isTrue());
            return false;
        });

        assertThat(found).extracting(Input::name).containsExactly("a.csv", "b.csv");
        assertThat(found).filteredOn(Input.Unusable.class::isInstance).hasSize(1);
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aLinkToAFolderAboveIsNotFollowed() throws IOException, Refusal {
        write("a.csv", "x");
        Files.createSymbolicLink(path("again"), folder);

        assertThat(find(path -> false)).extracting(Input::name).containsExactly("a.csv");
    }

    @Test
    void aGzipFileIsSelectedByTheExtensionBeforeGz() throws IOException, Refusal {
        write("a.CSV.GZ", "x");
        write("b.png.gz", "x");

        assertThat(find(path -> false)).extracting(Input::name).containsExactly("a.CSV.GZ");
    }
}
