package io.flipbatch.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.entry;

import io.flipbatch.cli.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Tests that the ledger replaces only unedited files that flipbatch wrote, even after a crash or damage. */
class LedgerTest extends Workspace {
    private static final String NAME = "a b%.html";

    private void publish(String content) throws IOException {
        try (Ledger ledger = new Ledger(path("out"))) {
            ledger.write(path("out/" + NAME), content.getBytes(UTF_8));
        }
    }

    private Map<String, String> visibleFiles() throws IOException {
        Map<String, String> files = files("out");
        files.remove(".flipbatch.ledger");
        return files;
    }

    @Test
    void anUneditedFileIsReplaced() throws IOException {
        publish("one");
        publish("two");
        publish("three");

        assertThat(visibleFiles()).containsOnly(entry(NAME, "three"));
        assertThat(read("out/.flipbatch.ledger").strip()).hasLineCount(1);
    }

    @Test
    void aUsersFileAndAnEditedFileAreKeptUnderFreeNames() throws IOException {
        write("out/" + NAME, "mine");
        publish("one");
        write("out/" + NAME, "One");
        publish("two");

        assertThat(visibleFiles())
                .containsOnly(entry(NAME, "two"), entry(NAME + ".kept", "mine"), entry(NAME + ".kept-2", "One"));
    }

    @Test
    void anUnknownFileWithTheSameContentIsSimplyReplaced() throws IOException {
        write("out/" + NAME, "same");
        publish("same");

        assertThat(visibleFiles()).containsOnly(entry(NAME, "same"));
    }

    @Test
    void entriesThatAnotherProcessAddsMeanwhileAreKept() throws IOException {
        publish("one");
        try (Ledger slow = new Ledger(path("out"))) {
            slow.write(path("out/results"), "rows".getBytes(UTF_8));
            publish("two");
        }
        publish("three");

        assertThat(visibleFiles()).containsOnly(entry(NAME, "three"), entry("results", "rows"));
        assertThat(new Ledger(path("out")).isUnedited(path("out/results"))).isTrue();
    }

    @Test
    void afterAKillDuringTheRenameBothOldAndNewContentCountAsUnedited() throws IOException {
        publish("old");
        new Ledger(path("out")).write(path("out/" + NAME), "new".getBytes(UTF_8));
        assertThat(new Ledger(path("out")).isUnedited(write("out/" + NAME, "old")))
                .isFalse();
        String lines = read("out/.flipbatch.ledger");
        write("out/.flipbatch.ledger", lines.substring(0, lines.lastIndexOf('\n')));

        for (String content : new String[] {"old", "new"}) {
            assertThat(new Ledger(path("out")).isUnedited(write("out/" + NAME, content)))
                    .isTrue();
        }
        assertThat(new Ledger(path("out")).isUnedited(write("out/" + NAME, "odd")))
                .isFalse();
    }

    @Test
    void aRenamedFileKeepsItsEntryAndAUsersFileIsNotDeleted() throws IOException {
        publish("one");
        write("out/" + NAME + ".old", "mine");
        try (Ledger ledger = new Ledger(path("out"))) {
            ledger.rename(path("out/" + NAME), path("out/" + NAME + ".old"));
            assertThat(read("out/" + NAME + ".old")).isEqualTo("one");
            ledger.remove(path("out/" + NAME + ".old"));
        }

        assertThat(visibleFiles()).containsOnly(entry(NAME + ".old.kept", "mine"));
    }

    @Test
    void aDamagedLedgerDestroysNothing() throws IOException {
        publish("one");
        Files.write(path("out/.flipbatch.ledger"), new byte[] {-1, 0, ' ', '\n', ' '});
        publish("two");

        assertThat(visibleFiles()).containsOnly(entry(NAME, "two"), entry(NAME + ".kept", "one"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void syncingAFolderThatDoesNotSupportItIsNotAnError() {
        // Like CIFS, this file system answers the sync of a folder with EINVAL.
        assertThatCode(() -> Folders.sync(Path.of("/proc"))).doesNotThrowAnyException();
    }
}
