package io.flipbatch.input;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.text.Refusal;
import java.text.Normalizer;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectionTest {
    @ParameterizedTest
    @CsvSource({"NFC, NFD", "NFD, NFC", "NFD, NFD"})
    void aGlobMatchesANameInEitherUnicodeForm(Normalizer.Form typed, Normalizer.Form stored) throws Refusal {
        Selection selection = new Selection(List.of(Normalizer.normalize("초안?", typed)), Duration.ZERO);

        assertThat(selection.enters(Normalizer.normalize("문제/초안들", stored))).isFalse();
        assertThat(selection.enters(Normalizer.normalize("문제/완성본", stored))).isTrue();
    }
}
