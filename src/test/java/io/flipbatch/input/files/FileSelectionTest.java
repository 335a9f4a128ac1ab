package io.flipbatch.input.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.fault.Refusal;
import java.text.Normalizer;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests that {@code --exclude} matches Korean names however the file system stores their characters. */
class FileSelectionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
            form of the glob | form of the file name
            NFC              | NFD
            NFD              | NFC
            NFD              | NFD
            """)
    void aGlobMatchesANameInEitherUnicodeForm(Normalizer.Form typed, Normalizer.Form stored) throws Refusal {
        FileSelection selection = new FileSelection(List.of(Normalizer.normalize("초안?", typed)), Duration.ZERO);

        assertThat(selection.searchesFolder(Normalizer.normalize("문제/초안들", stored)))
                .isFalse();
        assertThat(selection.searchesFolder(Normalizer.normalize("문제/완성본", stored)))
                .isTrue();
    }
}
